"""A teacher's exercises, handed-in work and the class table."""
