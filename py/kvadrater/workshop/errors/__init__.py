"""Saying in plain words what went wrong in a learner's program."""
