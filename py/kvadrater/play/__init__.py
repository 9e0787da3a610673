"""A game in progress: moves, history, links and saving, for any kind of puzzle."""
