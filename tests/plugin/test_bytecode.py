from kvadrater.plugin.packing.bytecode import JOIN_THE_ZIPS, divide

SOURCES = {
    "__init__.py": "",
    "web/start.py": "def late():\n    from kvadrater.play import game",
    "cards/page/card.py": "def late():\n    from kvadrater.saving import work",
    "play/__init__.py": "",
    "play/game.py": "",
    "play/kinds/__init__.py": "",
    "play/kinds/magic.py": "",
    "play/own_game.py": "",
    "saving/__init__.py": "",
    "saving/work.py": "",
    "sketch/__init__.py": "",
    "sketch/screen.py": "",
    "sketch/turtle_window/view.py": "",
}
ZIPS = divide({f"kvadrater/{path}": code.encode() for path, code in SOURCES.items()})


def names(files):
    return {path.removeprefix("kvadrater/") for path in files if "__init__" not in path}


def test_each_zip_holds_only_what_its_reader_can_import():
    assert names(ZIPS.app) == {"web/start.py", "play/game.py", "play/kinds/magic.py"}
    assert names(ZIPS.rest) == {"cards/page/card.py", "saving/work.py"}
    assert names(ZIPS.worker) == {"play/own_game.py", "sketch/screen.py", "saving/work.py"}
    assert names(ZIPS.turtle) == {"sketch/turtle_window/view.py"}


def test_the_worker_looks_further_only_for_a_package_that_is_divided():
    joined = {path for path, code in (ZIPS.app | ZIPS.worker).items() if JOIN_THE_ZIPS in code}
    assert joined == {f"kvadrater/{folder}__init__.py" for folder in ("", "play/", "sketch/")}
