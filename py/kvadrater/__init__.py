"""Kvadrater: puzzles to play, and the Python behind them to read and change."""
