"""Hatch's build hook: it puts the built site in the wheel, whose users then need no Node."""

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
        self._site = tempfile.TemporaryDirectory()  # removed when the build ends
        # pip gives its build environment through PYTHONPATH, so ours is added to that.
        paths = [str(Path(self.root, "py")), *filter(None, [os.environ.get("PYTHONPATH")])]
        environment = {"PYTHONPATH": os.pathsep.join(paths), "NO_MKDOCS_2_WARNING": "1"}
        command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", self._site.name]
        subprocess.run(command, cwd=self.root, env={**os.environ, **environment}, check=True)
        build_data["force_include"][str(Path(self._site.name, "kvadrater.zip"))] = (
            "kvadrater/site.zip"
        )
