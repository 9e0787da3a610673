"""Series of puzzles: worksheets and the challenge."""
