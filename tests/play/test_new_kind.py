"""The manual's example of a new kind, whose move is one cell, in a copy of the package."""

import re
import shutil
import subprocess
import sys

from tests.support.paths import ROOT

TRIAL = """
import json, re
from random import Random
from kvadrater.play.series import puzzles as series
from kvadrater.play.series import worksheets
from kvadrater.play.game import Game, restore_game
from kvadrater.play.puzzle import kind_named
from kvadrater.play.session import Session
from kvadrater.plugin.content import PageContent
from kvadrater.plugin.course import Course, Source

session = Session(Game(kind_named("lamps").read({"lamps": "1,0,1,1"})), {})
for press in ("cell", "0"), ("cell", "1"), ("action", "undo"), ("cell", "2"), ("action", "undo"):
    session.press(*press)
game = restore_game(json.loads(json.dumps(session.record())), "lamps")
assert (game.position, game.moves, game.undone) == ((0, 0, 1, 1), [0], [2])
session = Session(game, {})
session.press("cell", "3"), session.press("cell", "2")
assert session.game.result == "perfect"

made = series.new_series(series.series_options({"puzzle": "lamps", "count": "5"}), Random(1))
puzzles = series.read_series(series.series_link(made))
key = re.findall(r"<td>(\\d)</td><td>(.*?)</td>", worksheets.sheets(puzzles, "en"))
for puzzle, (minimum, moves) in zip(puzzles, key, strict=True):
    lit = [lamp + 1 for lamp in range(4) if puzzle.start[lamp]]
    assert (int(minimum), list(map(int, re.findall(r"\\d", moves)))) == (len(lit), lit)

page = Source("play/lamps", markdown="::: puzzle lamps\\n::: options")
game, options = PageContent(page, Course([page], "en", None, None)).written(page.lines())
assert game.count("data-cell=") == 4 and "data-options" in options
print("all holds")
"""


def test_a_new_kind_plays_saves_restores_and_prints_with_no_change_elsewhere(tmp_path):
    manual = (ROOT / "site" / "en" / "manual" / "extending.md").read_text(encoding="utf-8")
    source = re.search(r"(?s)## Add a puzzle.*?```python\n(.*?)```", manual)[1]
    shutil.copytree(ROOT / "py" / "kvadrater", tmp_path / "kvadrater")
    (tmp_path / "kvadrater" / "play" / "kinds" / "lamps.py").write_text(source, encoding="utf-8")
    result = subprocess.run([sys.executable, "-c", TRIAL], cwd=tmp_path, capture_output=True)
    assert result.stdout.strip() == b"all holds", result.stderr.decode()
