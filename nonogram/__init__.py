"""Solve, explain and make nonograms."""
