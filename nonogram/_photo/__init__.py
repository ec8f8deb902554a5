"""Reading a puzzle from a photograph or a screenshot. Only this package uses NumPy."""
