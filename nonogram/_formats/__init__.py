"""Reading and writing puzzles: one module a format, imported on demand."""
