"""The blank page that Export fills in. It is a part of the runtime, and is fetched at the click."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from kvadrater.cards.build.completions import editor_words
from kvadrater.drawing import palette
from kvadrater.drawing.markup import Html
from kvadrater.plugin.packing.parts import write_part
from kvadrater.plugin.runtime import Runtime
from kvadrater.runner.parts import ALL_PARTS
from kvadrater.studio.shells import player
from kvadrater.web.build.rendering import licences_html, render, stylesheet

PARTS = ["engine", "pyscript", "app", "rest", "worker", "editor", "figure", "wholeStdlib", "wasm"]
PARTS += [*ALL_PARTS, "formulas"]


def add_parts(runtime: Runtime, folder: Path, languages: Iterable[str]) -> None:
    inside = Runtime(_with_parts_inside(runtime.manifest), folder)
    values = {
        "parts": [name for name in PARTS if name in inside.manifest["parts"]],
        "stylesheet": stylesheet(),
        "dark": palette.css_variables(palette.DARK),
        "licences": licences_html(runtime.manifest["notices"]),
    }
    for language in languages:
        loader = Html(inside.loader(language, "./", name="export", site="export", addresses={}))
        scripts = Html(inside.python(language) + str(editor_words(language)))
        card = player(language, "studio.page.exported", "@@title@@")
        card = card._replace(attributes={"data_program": "@@payload@@"})
        page = render(
            "export", language, loader=loader, scripts=scripts, player=card.html(language), **values
        )
        name = f"export-{language}"
        runtime.manifest["parts"][name] = write_part(folder, name, page.encode())


def _with_parts_inside(manifest: Any) -> Any:
    """There is no room for two standard libraries, so the page starts on the worker's."""
    built = manifest["parts"]
    parts = {name: built[name] | {"element": f"part-{name}"} for name in built if name in PARTS}
    return manifest | {"parts": parts | {"stdlib": parts["wholeStdlib"]}}
