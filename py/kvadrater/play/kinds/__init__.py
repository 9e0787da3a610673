"""One module for each kind of puzzle. PuzzleKind in play/puzzle.py says what it must offer."""
