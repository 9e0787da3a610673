"""The teacher's pages, at build time."""
