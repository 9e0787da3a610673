"""Kvadrater: puzzles to play, and the Python behind them to read and change."""

from kvadrater import moved

moved.keep_old_paths()
