"""Rules and solvers: the code that the lessons show."""
