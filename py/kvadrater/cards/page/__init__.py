"""A card in the page."""
