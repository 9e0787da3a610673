"""A pupil's homework on the playground: all its cards, the progress, and the teacher's feedback."""

from functools import partial

from kvadrater.cards import markdown
from kvadrater.cards.page.desk import Desk, desk_of
from kvadrater.classroom import pupils_work
from kvadrater.classroom.homework import KEY, Feedback, Homework, Note, read_feedback, read_homework
from kvadrater.classroom.page.catalogue import site_exercises
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.page.card import ExerciseOnPage
from kvadrater.exercises.page.markdown import prepare_for
from kvadrater.saving import notebook
from kvadrater.saving.notebook import Notebook
from kvadrater.saving.store import MemoryStorage, Store
from kvadrater.saving.work_file import WorkFile
from kvadrater.studio.portfolio import Portfolio
from kvadrater.text.words import Impossible, Text
from kvadrater.web.dom import document
from kvadrater.web.page import Element, Page, spawn

_STATES = {"passed": Text("Your teacher: passed."), "failed": Text("Your teacher: not passed yet.")}


def mount(element: Element, page: Page) -> None:
    payload, desk = element.getAttribute("data-payload"), desk_of(page)
    try:
        feedback = (
            read_feedback(payload) if element.getAttribute("data-link") == "feedback" else None
        )
        homework = feedback.homework if feedback else read_homework(payload)
    except Impossible as error:
        element.setAttribute("data-state", "error")
        page.alert(element, error.reason)
        return
    if feedback:
        desk = _take(feedback, element, page, desk)
    pupils_work.keep_homework(desk.notebook.store, homework)
    spawn(_show(homework, element, page, desk))


def _take(feedback: Feedback, element: Element, page: Page, desk: Desk) -> Desk:
    """It is never saved with another pupil's work."""
    portfolio = Portfolio(desk.notebook)
    has_the_name = portfolio.name.casefold() == feedback.name.casefold()
    is_owner = has_the_name or portfolio.is_owner_of(WorkFile({}, owner=feedback.owner))
    if not is_owner and (portfolio.name or not portfolio.is_empty):
        others = Text(
            "This feedback is for {name}, and the work on this computer is someone else's, so"
            " nothing here is saved. If it is for you, write your name under “Your work”.",
            name=feedback.name,
        )
        page.alert(element, others)
        desk = Desk(Notebook(Store(MemoryStorage())))
    elif portfolio.is_empty:  # so that the next hand-in comes to the same row
        portfolio.adopt(feedback.name, feedback.owner)
    pupils_work.keep_feedback(desk.notebook.store, feedback)
    return desk


async def _show(homework: Homework, element: Element, page: Page, desk: Desk) -> None:
    is_all_own = all(isinstance(item, Exercise) for item in homework.items)
    if (lessons := [] if is_all_own else await site_exercises(page)) is None:
        return
    known = {exercise.name: exercise for _, some in lessons for exercise in some}
    exercises = [known.get(item) if isinstance(item, str) else item for item in homework.items]
    try:
        await prepare_for([homework.words, *(w for one in exercises if one for w in one.markdown)])
    except Impossible as error:
        element.setAttribute("data-state", "error")
        page.alert(element, error.reason)
        return
    write, notes = Writer(page.language), pupils_work.notes_on(desk.notebook.store, homework)
    document.title = homework.title
    top = [
        write("h1", homework.title),
        write("div", markdown.block(homework.words), class_="k-task"),
    ]
    element.insertAdjacentHTML(
        "beforeend", joined([*top, write("p", class_="k-progress", role="status")])
    )
    for number, exercise in enumerate(exercises, 1):
        if exercise:
            _add_card(exercise, number, notes.get(exercise.name), element, page, desk)
        else:
            gone = Text("Exercise {n} is not on this site. Tell your teacher.", n=number)
            element.insertAdjacentHTML("beforeend", write("p", gone, class_="k-alert"))

    def show_progress() -> None:
        done = element.querySelectorAll("[data-exercise][data-done]").length
        words = Text("{done} of {count} done", done=done, count=len(homework.items))
        page.show(element.querySelector(".k-progress"), words)

    def keep() -> None:
        """After a Clear, it comes back with the first thing that is typed."""
        if not desk.notebook.store.text(KEY + homework.family):
            pupils_work.keep_homework(desk.notebook.store, homework)

    desk.on_change += [show_progress, keep]
    page.follow_storage(show_progress)
    if desk is desk_of(page):
        keys = [KEY + homework.family, *(notebook.KEY + name for name in homework.names)]
        page.offer_hand_in(homework.title, keys)
    page.storage_changed()
    element.setAttribute("data-state", "ready")


def _add_card(
    exercise: Exercise,
    number: int,
    note: Note | None,
    parent: Element,
    page: Page,
    desk: Desk,
) -> None:
    if exercise.is_linked:
        saved = pupils_work.open_exercise(desk.notebook, exercise)
        desk.on_change.append(partial(pupils_work.keep_attached, saved, exercise))
    else:
        saved = desk.notebook.open(exercise.name, exercise.start)
    if note and note.answer and saved.work.untouched:  # on another computer than last time
        saved.edit(note.answer)
    if note and note.state == "passed" and not saved.work.passed:
        saved.change(lambda work: work.passed_with(note.answer))
    card = exercise.shell(
        page.language, Text("Exercise {n}: {title}", n=number, title=exercise.title)
    )
    top = joined([card.top, _note(note, Writer(page.language))])
    parent.insertAdjacentHTML("beforeend", card._replace(top=top, mount="").html(page.language))
    ExerciseOnPage(parent.lastElementChild, page, desk, saved)


def _note(note: Note | None, write: Writer) -> Html:
    if not note or not (note.state or note.comment):
        return Html()
    state = write("b", _STATES.get(note.state, Text("Your teacher:")))
    return write("div", state, " ", note.comment, class_="k-comment", data_feedback=note.state)
