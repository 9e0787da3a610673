"""numpy and matplotlib in the worker."""
