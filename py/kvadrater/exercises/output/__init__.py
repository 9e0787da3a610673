"""Judging what a program prints."""
