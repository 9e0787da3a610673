"""One module for each kind of puzzle. kvadrater.play.puzzle.Kind says what it must offer."""
