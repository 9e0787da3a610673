"""A whole class's work: the files that were handed in, checked again and set out as a table."""
