"""A swap takes two clicks, so something has to remember the first."""


class Selection:
    def __init__(self) -> None:
        self.cell: int | None = None

    def pick(self, cell: int) -> tuple[int, int] | None:
        """Take one click. Return the two cells to swap, once there are two."""
        first = self.cell
        if first is None:
            self.cell = cell
            return None
        self.cell = None
        return None if cell == first else (first, cell)

    def clear(self) -> None:
        """Let go, as the game must before it shows another board."""
        self.cell = None
