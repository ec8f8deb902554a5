"""Everything that one line proves: the two packings, their overlap, and the exact solver."""
