"""A program's files in the page."""
