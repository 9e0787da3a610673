"""The pupils who take turns at one computer."""

from kvadrater.saving.notebook import KEY
from kvadrater.saving.site import NAME, TEACHERS, Site, name_in, random_name
from kvadrater.saving.store import Store
from kvadrater.saving.work import restore_work
from kvadrater.saving.work_file import tidy_name
from kvadrater.studio.programs import PLAYED
from kvadrater.text.words import Impossible, Text

CHALLENGE = "challenge:"
NO_ROOM = Text("This browser has no room for another pupil's work.")


def known_pupils(site: Site) -> dict[str, str]:
    """Give the name in each store that has one or has work, in the order of the alphabet."""
    found = [pair for pair in site.pupils().items() if pair[1] or has_work(site.store(pair[0]))]
    return dict(sorted(found, key=lambda pair: (not pair[1], pair[1].casefold())))


def is_in_use(site: Site) -> bool:
    return bool(known_pupils(site)) or any(k.startswith(TEACHERS) for k in site.teachers.names())


def has_work(store: Store) -> bool:
    """Games that were only played, and exercises that were only opened, are none."""
    keys = (key for key in store.names(KEY) if not key.startswith(KEY + PLAYED))
    works = (restore_work(store.load(key)) for key in keys)
    is_begun = any(not work or not work.untouched or work.passed or work.files for work in works)
    return is_begun or bool(store.names(CHALLENGE))


def store_for(site: Site, name: str, owns_nameless: bool = False) -> str:
    """Find that pupil's store, or begin one. Work with no name is theirs only if they say so."""
    name, current = tidy_name(name), site.store(site.current)
    for which, known in site.pupils().items():
        if name and known.casefold() == name.casefold():
            return which
    is_free = not name_in(current) and (owns_nameless or not has_work(current))
    which = site.current if is_free else random_name()
    if not site.store(which).save(NAME, name):
        raise Impossible(NO_ROOM)
    return which
