"""The names that readers' work is saved under, and what a change of them would strand."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from kvadrater.text.validation import validate

FILE = "assets/work-names.json"


class WorkNames(NamedTuple):
    storage: str
    cards: dict[str, str]  # the page and line of each name

    def write(self, site: Path) -> None:
        (site / FILE).parent.mkdir(exist_ok=True)
        (site / FILE).write_text(json.dumps(self._asdict()), encoding="utf-8")


def last_built(site: Path) -> WorkNames | None:
    """Ask before MkDocs empties the folder."""
    try:
        names: WorkNames = validate(json.loads((site / FILE).read_bytes()), WorkNames)
    except (OSError, ValueError):
        return None
    return names


def losses(before: WorkNames, now: WorkNames) -> Iterator[str]:
    if before.storage != now.storage:
        yield (
            f"Readers' work was saved under '{before.storage}', and is lost to a site that saves"
            f" under '{now.storage}'. To keep it, give the plugin storage: {before.storage}"
        )
    for name in sorted(before.cards.keys() - now.cards.keys()):
        yield (
            f"{before.cards[name]}: Readers' work on the card that stood here is lost, since no"
            f' card has its name any more. To keep it, name the card "{name}" again.'
        )


def risks(storage: str | None, nameless: dict[str, str]) -> Iterator[str]:
    """A build on a server has no last build to go by, so these are told beforehand."""
    if storage:
        yield (
            "Readers' work is saved under the site's name, and is lost if you rename the site."
            f" To keep it, give the plugin storage: {storage}"
        )
    for name, place in nameless.items():
        yield (
            f"{place}: This fence has no name, so readers' work on it is lost if you edit it or"
            f' rename its page. To keep it, add name="{name}"'
        )
