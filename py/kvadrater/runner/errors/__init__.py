"""Explaining what went wrong in a learner's program."""
