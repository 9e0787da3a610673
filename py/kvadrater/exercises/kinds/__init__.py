"""One module for each kind of exercise. ExerciseKind in exercise.py says what it must have."""
