"""The known causes of Python's errors, by family."""
