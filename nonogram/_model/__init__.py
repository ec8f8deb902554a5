"""Clues, puzzles, grids and pictures: the vocabulary of every other layer."""
