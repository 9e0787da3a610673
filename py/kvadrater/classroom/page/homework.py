"""A pupil's homework on the playground: all its cards, the progress, and the teacher's feedback."""

from functools import partial

from kvadrater.cards import markdown
from kvadrater.cards.page.desk import desk_of
from kvadrater.cards.shell import Shell
from kvadrater.classroom import pupils_work
from kvadrater.classroom.homework import KEY, read_homework
from kvadrater.classroom.page.catalogue import site_exercises
from kvadrater.classroom.page.receiving import Received, receive
from kvadrater.classroom.picker_items import Lesson
from kvadrater.classroom.returned import Returned
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.exercises.exercise import Exercise, place_of
from kvadrater.exercises.page.markdown import prepare_for
from kvadrater.exercises.page.story import StoryOnPage
from kvadrater.exercises.tasks.layout import exercise_html
from kvadrater.saving import notebook
from kvadrater.saving.notebook import SavedCode
from kvadrater.studio.portfolio import Portfolio
from kvadrater.text.words import Impossible, Text, Words, sentences
from kvadrater.web.dom import document, to_js, window
from kvadrater.web.page import Element, Page, spawn

_TOLD = Text("Your teacher sees your first answer, how often you checked, and the help you used.")
_TEST = Text("This is a test. Nothing can be run or checked, so read with care, and then hand in.")


def mount(element: Element, page: Page) -> None:
    async def start() -> None:
        payload, desk = element.getAttribute("data-payload"), desk_of(page)
        try:
            if element.getAttribute("data-link") == "feedback":
                received = await receive(payload, element, page, desk)
            else:
                received = Received(read_homework(payload), desk)
            await HomeworkOnPage(element, page, received).show()
        except Impossible as error:
            element.setAttribute("data-state", "error")
            page.alert(element, error.reason)

    spawn(start())


class HomeworkOnPage:
    def __init__(self, element: Element, page: Page, received: Received) -> None:
        self._element = element
        self._page = page
        self._homework, self._desk, news = received
        self._write = Writer(page.language)
        store, family = self._desk.notebook.store, self._homework.family
        pupils_work.keep_homework(store, self._homework)
        notes = news or pupils_work.notes_on(store, family)  # the storage may be full
        self._returned = Returned(
            notes, pupils_work.notes_on(store, family, pupils_work.EARLIER_KEY)
        )
        self._has_news = bool(news)
        self._cards: list[tuple[Element, Exercise, SavedCode]] = []

    async def show(self) -> None:
        homework, page, desk, write = self._homework, self._page, self._desk, self._write
        is_all_own = all(isinstance(item, Exercise) for item in homework.items)
        if (lessons := [] if is_all_own else await site_exercises(page)) is None:
            return
        known = {one.name: (one, lesson) for lesson in lessons for one in lesson.exercises}
        found = [
            known.get(one) if isinstance(one, str) else (self._own_draw(one), None)
            for one in homework.items
        ]
        await prepare_for([homework.words, *(w for one in found if one for w in one[0].markdown)])
        document.title = homework.title
        top = [
            write("h1", homework.title),
            write("div", markdown.block(homework.words), class_="k-task"),
            write("p", self._terms(), class_="k-terms"),
            write("p", class_="k-progress", role="status"),
        ]
        self._element.insertAdjacentHTML("beforeend", joined(top))
        for number, one in enumerate(found, 1):
            if one:
                self._add_card(number, *one)
            else:
                gone = Text("Exercise {n} is not on this site. Tell your teacher.", n=number)
                self._element.insertAdjacentHTML("beforeend", write("p", gone, class_="k-alert"))
        desk.on_change += [self._show_progress, self._keep]
        page.follow_storage(self._show_progress)
        page.follow_storage(self._follow_draws)
        if desk is desk_of(page):
            keys = [KEY + homework.family, *(notebook.KEY + one.name for *_, one in self._cards)]
            page.offer_hand_in(homework.title, keys)
        page.storage_changed()
        self._element.setAttribute("data-state", "ready")

    def _own_draw(self, exercise: Exercise) -> Exercise:
        book = self._desk.notebook
        owner = Portfolio(book).owner() if exercise.draws else ""
        return pupils_work.own_draw(book.store, exercise, owner, self._returned.names)

    def _follow_draws(self) -> None:
        """A file of work that is opened here may have answers to other numbers."""
        shown, book = {place_of(saved.name) for *_, saved in self._cards}, self._desk.notebook
        for item in self._homework.items:
            if isinstance(item, Exercise) and item.draws and not book.unsaved():
                draw = pupils_work.begun_draw(book.store, item)
                if draw is not None and (item.name, draw) not in shown:
                    window.location.reload()

    def _terms(self) -> Words:
        deadline: Words = ""
        if date := self._homework.deadline:
            form = to_js({"weekday": "long", "day": "numeric", "month": "long"})
            day = window.Date.new(f"{date}T12:00").toLocaleDateString(self._page.language, form)
            deadline = Text("Hand in by the end of {day}.", day=day)
        return sentences([deadline, _TEST if self._homework.is_test else _TOLD])

    def _keep(self) -> None:
        """After a Clear, it comes back with the first thing that is typed."""
        if not self._desk.notebook.store.text(KEY + self._homework.family):
            pupils_work.keep_homework(self._desk.notebook.store, self._homework)

    def _add_card(self, number: int, exercise: Exercise, lesson: Lesson | None) -> None:
        desk, parts = self._desk, exercise.each_part()
        opened = pupils_work.open_parts(desk.notebook, exercise)
        if exercise.is_linked:
            desk.on_change.append(partial(pupils_work.keep_attached, opened, exercise))
        for part, saved in zip(parts, opened, strict=True) if self._has_news else ():
            self._returned.apply(part, saved)
        title = Text("Exercise {n}: {title}", n=number, title=exercise.title)
        source = self._source(exercise, lesson)
        html = exercise_html(exercise, self._page.language, title, self._as_homework, source)
        self._element.insertAdjacentHTML("beforeend", html)
        story = StoryOnPage(self._element.lastElementChild, self._page, desk, opened)
        self._cards += zip([card.element for card in story.cards], parts, opened, strict=True)

    def _as_homework(self, card: Shell, part: Exercise) -> Shell:
        card = card._replace(top=joined([card.top, self._returned.html(part, self._write)]))
        if not self._homework.is_test:
            return card
        return card._replace(
            actions={},
            offers={},
            lesser={action: words for action, words in card.lesser.items() if action == "reset"},
            setup={**card.setup, "is_test": True},
            classes=f"{card.classes} k-test",
        )

    def _source(self, exercise: Exercise, lesson: Lesson | None) -> Html:
        """A lesson's exercise may speak of what stands above it there."""
        if not lesson:
            return Html()
        address = f"{self._page.resolved(lesson.url)}#exercise-{exercise.name}"
        words = Text("Read what leads up to it in {lesson}", lesson=lesson.label)
        return self._write(
            "p", self._write("a", words, href=address, target="_blank"), class_="k-note"
        )

    def _show_progress(self) -> None:
        done = waiting = 0
        for element, exercise, saved in self._cards:
            state = self._returned.state(exercise, saved.work)
            element.setAttribute("data-returned", state)
            is_done = state == "passed" or (saved.work.passed and state != "failed")
            if self._homework.is_test:
                done += not saved.work.untouched
            elif is_done and exercise.waits_for_teacher and state != "passed":
                waiting += 1
            else:
                done += is_done
        count = len(self._cards)
        words: Words = Text("{done} of {count} done", done=done, count=count)
        if self._homework.is_test:
            words = Text("{done} of {count} answered", done=done, count=count)
        elif waiting:
            words = Text("{done}, and {n} for your teacher to read", done=words, n=waiting)
        parts = [words, self._returned.total()]
        self._page.show(
            self._element.querySelector(".k-progress"),
            Text("{parts: · }", parts=list(filter(None, parts))),
        )
