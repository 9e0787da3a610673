"""All of a pupil's work as a whole: handing it in, taking it back from a file, and clearing it."""

from typing import Any

from kvadrater.saving.notebook import Notebook
from kvadrater.saving.work import LONGEST_NAME, Work, WorkFile
from kvadrater.studio.programs import add_program, is_program

_NAME = "name"
_CHALLENGE = "challenge:"


class Portfolio:
    def __init__(self, notebook: Notebook) -> None:
        self.is_saved = True
        self._notebook = notebook
        self._store = notebook.store

    @property
    def name(self) -> str:
        name = self._store.load(_NAME)
        return name if isinstance(name, str) else ""

    def rename(self, name: str) -> None:
        self._store.save(_NAME, " ".join(name.split())[:LONGEST_NAME])

    def file(self, page: str, name: str) -> WorkFile:
        work = {s.name: s.work for s in self._notebook.everything() if not s.work.deleted}
        challenges = {key: self._store.load(key) for key in self._store.names(_CHALLENGE)}
        return WorkFile(work, " ".join(name.split())[:LONGEST_NAME], challenges, page)

    def conflicts(self, file: WorkFile) -> list[str]:
        """The names of what the file would write over. A program gets a place of its own."""
        names = [
            name
            for name, theirs in file.work.items()
            if not is_program(name) and _clash(self._current(name), theirs)
        ]
        keys = [
            key
            for key, record in _challenges(file).items()
            if self._store.load(key) not in (None, record)
        ]
        return names + keys

    def merge(self, file: WorkFile, prefer_file: bool) -> None:
        conflicts = self.conflicts(file)
        refused = [] if prefer_file else conflicts
        known_code = {
            saved.work.code
            for saved in self._notebook.everything()
            if is_program(saved.name) and not saved.work.deleted
        }
        self.is_saved = True
        for name, theirs in file.work.items():
            saved = self._notebook.open(name)
            if name in refused:
                continue
            if is_program(name) and (saved.work.deleted or _clash(saved.work, theirs)):
                if theirs.code not in known_code:
                    saved = add_program(self._notebook, theirs)
            else:
                saved.change(lambda mine, theirs=theirs: _merged(mine, theirs))  # type: ignore[misc]
            self.is_saved &= saved.is_saved
        for key, record in _challenges(file).items():
            if key not in refused:
                self.is_saved &= self._store.save(key, record)
        if file.name and (not self.name or (prefer_file and conflicts)):
            self.rename(file.name)

    def clear(self) -> bool:
        """Everything of ours in this browser, games too. False if some of it is still there."""
        for saved in self._notebook.everything():
            self._notebook.remove(saved.name)
        return all([self._store.remove(name) for name in self._store.names("")])  # noqa: C419

    def _current(self, name: str) -> Work:
        saved = self._notebook.open(name)
        saved.follow()
        return saved.work


def _challenges(file: WorkFile) -> dict[str, Any]:
    return {key: record for key, record in file.challenges.items() if key.startswith(_CHALLENGE)}


def _versions(work: Work) -> set[str]:
    """The code in it that the pupil has written."""
    return {"" if work.untouched else work.code, work.solution} - {""}


def _clash(mine: Work, theirs: Work) -> bool:
    return bool(_versions(mine) and _versions(theirs) - _versions(mine))


def _merged(mine: Work, theirs: Work) -> Work:
    """A tick goes with the code that earned it, and help that was used stays used."""
    if not _versions(mine) and (_versions(theirs) or theirs.passed or not mine.code):
        work = theirs._replace(replaced=mine.replaced)
    elif _clash(mine, theirs):
        own = mine.code if not mine.untouched else ""
        work = theirs._replace(replaced=mine.replaced).keeping(own, mine.solution, start="")
    elif theirs.earning_code in _versions(mine) and not mine.passed:
        work = mine.passed_with(theirs.earning_code)
    else:
        work = mine
    return work._replace(
        hints=max(mine.hints, theirs.hints), saw_answer=mine.saw_answer or theirs.saw_answer
    )
