"""The blank page that Export fills in. It is a part of the runtime, and is fetched at the click."""

from collections.abc import Iterable
from copy import copy

from kvadrater.cards.build.completions import editor_words
from kvadrater.drawing import palette
from kvadrater.plugin import theme
from kvadrater.plugin.packing.licences import licences_html
from kvadrater.plugin.packing.parts import write_part
from kvadrater.plugin.runtime import Runtime
from kvadrater.studio.shells import player
from kvadrater.web.build.rendering import render

PARTS = ["engine", "pyscript", "app", "rest", "worker", "editor", "turtle", "wholeStdlib", "wasm"]


def add_parts(runtime: Runtime, languages: Iterable[str]) -> None:
    inside = _with_parts_inside(runtime)
    values = {
        "parts": [name for name in PARTS if name in inside.manifest["parts"]],
        "stylesheet": theme.stylesheet(),
        "dark": palette.css_variables(palette.DARK),
        "licences": licences_html(runtime),
    }
    for language in languages:
        loader = inside.loader("export", language, ".", ".")
        scripts = inside.python(language) + editor_words(language)
        card = player(language, "studio.page.exported", "@@title@@")
        card = card._replace(attributes={"data_program": "@@payload@@"})
        page = render(
            "export", language, loader=loader, scripts=scripts, player=card.html(language), **values
        )
        name = f"export-{language}"
        runtime.manifest["parts"][name] = write_part(runtime.folder, name, page.encode())


def _with_parts_inside(runtime: Runtime) -> Runtime:
    """There is no room for two standard libraries, so the page starts on the worker's."""
    built = runtime.manifest["parts"]
    parts = {name: built[name] | {"element": f"part-{name}"} for name in built if name in PARTS}
    twin = copy(runtime)
    twin.manifest = runtime.manifest | {"parts": parts | {"stdlib": parts["wholeStdlib"]}}
    return twin
