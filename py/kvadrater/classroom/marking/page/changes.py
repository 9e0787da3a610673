"""What a teacher changes in a class. Each change that takes something away offers Undo."""

from collections.abc import Awaitable, Callable
from functools import partial

from kvadrater.classroom.marking import panels
from kvadrater.classroom.marking.page.intake import Batch
from kvadrater.classroom.marking.page.session import ClassSession
from kvadrater.classroom.marking.term_table import OTHER_WORK
from kvadrater.classroom.page.teachers_file import OPENED
from kvadrater.classroom.term.gradebook import Added
from kvadrater.classroom.term.names import names_in
from kvadrater.classroom.term.pupils import Pupil
from kvadrater.classroom.term.school_class import SchoolClass
from kvadrater.drawing.markup import Writer
from kvadrater.text.words import Text, Words, sentences

UNDO = Text("Undo")


class Changes:
    def __init__(self, session: ClassSession) -> None:
        self._session = session
        self._book, self._view, self._page = session.book, session.view, session.page

    @property
    def _class(self) -> SchoolClass:
        assert self._view.school_class
        return self._view.school_class

    async def add(self, reading: Awaitable[Batch]) -> None:
        session, view, write = self._session, self._view, Writer(self._page.language)
        session.tell(Text("Reading the files …"))
        try:
            batch = await reading
        finally:
            session.tell("")
        box = session.element.querySelector(".k-unused")
        box.firstChild.innerHTML, box.hidden = (
            panels.unused_html(batch.unused, write),
            not batch.unused,
        )
        for content in batch.teachers_files:
            await session.keeper.merge(content)
            session.tell(OPENED)
        if batch.files:
            session.marking.close()
            added = await self._book.add(batch.files, view.class_id)
            view.class_id, view.family, view.is_term = added.class_id, added.family, False
            self._tell_of(added)

    def _tell_of(self, added: Added) -> None:
        names = self._book.classes()
        if added.are_strangers:
            news = Text("None of these pupils was in this class before.")
            self._session.tell(news, Text("Move them to a new class"), partial(self._move, added))
        elif others := [
            names[id] or panels.NAMELESS for id in added.new_hand_ins if id != added.class_id
        ]:
            self._session.tell(
                Text("Some files went to {classes}, where those pupils are.", classes=others)
            )

    async def _move(self, added: Added) -> None:
        new_hand_ins, self._view.class_id = (
            added.new_hand_ins[added.class_id],
            self._book.new_class(),
        )
        await self._book.add_to(await self._book.school_class(self._view.class_id), new_hand_ins)
        old = await self._book.school_class(added.class_id)
        old.remove(self._page.say(Text("Moved to a new class")), {new.id for new in new_hand_ins})

    async def _ensure_class(self, id: str) -> SchoolClass:
        if id not in self._book.classes():
            self._view.class_id = id = self._view.class_id or self._book.new_class()
        return await self._book.school_class(id)

    async def rename(self, id: str, name: str) -> None:
        self._book.rename((await self._ensure_class(id)).id, name)

    async def set_list(self, id: str, text: str) -> None:
        count = len(names_in(text))
        school_class = await self._ensure_class(id)
        before, places = school_class.list_text, school_class.places()

        def undo() -> None:
            school_class.set_list(before)
            school_class.restore_places(places)

        school_class.set_list(text)
        news = Text.plural("The list has {n} pupil.", "The list has {n} pupils.", n=count)
        self._session.tell(news, UNDO if before else "", undo)

    def new_class(self) -> None:
        self._view.class_id = self._book.new_class()

    def _pupil(self, id: str) -> Pupil:
        return next(pupil for pupil in self._class.pupils() if pupil.id == id)

    def join(self, id: str, other: str) -> None:
        self._placing(
            Text("Joined.") if id != other else Text("Noted."),
            lambda: self._class.join(self._pupil(id), self._pupil(other)),
        )

    def join_all(self) -> None:
        def join() -> None:
            for pupil, candidates in reversed(self._class.doubts()):
                pupils = {one.id: one for one in self._class.pupils()}
                if len(candidates) == 1:
                    self._class.join(pupils[pupil.id], pupils[candidates[0].id])

        self._placing(Text("Joined."), join)

    def part(self, id: str, sender: str) -> None:
        self._placing(Text("Kept apart."), lambda: self._class.part(self._pupil(id), sender))

    def _placing(self, news: Words, change: Callable[[], None]) -> None:
        school_class = self._class
        before = school_class.places()
        change()
        self._session.marking.close()
        self._session.tell(news, UNDO, partial(school_class.restore_places, before))

    def remove(self, family: str, id: str = "") -> None:
        """Remove what was handed in for that homework, by one pupil or by all."""
        school_class, pupil = self._class, self._pupil(id) if id else None
        entries = school_class.entries().items()
        ids = [
            k for k, e in entries if e.family == family and (not pupil or e.sender in pupil.senders)
        ]
        title = school_class.titles().get(family) or self._page.say(OTHER_WORK)
        removal = school_class.remove(f"{pupil.name} · {title}" if pupil else title, ids)
        self._session.marking.close()
        news = Text.plural("{n} hand-in is removed.", "{n} hand-ins are removed.", n=len(ids))
        self._session.tell(news, UNDO, partial(school_class.undo, removal))

    def bring_back(self, removal: str) -> None:
        self._class.undo(removal)
        self._session.marking.close()

    def remove_class(self) -> None:
        id = self._view.class_id
        news = Text(
            "“{name}” is removed. To erase it from this computer, see Removed, under More.",
            name=self._book.classes()[id] or panels.NAMELESS,
        )
        self._book.set_removed(id, True)
        self._session.tell(news, UNDO, partial(self.bring_class_back, id))

    def bring_class_back(self, id: str) -> None:
        self._book.set_removed(id, False)
        self._view.class_id = id
        self._session.marking.close()

    async def erase(self, id: str) -> None:
        keeper = self._session.keeper
        file = await keeper.file()
        saved = keeper.download(file)
        await self._book.erase(id)
        self._session.marking.close()

        async def undo() -> None:
            await keeper.merge(file.encode(errors="replace"))
            self.bring_class_back(id)

        self._session.tell(
            sentences([Text("The class is erased from this computer."), saved]), UNDO, undo
        )
