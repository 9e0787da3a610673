"""Bringing a page to life. The game comes first, and the rest follows between its moves.

All that this module imports is downloaded before the game can start, so it imports little.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from traceback import format_exc
from zipimport import zipimporter

from pyscript import document, window

from kvadrater.browser.page import Page, breathe
from kvadrater.browser.puzzle import PuzzleOnPage
from kvadrater.play.puzzle import extras_of, kind_names

REST = "/lib/rest.zip"


async def start() -> None:
    try:
        await _mount_everything(Page())
    except Exception:
        window.kvadrater.fail(format_exc())


async def _mount_everything(page: Page) -> None:
    elements = document.querySelectorAll("[data-puzzle]:not([data-challenge])")
    games = [PuzzleOnPage(element, page, index) for index, element in enumerate(elements)]
    game = games[0] if games else None
    if game and (element := document.querySelector("[data-options]")):
        from kvadrater.browser.options import Options

        Options(element, page, game)
    await breathe()
    if part := await window.kvadrater.loadRest():
        with Path(REST).open("wb") as file:
            part.to_file(file)
        sys.meta_path.append(_InTheRest())
        await import_module("kvadrater.browser.rest").mount(page, game)
    kinds = [game.session.game.puzzle.kind for game in games]
    await _warm_up(kind_names() if document.querySelector("[data-worksheets]") else kinds)


class _InTheRest:
    """Finds a module in the second zip, even when its package came from the first."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return zipimporter("/".join([REST, *name.split(".")[:-1]])).find_spec(name)


async def _warm_up(kinds: list[str]) -> None:
    for warm_up in {extras_of(kind).warm_up for kind in kinds}:
        for _ in warm_up():
            await breathe()
