"""Putting our styles and scripts into a finished page, whatever its theme."""

import json
import re

from kvadrater.plugin.runtime import Runtime
from kvadrater.web.build.rendering import render

_IMPORT_MAP = re.compile(r"""(<script[^>]*type=["']?importmap[^>]*>)(.*?)(?=</script>)""", re.S)


def needs_python(content: str) -> bool:
    return " data-mount=" in content


def is_for_running(content: str) -> bool:
    """Tell whether it has cards and no game, so that the reader's first act is Run."""
    return " data-exercise=" in content and " data-first" not in content


def framed(content: str, language: str, runtime: Runtime) -> str:
    """Surround it with what a page needs inside a learning platform."""
    above, fallback = str(render("framed", language)), str(render("other-ways", language))
    return f"{above}{content}{fallback}<script>{runtime.manifest['embedding']}</script>"


def in_head(html: str, addition: str, is_early: bool = False) -> str:
    """What is early stands before the stylesheets, and so need not wait for them."""
    place = re.search(r"<link[^>]*stylesheet|</head>" if is_early else "</head>", html, re.I)
    at = place.start() if place else 0
    return html[:at] + addition + html[at:]


def at_the_end(html: str, addition: str) -> str:
    before, end, after = html.rpartition("</body>")
    return before + addition + end + after if end else html + addition


def with_python(html: str, runtime: Runtime, language: str, to_root: str, **facts: object) -> str:
    """Some browsers take only one import map, so ours joins the author's."""

    def joined(found: re.Match[str]) -> str:
        own = json.loads(found[2])
        return found[1] + json.dumps(own | {"imports": own.get("imports", {}) | runtime.imports()})

    html, maps = _IMPORT_MAP.subn(joined, html, count=1)
    html = in_head(html, runtime.loader(language, to_root, bool(maps), **facts), is_early=True)
    return at_the_end(html, runtime.python(language))
