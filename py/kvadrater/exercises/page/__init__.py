"""Exercises in the page."""
