"""One module for each kind of exercise. Kind in exercise.py says what it must have."""
