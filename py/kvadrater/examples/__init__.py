"""Whole programs that pupils read and change."""
