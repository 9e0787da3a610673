"""Words for the reader, and their translations."""
