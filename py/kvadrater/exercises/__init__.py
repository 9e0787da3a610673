"""The exercise file, marking, and the kinds of exercise."""
