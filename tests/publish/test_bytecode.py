from kvadrater.publish.bytecode import divide


def test_a_page_gets_only_what_it_can_import():
    sources = {
        "browser/card.py": "def late():\n    from kvadrater.workshop import work",
        "workshop/__init__.py": "",
        "workshop/work.py": "from kvadrater.workshop.limits import SECONDS",
        "workshop/limits.py": "",
        "workshop/worker.py": "import kvadrater.sketch.screen",
        "sketch/screen.py": "",
        "sketch/turtle_window/view.py": "",
    }
    parts = divide({f"kvadrater/{path}": code.encode() for path, code in sources.items()})
    names = [[path.removeprefix("kvadrater/") for path in part] for part in parts]
    assert names == [list(sources)[:4], list(sources)[4:6], list(sources)[6:]]
