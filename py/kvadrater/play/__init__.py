"""A game in progress: history, links, saving, and the picture of a position."""
