"""What lines prove: packings, their overlap, the exact line solver, and line logic on a grid."""
