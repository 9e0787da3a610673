"""From what a teacher types to an exercise."""
