"""What the plugin adds to the build of a small site."""

import subprocess
import sys
import time
from statistics import median

PAGE = '# Page {0}\n\n```python run name="p{0}"\nprint({0})\n```\n'


def measure(folder):
    (folder / "docs").mkdir(parents=True)
    for number in range(10):
        (folder / "docs" / f"{number or 'index'}.md").write_text(PAGE.format(number))
    plain, ours = (
        median(_build(folder, plugins) for _ in range(3)) for plugins in ("[]", "[kvadrater]")
    )
    result = f"{ours - plain:.1f} s more ({ours:.1f} against {plain:.1f})"
    yield "Building ten pages with the plugin", result, "≤ 5 s more", ours - plain <= 5


def _build(folder, plugins):
    (folder / "mkdocs.yml").write_text(f"site_name: Ten\nplugins: {plugins}\n")
    began = time.monotonic()
    command = [sys.executable, "-m", "mkdocs", "build"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.monotonic() - began
