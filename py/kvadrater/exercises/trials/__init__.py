"""Putting the checks of an exercise to the test, with right and wrong versions of its answer."""
