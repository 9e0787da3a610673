from kvadrater.publish.bytecode import JOIN_THE_ZIPS, divide

SOURCES = {
    "__init__.py": "",
    "browser/main.py": "def late():\n    from kvadrater.play import game",
    "browser/card.py": "def late():\n    from kvadrater.workshop import work",
    "play/__init__.py": "",
    "play/game.py": "",
    "play/figure.py": "",
    "play/kinds/__init__.py": "",
    "play/kinds/magic.py": "",
    "workshop/__init__.py": "",
    "workshop/work.py": "from kvadrater.workshop.limits import SECONDS",
    "workshop/limits.py": "",
    "workshop/worker.py": "import kvadrater.sketch.screen",
    "sketch/__init__.py": "",
    "sketch/screen.py": "",
    "sketch/turtle_window/view.py": "",
}
ZIPS = divide({f"kvadrater/{path}": code.encode() for path, code in SOURCES.items()})


def names(files):
    return {path.removeprefix("kvadrater/") for path in files if "__init__" not in path}


def test_each_zip_holds_only_what_its_reader_can_import():
    shared = {"play/figure.py", "workshop/work.py", "workshop/limits.py"}
    assert names(ZIPS.app) == {"browser/main.py", "play/game.py", "play/kinds/magic.py"}
    assert names(ZIPS.rest) == {"browser/card.py", *shared}
    assert names(ZIPS.worker) == {"workshop/worker.py", "sketch/screen.py", *shared}
    assert names(ZIPS.turtle) == {"sketch/turtle_window/view.py"}


def test_the_worker_looks_further_only_for_a_package_that_is_divided():
    joined = {path for path, code in (ZIPS.app | ZIPS.worker).items() if JOIN_THE_ZIPS in code}
    assert joined == {f"kvadrater/{folder}__init__.py" for folder in ("", "play/", "sketch/")}
