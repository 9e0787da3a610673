"""Set up whatever is missing, then serve, build, test, translate or benchmark the site."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
COMMANDS = {
    "serve": ["mkdocs", "serve"],
    "build": ["mkdocs", "build"],
    "test": ["pytest", "-n", "2", "--dist", "worksteal"],
    "quick": [
        "pytest",
        "-n",
        "2",
        "--dist",
        "worksteal",
        "-m",
        "not built and not slow and not install",
    ],
    "texts": ["kvadrater.text.build.catalogues", "site/exercises"],
    "bench": ["tests.bench"],
}


def require_node() -> None:
    node = shutil.which("node")
    version = subprocess.check_output([node, "--version"], text=True) if node else ""
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < 20 or not shutil.which("npm"):
        sys.exit("Install Node.js 20 or newer, with npm, from https://nodejs.org and try again.")


def run(*module_and_arguments: str) -> None:
    # On Windows, Python 3.11 misreads the editable install's own path if it has letters like æøå.
    paths = os.pathsep.join(filter(None, [str(ROOT / "py"), os.environ.get("PYTHONPATH")]))
    environment = {**os.environ, "NO_MKDOCS_2_WARNING": "1", "PYTHONUTF8": "1", "PYTHONPATH": paths}
    # Each program that the build and the tests try imports afresh, which is slow without bytecode.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [str(PYTHON), "-m", *module_and_arguments]
    if status := subprocess.call(command, cwd=ROOT, env=environment):
        sys.exit(status)


def install() -> None:
    """Make .venv, unless it already holds these pins for this folder."""
    wanted = str(ROOT).encode() + b"".join(
        (ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml")
    )
    receipt = VENV / "installed"
    if PYTHON.exists() and receipt.exists() and receipt.read_bytes() == wanted:
        return
    print("Installing the Python packages into .venv ...", flush=True)
    venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    # Few of the modules are ever imported, and those are compiled then.
    run("pip", "install", "--quiet", "--no-compile", "--requirement", "requirements.txt")
    run("pip", "install", "--quiet", "--no-build-isolation", "--no-deps", "--editable", ".")
    receipt.write_bytes(wanted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=COMMANDS)
    parser.add_argument("options", nargs=argparse.REMAINDER, help="passed on to the tool")
    arguments = parser.parse_args()
    if sys.version_info < (3, 11):  # noqa: UP036 - whichever Python the user has starts this file
        sys.exit("Install Python 3.11 or newer from https://www.python.org and try again.")
    require_node()
    install()
    if arguments.command in ("test", "bench"):
        run("tests.support.chromium")
    run(*COMMANDS[arguments.command], *arguments.options)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
