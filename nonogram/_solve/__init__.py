"""Deciding a whole puzzle: one module for each method, and the ladder that runs them."""
