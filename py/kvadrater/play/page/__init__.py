"""Puzzles and figures in the page."""
