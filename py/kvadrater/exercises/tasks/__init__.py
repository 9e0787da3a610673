"""Exercises with a story, a figure and several parts: in a card, in a link and on paper."""
