"""Each change to what others have written stops the build when its target is gone."""

import json
import shutil
import subprocess
import sys

import material_theme as theme
import pytest
import search_index as search
from mkdocs.exceptions import PluginError

from kvadrater.plugin import offline
from kvadrater.plugin.packing import bundling as runtime
from tests.support.paths import MODULES

PAGE = """<link rel="alternate" href="nb/"><script>__md_scope=1,__md_get=2,__md_set=3</script>
<div class="md-search" id="s" role="dialog">{"base": ".."}<table><thead>\n"""
INDEX = {
    "config": {"lang": [], "pipeline": [], "separator": "", "fields": {}},
    "docs": [{"location": "a.html"}],
}
SCRIPTS = "assets/javascripts"
SITE = {
    "search/search_index.json": json.dumps(INDEX),
    "search/search_index.js": "var __index = {}",
    f"{SCRIPTS}/bundle.js.map": "",
    f"{SCRIPTS}/lunr/min/lunr.stemmer.support.min.js": "",
    f"{SCRIPTS}/workers/search.1.js": "search(e){if(e=e.replace(",
    "index.html": '<span class="k-download"><a href="kvadrater.zip">Zip</a></span>',
}


@pytest.mark.parametrize(
    "target", ["alternate", '"base"', "dialog", "_scope", "_get", "_set", "<table>"]
)
def test_a_page_of_the_theme(target):
    assert theme.mend_page(PAGE, "en", ".") != PAGE
    with pytest.raises(PluginError, match="cannot find"):
        theme.mend_page(PAGE.replace(target, "moved"), "en", ".")


@pytest.mark.parametrize(
    "target",
    [
        "pipeline",
        "fields",
        '{"location": "a.html"}',
        "__index",
        ".map",
        "stemmer",
        "k-download",
        "workers",
        "replace",
    ],
)
def test_the_themes_files(tmp_path, target):
    def finish(site, change):
        for name, content in SITE.items():
            (site / change(name)).parent.mkdir(parents=True, exist_ok=True)
            (site / change(name)).write_text(change(content))
        search.split_index(site, ["en"], {})
        search.take_queries_as_words(site)
        theme.drop_unused_files(site, ["en"])
        offline.write_zip(site)

    finish(tmp_path / "today", str)
    with pytest.raises(PluginError, match="cannot find"):
        finish(tmp_path / "upgraded", lambda text: text.replace(target, ""))


def test_a_link_to_the_zip_that_is_not_marked(tmp_path):
    (tmp_path / "a.html").write_text(SITE["index.html"] + '<a href="../kvadrater.zip">Zip</a>')
    with pytest.raises(PluginError, match=r"a\.html: a link to kvadrater\.zip"):
        offline.write_zip(tmp_path)


def upgraded(folder, package, old, new):
    """A copy of py, where one package has renamed something."""
    ignore = shutil.ignore_patterns("spdx-*", "axe-*", "*.map")
    shutil.copytree(MODULES.parent, folder, symlinks=True, ignore=ignore)
    for path in list((folder / "node_modules" / package).rglob("*.*js")):
        if path.is_file():
            path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
            path.rename(path.as_posix().replace(old, new))
    return folder


@pytest.mark.parametrize("target", ['"Suspending"in', "WebAssembly.compile(", "WasmTrampoline"])
def test_what_we_hide_from_pyodide(built, tmp_path, target):
    for name in runtime.PYODIDE_TARGETS:
        source = (MODULES / "pyodide" / name).read_bytes()
        (tmp_path / name).write_bytes(source.replace(target.encode(), b"moved"))
    with pytest.raises(PluginError, match="cannot find"):
        runtime.require_pyodide_targets(tmp_path)


@pytest.mark.parametrize(
    ("package", "old", "new"),
    [
        ("pyodide", "instantiateStreaming", "instantiateFlowing"),
        ("@pyscript/core", "stdlib.js", "library.js"),
    ],
)
def test_what_the_bundler_replaces(built, tmp_path, package, old, new):
    folder = upgraded(tmp_path / "py", package, old, new) / "kvadrater" / "web" / "runtime"
    command = ["node", "build.js", ".", sys.executable]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert f"no longer has what we patch: {old}" in result.stderr
    assert result.returncode
