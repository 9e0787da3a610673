"""What a teacher keeps through a term: classes, what was given, and what was handed in."""
