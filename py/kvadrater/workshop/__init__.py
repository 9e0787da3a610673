"""Exercises: running a learner's code, checking it and explaining its errors."""
