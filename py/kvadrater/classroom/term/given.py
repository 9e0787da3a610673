"""What a teacher has given out. It never changes: an edit makes the next revision."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from kvadrater.classroom.drafts import HOMEWORK_KEY, SITE, Drafts, HomeworkDraft
from kvadrater.classroom.homework import Homework, Item
from kvadrater.classroom.term.hand_ins import OTHER, read_homework
from kvadrater.classroom.term.ledger import Ledger, Section
from kvadrater.exercises import links
from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.making.draft import Draft
from kvadrater.saving.store import Store
from kvadrater.text.validation import validate
from kvadrater.text.words import Impossible

read_exercise = lru_cache(maxsize=500)(links.read_exercise)


class Given:
    """One homework's revisions, or else the exercises that were given by links of their own."""

    def __init__(self, section: Section) -> None:
        self._section = section

    @staticmethod
    async def open(ledger: Ledger, store: Store, family: str) -> "Given":
        """A draft may have a link that is not here yet: a colleague's, or an older release's."""
        given = Given(await ledger.open(f"given/{family}"))
        if family == OTHER:
            for name, (whole, time) in _own_checks(store).items():
                given._section.put(f"checks:{name}", whole, time)
        for key in store.names(HOMEWORK_KEY) if family != OTHER else ():
            with suppress(Impossible, ValueError):
                if family in (store.text(key) or ""):  # a term has hundreds, so few are read
                    draft = validate(store.load(key), HomeworkDraft)
                    homework = read_homework(draft.link)
                    if homework.family == family and homework.revision not in given.revisions():
                        given.add(draft, store, store.changed(key))
        return given

    def add(self, draft: HomeworkDraft, store: Store, time: int | None = None) -> None:
        homework = read_homework(draft.link)
        try:
            checks = validate(json.loads(draft.checks), dict[str, str])
        except ValueError:  # it is from before a homework's draft held them
            checks = {name: whole for name, (whole, _) in _own_checks(store).items()}
        self._section.put(f"homework:{homework.revision}", draft.link, time)
        for item in homework.items:
            if isinstance(item, Exercise):
                whole = checks.get(item.name) or links.payload_of(item)
                self._section.put(f"checks:{item.name}", whole, time)
                self._section.put(f"checks:{item.name}:{homework.revision}", whole, time)

    def revisions(self) -> dict[str, Homework]:
        """The newest comes last."""
        return dict(homework_in(self._section))

    def checks(self) -> dict[str, Item]:
        """Give what each exercise is judged by: under NAME:REVISION, and the newest under NAME."""
        found: dict[str, Item] = {}
        for name, whole in self._section.all("checks:", str).items():
            with suppress(Impossible):
                is_site = whole.startswith(SITE)
                found[name] = whole.removeprefix(SITE) if is_site else read_exercise(whole)
        return found


def homework_in(section: Section) -> Iterator[tuple[str, Homework]]:
    for revision, payload in section.all("homework:", str).items():
        with suppress(Impossible):
            yield revision, read_homework(payload)


def _own_checks(store: Store) -> Mapping[str, tuple[str, int]]:
    drafts, found = Drafts(store, Draft()), {}
    both = [*drafts.all().items(), *drafts.deleted()]
    for key, draft in sorted(both, key=lambda pair: store.changed(pair[0])):
        with suppress(Impossible):
            found[read_exercise(draft.link).name] = draft.whole or draft.link, store.changed(key)
    return found
