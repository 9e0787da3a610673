"""Writing HTML at build time."""
