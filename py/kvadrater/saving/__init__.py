"""Storage, its versions, the file of work, and links that carry data."""
