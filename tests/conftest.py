"""The built site, made once for a whole run."""

import os
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest
from hypothesis import settings

from kvadrater.publish.catalogues import write_tables

ROOT = Path(__file__).parents[1]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    if "PYTEST_XDIST_WORKER" not in os.environ:
        write_tables()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "built" in item.fixturenames:
            item.add_marker("built")


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The first worker to ask builds it, and the others wait."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "built"
    outcome = folder / "outcome"
    try:
        folder.mkdir()
    except FileExistsError:
        while not outcome.exists():
            time.sleep(0.2)
    else:
        trouble = "the build was interrupted"
        try:
            trouble = _build(folder)
        finally:
            (folder / "draft").write_text(trouble, encoding="utf-8")
            (folder / "draft").rename(outcome)
    assert outcome.read_text(encoding="utf-8") == ""
    return folder


def _build(folder):
    command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", folder / "site"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, errors="replace", check=False)
    if result.returncode:
        return result.stdout + result.stderr
    with zipfile.ZipFile(folder / "site" / "kvadrater.zip") as archive:
        archive.extractall(folder / "min mappe #1 æøå")
    return ""


@pytest.fixture(scope="session")
def site(built):
    return built / "site"


@pytest.fixture(scope="session")
def unpacked(built):
    """The offline zip, in an awkward folder. Every test from disk uses this copy."""
    return built / "min mappe #1 æøå" / "kvadrater"
