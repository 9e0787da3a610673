"""Hatch's build hook: it puts the built site and runtime in the wheel, which then needs no Node."""

import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        project = tomllib.loads(Path(self.root, "pyproject.toml").read_text(encoding="utf-8"))
        return list(project["dependency-groups"]["site"])

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        self._scratch = tempfile.TemporaryDirectory()  # removed when the build ends
        scratch = Path(self._scratch.name)
        # MkDocs finds the plugin by its entry point, and we are not installed yet.
        (info := scratch / "kvadrater-0.dist-info").mkdir()
        (info / "METADATA").write_text("Name: kvadrater\n")
        plugin = self.metadata.core.entry_points["mkdocs.plugins"]["kvadrater"]
        (info / "entry_points.txt").write_text(f"[mkdocs.plugins]\nkvadrater = {plugin}\n")
        # pip gives its build environment through PYTHONPATH, so ours is added to that.
        paths = [Path(self.root, "py"), scratch, *filter(None, [os.environ.get("PYTHONPATH")])]
        environment = {"PYTHONPATH": os.pathsep.join(map(str, paths)), "NO_MKDOCS_2_WARNING": "1"}
        command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", str(scratch / "site")]
        subprocess.run(command, cwd=self.root, env={**os.environ, **environment}, check=True)
        build_data["force_include"] |= {
            str(scratch / "site" / "kvadrater.zip"): "kvadrater/site.zip",
            str(Path(self.root, "build", "runtime", "manifest.json")): "kvadrater/manifest.json",
        }
