"""Packing the libraries as parts of the runtime. It is slow, so they are cached."""

import json
import re
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Callable
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fontTools import subset
from mkdocs.exceptions import PluginError
from platformdirs import user_cache_path

from kvadrater.plugin.packing.integers import widen_default_integer
from kvadrater.plugin.packing.parts import write_part
from kvadrater.runner.parts import LIBRARIES

HERE = Path(__file__).parent
PINS = HERE / "libraries.txt"
COMPILER = HERE.parents[1] / "web" / "runtime" / "compile.js"
PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux_2_28_x86_64")
_WANTED = re.compile(r".*(\.py|emscripten\.so|\.ttf|\.mplstyle|/matplotlibrc)")
_UNWANTED = re.compile(
    r"""(.*/)?(tests|conftest|_pyinstaller|f2py|_examples|sphinxext|diagram|qt_editor)\b.*
    | .*(_tests|_simd|lapack_lite)\..* | numpy/_core/lib/.* | packaging/licenses/.*
    | matplotlib/(testing/.*|backends/(?!__init__|registry|backend_svg|backend_mixed).*)
    | isympy.py | sympy/(.*/)?(benchmarks|test-examples|_antlr)/.*
    | .*/(LastResort|DejaVuSerif-BoldItalic|DejaVuSansMono-.*Oblique|STIX.*Bol).*""",
    re.VERBOSE,
)
# The scripts that we can lay out, signs and mathematics: this takes 2.5 MB off the download.
_IN_THE_USUAL_FONT, _IN_OTHERS = "0-52f,1d00-27ff,2900-2bff", "0-24f,2b0-45f,2000-22ff"
_RIGHT_TO_LEFT = "590-6ff,fb50-fbff,fe70-feff"  # Hebrew, Arabic and its joined forms
_SUBSET = (
    "--no-hinting --legacy-kern --notdef-outline --name-IDs=*"
    " --drop-tables+=GPOS,GSUB,GDEF,MATH,FFTM"
)
_NOTICE = re.compile(r".*(\.dist-info/(.*/)?(LICENSE|COPYING|\w+_LICENSE)|/LICENSE_DEJAVU)[^/]*")


def copy_parts(folder: Path, pyodide: Path, node: Callable[..., None]) -> dict[str, Any]:
    """Put the parts in the folder, and give their manifest entries and their notices."""
    packers = [HERE / f"{name}.py" for name in ("libraries", "integers", "wasm", "parts")]
    inputs = [*packers, PINS, COMPILER, pyodide / "package.json"]
    table = repr([(name, one.wheels, one.standard) for name, one in LIBRARIES.items()]).encode()
    key = sha256(table + b"".join(path.read_bytes() for path in inputs)).hexdigest()[:16]
    cached = user_cache_path("kvadrater", ensure_exists=True) / f"libraries-{key}"
    if not cached.exists():
        with TemporaryDirectory(dir=cached.parent) as scratch:
            made = _pack(Path(scratch), pyodide, node)
            if not cached.exists():  # another build may have been quicker
                made.rename(cached)
    shutil.copytree(cached, folder, ignore=shutil.ignore_patterns("*.json"), dirs_exist_ok=True)
    manifest: dict[str, Any] = json.loads((cached / "manifest.json").read_bytes())
    return manifest


def _pack(scratch: Path, pyodide: Path, node: Callable[..., None]) -> Path:
    wheels, sources, made = scratch / "wheels", scratch / "sources", scratch / "made"
    download(wheels)
    notices = []
    for name, library in LIBRARIES.items():
        for wheel in library.wheels.split():
            notices += _unpack(next(wheels.glob(f"{wheel}-*")), sources / name)
        with zipfile.ZipFile(pyodide / "python_stdlib.zip") as archive:
            modules, paths = library.standard.split(), archive.namelist()
            archive.extractall(
                sources / name, [p for p in paths if re.split("[./]", p)[0] in modules]
            )
    widen_default_integer(sources / "numpy")
    for font in sources.rglob("DejaVu*.ttf"):
        kept = _IN_THE_USUAL_FONT if font.stem == "DejaVuSans" else _IN_OTHERS
        kept += f",{_RIGHT_TO_LEFT}" * (font.stem in ("DejaVuSans", "DejaVuSans-Bold"))
        subset.main([str(font), f"--output-file={font}", f"--unicodes={kept}", *_SUBSET.split()])
    node("node", COMPILER.name, str(sources))
    made.mkdir()
    parts = {name: write_part(made, name, _zipped(sources / name)) for name in LIBRARIES}
    parts = {name: entry | {"zip": 1} for name, entry in parts.items()}  # loader.js gives bytes
    (made / "manifest.json").write_text(json.dumps({"parts": parts, "notices": notices}))
    return made


def download(folder: Path) -> None:
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    command += ["--python-version=3.14", *(f"--platform={name}" for name in PLATFORMS)]
    command += ["--require-hashes", "--requirement", str(PINS), "--dest", str(folder)]
    result = subprocess.run(command, capture_output=True, errors="replace", check=False)
    if result.returncode:
        raise PluginError(f"pip could not fetch the libraries:\n{result.stderr[-3000:]}")


def _unpack(wheel: Path, folder: Path) -> list[tuple[str, str, str]]:
    """Extract what a program can use. Give each licence with a name and a line about it."""
    name, version = wheel.name.replace("_", "-", 1).split("-cp")[0].split("-py")[0].rsplit("-", 1)
    with zipfile.ZipFile(wheel) as archive:
        paths = sorted(archive.namelist())
        wanted = [p for p in paths if _WANTED.fullmatch(p) and not _UNWANTED.fullmatch(p)]
        archive.extractall(folder, wanted)
        texts = {p: archive.read(p).decode().strip() for p in paths if _NOTICE.fullmatch(p)}
    return [
        (name, f"Version {version}, {re.sub(r'.*-info/(licenses/)?', '', path)}", text)
        for path, text in texts.items()
    ]


def _zipped(folder: Path) -> bytes:
    """Stored and undated, like our own zips."""
    with zipfile.ZipFile(content := BytesIO(), "w") as archive:
        for path in sorted(folder.rglob("*")):
            if path.is_file() and path.suffix != ".py":
                name = path.relative_to(folder).as_posix()
                archive.writestr(zipfile.ZipInfo(name), path.read_bytes())
    return content.getvalue()
