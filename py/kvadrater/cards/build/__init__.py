"""Listings, examples and the editor's words, at build time."""
