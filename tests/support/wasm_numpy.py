"""Running a script in the readers' own Python, under Node, with numpy as the site packs it."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from kvadrater.runner.limits import MEMORY_MB
from tests.support.paths import ROOT

_INSTALL = """\
import base64, gzip, pathlib
from kvadrater.runner.libraries.installing import install
pathlib.Path("/numpy.zip").write_bytes(gzip.decompress(base64.b64decode({part!r})))
install("numpy", "/numpy.zip")
"""
# As in the worker. Without it, a call that asks for gigabytes would get them.
_LIMIT_MEMORY = f"""\
from pyodide.code import run_js
run_js('''{{
  const {{ grow }} = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {{
    if (this.buffer.byteLength + pages * 65536 > {MEMORY_MB} * 2 ** 20) throw new RangeError();
    return grow.call(this, pages);
  }};
}}''')
"""


def with_our_numpy(site):
    """Give the first lines of such a script."""
    (part,) = site.glob("assets/runtime/numpy.*.js")
    return _INSTALL.format(part=part.read_text().split('"')[-2])


def run_in_pyodide(script):
    with TemporaryDirectory() as folder:
        (path := Path(folder, "script.py")).write_text(_LIMIT_MEMORY + script, encoding="utf-8")
        command = ["node", ROOT / "tests" / "runner" / "errors" / "in_pyodide.mjs", path]
        result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
    assert result.returncode == 0, result.stderr[-2000:]
    return result.stdout
