"""The playground's programs: several, each with a name."""

from itertools import count

from kvadrater.saving.notebook import Notebook, SavedCode
from kvadrater.saving.site import random_name
from kvadrater.saving.work import LONGEST_NAME, File, Work

FIRST = "scratch"  # the one program that the playground has always had
OWN = "own-"  # the beginning of every other one's name
PLAYED = "played-"  # and of the files that someone else's program has written here
KEPT_DELETED = 10
LAST_SHOWN = "studio"


def add_program(notebook: Notebook, work: Work) -> SavedCode:
    saved = notebook.open(OWN + random_name())
    saved.change(
        lambda _: work._replace(start=work.start or work.code or "\n", deleted=0, untouched=False)
    )
    return saved


class Studio:
    def __init__(self, notebook: Notebook, start: str, untitled: str) -> None:
        self._notebook = notebook
        self._untitled = untitled
        self._first = self.current = notebook.open(FIRST, start)
        self.show(notebook.store.load(LAST_SHOWN), remember=False)

    def title(self, saved: SavedCode) -> str:
        return saved.work.title or self._untitled

    def programs(self) -> list[SavedCode]:
        """The first, and then the others by title."""
        found = [saved for saved in self._all() if not saved.work.deleted]
        return sorted(found, key=lambda saved: (saved.name != FIRST, self.title(saved).casefold()))

    def deleted(self) -> list[SavedCode]:
        """The latest last."""
        return sorted((s for s in self._all() if s.work.deleted), key=lambda s: s.work.deleted)

    def show(self, name: object, remember: bool = True) -> None:
        """That program, or another if it is gone."""
        programs = self.programs()
        if not programs:
            programs = [add_program(self._notebook, Work("", title=self._untitled))]
        self.current = next((saved for saved in programs if saved.name == name), programs[0])
        if remember:
            self._notebook.store.save(LAST_SHOWN, self.current.name)

    def add(self, title: str, code: str, files: tuple[File, ...] = ()) -> None:
        """An untouched twin is shown instead, so that a double-click or a reload adds just one."""
        for saved in self.programs():
            others = {*saved.work.files} - {*files}
            is_alike = saved.work.code == code and {*files} <= {*saved.work.files}
            is_alike &= not any(f.name.endswith(".py") or not code for f in others)
            if is_alike and self.title(saved).startswith(title):
                self.show(saved.name)
                return
        self.begin(title, code, files)

    def begin(self, title: str, code: str, files: tuple[File, ...] = ()) -> None:
        work = Work(code, title=self._free(title), files=files)
        self.show(add_program(self._notebook, work).name)

    def copy(self) -> None:
        work = self.current.work
        twin = Work(
            work.code,
            input=work.input,
            files=work.files,
            title=self._free(self.title(self.current)),
        )
        self.show(add_program(self._notebook, twin).name)

    def rename(self, title: str) -> None:
        title = " ".join(title.split())[:LONGEST_NAME]
        if title and title != self.title(self.current):
            self.current.change(lambda work: work._replace(title=self._free(title, self.current)))

    def delete(self) -> None:
        earlier = self.deleted()
        place = earlier[-1].work.deleted + 1 if earlier else 1
        self.current.change(lambda work: work._replace(deleted=place))
        if not self.current.is_saved:  # the storage is full, and Undo must do with this tab
            self._notebook.remove(self.current.name, in_this_tab=False)
        self._notebook.save_again()
        for saved in earlier[: -(KEPT_DELETED - 1)]:
            if saved.name != FIRST:  # its empty place would come back as a program
                self._notebook.remove(saved.name)
        self.show(None)

    def undelete(self) -> None:
        if deleted := self.deleted():
            deleted[-1].change(lambda work: work._replace(deleted=0))
            self.show(deleted[-1].name)

    def _all(self) -> list[SavedCode]:
        others = [saved for saved in self._notebook.everything() if saved.name.startswith(OWN)]
        return [self._first, *others]

    def _free(self, title: str, own: SavedCode | None = None) -> str:
        taken = {self.title(saved) for saved in self.programs() if saved is not own}
        stem = title[:LONGEST_NAME]
        return next(t for n in count(1) if (t := f"{stem} {n}" if n > 1 else stem) not in taken)
