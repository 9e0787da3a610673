"""Endless small programs to read."""
