"""What a teacher uses with a class: series of puzzles, worksheets and the challenge."""
