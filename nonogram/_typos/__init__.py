"""Finds the mistyped clue in a puzzle that has no solution."""
