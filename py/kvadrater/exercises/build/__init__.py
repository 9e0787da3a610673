"""Exercise files, read and tried at build time."""
