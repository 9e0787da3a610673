"""The built site, made again only when its sources have changed."""

import hashlib
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from kvadrater.sketch.build import write_colour_names
from kvadrater.text.build.catalogues import write_tables
from tests.support.bench import Bench
from tests.support.paths import ROOT

BUILT = ROOT / "build" / "tested"

pytest_plugins = ["tests.support.browser"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    if "PYTEST_XDIST_WORKER" not in os.environ:
        write_tables()
        write_colour_names()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"built", "browser"} & set(item.fixturenames):
            item.add_marker("built")
    # The first worker then builds, while the second begins on tests that need not wait for it.
    items.sort(key=lambda item: not item.get_closest_marker("built"))


@pytest.fixture
def bench():
    return Bench()


@pytest.fixture(scope="session")
def built():
    """Kept until a source changes, so no test may write in it. One worker builds; others wait."""
    BUILT.parent.mkdir(exist_ok=True)
    with FileLock(BUILT.with_suffix(".lock"), timeout=900):
        receipt, sources = BUILT / "made-from", _digest_of_sources()
        if not receipt.exists() or receipt.read_text() != sources:
            _build(BUILT)
            receipt.write_text(sources)
    return BUILT


def _digest_of_sources():
    paths = [ROOT / name for name in ("mkdocs.yml", "requirements.txt", "LICENSE")]
    for top in "py", "site":
        for folder, folders, names in os.walk(ROOT / top):
            folders[:] = set(folders) - {"node_modules", "__pycache__"}
            paths += [Path(folder, name) for name in names]
    digest = hashlib.sha256(f"{sys.version} {os.environ.get('SITE_URL')}".encode())
    for path in sorted(paths):
        digest.update(bytes(path) + path.read_bytes())
    return digest.hexdigest()


def _build(folder):
    shutil.rmtree(folder, ignore_errors=True)
    command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", folder / "site"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, errors="replace", check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    with zipfile.ZipFile(folder / "site" / "kvadrater.zip") as archive:
        archive.extractall(folder / "min mappe #1 æøå")


@pytest.fixture(scope="session")
def site(built):
    return built / "site"


@pytest.fixture(scope="session")
def unpacked(built):
    """The offline zip, in an awkward folder. Every test from disk uses this copy."""
    return built / "min mappe #1 æøå" / "kvadrater"
