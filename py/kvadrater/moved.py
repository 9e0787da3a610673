"""Import paths that a release has offered, for pupils' saved code and teachers' exercise files.

An old path gives the very same module as the new one, since scripts assign to its attributes.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# old path: (new path, {old name in the module: new name})
MOVED: dict[str, tuple[str, dict[str, str]]] = {
    "play.board": ("drawing.board", {}),
    "play.chain": ("drawing.chain", {}),
    "play.challenge": ("classroom.challenge", {}),
    "play.languages": ("text.languages", {}),
    "play.languages.nb": ("text.languages.nb", {}),
    "play.markup": ("drawing.markup", {}),
    "play.opening": ("play.first_game", {}),
    "play.palette": ("drawing.palette", {}),
    "play.parts": ("drawing.marks", {}),
    "play.pictures": ("drawing.pictures", {"Series": "PictureSet", "SERIES": "PICTURE_SETS"}),
    "play.reading": ("play.parsing", {}),
    "play.scene": ("drawing.scene", {"Shape": "Drawable"}),
    "play.series": ("classroom.series", {}),
    "play.svg": ("drawing.svg", {}),
    "play.worksheets": ("classroom.worksheets", {}),
    "puzzles.words": ("text.words", {}),
    "workshop.explaining": ("workshop.errors.diagnosis", {}),
    "workshop.explanations": ("workshop.errors.known", {}),
    "workshop.owngame": ("workshop.own_game", {}),
    "workshop.pasted": ("workshop.errors.pasted", {}),
}


class _OldPaths:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        package, _, rest = name.partition(".")
        if package == "kvadrater" and rest in MOVED:
            return ModuleSpec(name, self)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, placeholder: ModuleType) -> None:
        path, renamed = MOVED[placeholder.__name__.partition(".")[2]]
        module = sys.modules[placeholder.__name__] = import_module(f"kvadrater.{path}")
        for old, new in renamed.items():
            setattr(module, old, getattr(module, new))


def keep_old_paths() -> None:
    """Each learner's program imports its own copy of kvadrater, and one finder serves them all."""
    if not any(type(finder).__module__ == __name__ for finder in sys.meta_path):
        sys.meta_path.insert(0, _OldPaths())
