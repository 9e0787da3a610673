"""Changing what others have written. An upgrade that moves a target must stop the build."""

import re

from mkdocs.exceptions import PluginError


def require(found: bool, target: str) -> None:
    if not found:
        raise PluginError(f"The build cannot find {target}. Has the theme changed, or Pyodide?")


def patch(text: str, pattern: str, replacement: str) -> str:
    """The replacement goes in as it is, apart from each \\1, which gives the pattern's group."""

    def replace(found: re.Match[str]) -> str:
        return replacement.replace(r"\1", found[1]) if found.re.groups else replacement

    patched, count = re.subn(pattern, replace, text)
    require(count > 0, pattern)
    return patched
