"""The page where a teacher puts a homework together, and gets its link."""

import json
from asyncio import shield
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import Random

from kvadrater.classroom import teachers_file
from kvadrater.classroom.drafts import Drafts, HomeworkDraft
from kvadrater.classroom.homework import MOST_EXERCISES
from kvadrater.classroom.homework_builder import Sources, assemble
from kvadrater.classroom.page.catalogue import site_exercises
from kvadrater.classroom.page.keeper import keeper_of
from kvadrater.classroom.page.maker import UNSAVED, MakerOnPage, show_drafts
from kvadrater.classroom.page.picker import Picker, exercise_to_show
from kvadrater.classroom.page.printing import Printing
from kvadrater.classroom.picker_items import Lesson, PickerItem, PickerItems, key_of
from kvadrater.classroom.term.given import Given
from kvadrater.drawing.link_file import LONGEST_LINK, link_file
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.exercises.making.draft import Draft, lines_in
from kvadrater.exercises.page.bank import site_bank
from kvadrater.exercises.practice.bank import Bank
from kvadrater.exercises.practice.questions import fresh
from kvadrater.saving.page.browser import ask_before_leaving, site_of
from kvadrater.text.typed import file_name
from kvadrater.text.words import Impossible, Text, Words, sentences
from kvadrater.web.device_files import download
from kvadrater.web.dom import document
from kvadrater.web.elements import bring_into_view
from kvadrater.web.page import Element, Page, enable, listen, our_fault, spawn
from kvadrater.web.sharing import share, withdraw

_MOVES = {
    "up": ("↑", Text("Move up")),
    "down": ("↓", Text("Move down")),
    "out": ("✕", Text("Take it out")),
}


def mount(element: Element, page: Page) -> None:
    async def start() -> None:
        if (lessons := await site_exercises(page)) is not None and (bank := await site_bank(page)):
            SettingOnPage(element, page, lessons, bank)

    spawn(start())


class SettingOnPage:
    def __init__(self, element: Element, page: Page, lessons: list[Lesson], bank: Bank) -> None:
        self._element = element
        self._page = page
        self._write = Writer(page.language)
        self._drafts = Drafts(site_of(page).teachers, HomeworkDraft())
        self._dialog = document.querySelector(".k-own-exercise")
        self._maker = MakerOnPage(self._dialog.querySelector(".k-maker"), page)
        site = {one.name: one for lesson in lessons for one in lesson.exercises}
        answers = {name: code for lesson in lessons for name, code in lesson.answers.items()}
        self._sources = sources = Sources(self._maker.drafts, site, bank, answers)
        self._choices = PickerItems(sources, lessons, Random())
        self._interpreter = self._maker.making.interpreter
        ask = self._interpreter.ask
        self._picker = Picker(
            document.querySelector(".k-picker"),
            page,
            self._choices,
            lambda item: exercise_to_show(item, sources, ask),
            self._toggle,
        )
        self._printing = Printing(document.querySelector("[data-paper]"), page, sources, ask)
        listen(self._printing.versions, "change", lambda _: self._begin(self._printing.show))
        self._linked: HomeworkDraft | None = None  # that the link on show belongs to
        self._address = ""
        listen(element, "click", self._click)
        listen(element, "input", self._input)
        listen(element, "keydown", lambda event: event.stopPropagation())  # the theme's shortcuts
        listen(self._dialog.querySelector(".k-closing"), "click", lambda _: self._dialog.close())
        listen(self._dialog, "close", lambda _: self._written())
        ask_before_leaving(lambda: not self._drafts.is_saved)
        page.follow_storage(self._follow)
        enable(element)
        element.setAttribute("data-state", "ready")
        self._show()

    @property
    def _items(self) -> list[str]:
        return lines_in(self._drafts.current.items)

    def _input(self, event: Element) -> None:
        field = event.target
        if field.hasAttribute("data-drafts"):
            self._drafts.show(field.value)
        elif field.name:
            self._drafts.edit(
                **{field.name: "yes" * field.checked if field.type == "checkbox" else field.value}
            )
        self._show()

    def _toggle(self, item: str) -> tuple[list[str], Words]:
        others = [one for one in self._items if key_of(one) != key_of(item)]
        items = [*others, item] if others == self._items else others
        if len(items) > MOST_EXERCISES:
            return others, Text("A homework has from 1 to {n} exercises.", n=MOST_EXERCISES)
        self._drafts.edit(items="\n".join(items))
        self._show()
        return items, ""

    def _click(self, event: Element) -> None:
        action, title = event.target.getAttribute("data-set"), self._drafts.current.title
        if not action or (event.detail > 1 and action not in ("up", "down")):
            return
        self._maker.making.stop()  # a link that is under way would speak of another homework
        self._tell()
        match action:
            case "new":
                self._drafts.new(HomeworkDraft())
            case "copy":
                self._drafts.copy()
                self._drafts.edit(items="\n".join(map(_with_new_numbers, self._items)))
            case "delete" | "undelete":
                getattr(self._drafts, action)()
            case "pick":
                self._picker.open(self._items)
            case "paper":
                self._begin(self._printing.show)
            case "write":
                self._maker.drafts.new(Draft())
                self._open_maker()
            case "link":
                self._begin(self._make_link)
            case "stop":
                self._element.querySelector('[data-set="link"]').focus()
            case "share":
                share(self._element, self._address, self._page, Text("Give them the file instead."))
            case "file":
                page = link_file(title, self._address, self._page.language)
                self._tell(download(file_name(title, "homework", ".html"), page))
            case "colleague":
                self._for_a_colleague()
            case _:
                self._change_item(action, int(event.target.closest("li").getAttribute("data-item")))
                return
        self._show()

    def _change_item(self, action: str, at: int) -> None:
        items = self._items
        if action == "edit" and (found := self._own(items[at])):
            self._maker.drafts.show(found[0])
            self._open_maker()
            return
        item, to = items.pop(at), max(0, min(at + (1 if action == "down" else -1), len(items)))
        items[to:to] = [item] * (action != "out")
        self._drafts.edit(items="\n".join(items))
        self._show()
        again = self._element.querySelector(f'[data-item="{to}"] [data-set="{action}"]')
        (again or self._element.querySelector('[data-set="pick"]')).focus()

    def _own(self, item: str) -> tuple[str, Draft] | None:
        return self._maker.drafts.of_family(item[4:]) if item.startswith("own:") else None

    def _open_maker(self) -> None:
        self._maker.show()
        self._dialog.showModal()
        self._dialog.querySelector("[name=title]").focus()

    def _written(self) -> None:
        self._maker.making.stop()
        item = f"own:{self._maker.drafts.current.family}"
        if self._own(item) and item not in self._items:
            self._tell(trouble=self._toggle(item)[1])
        self._linked = None
        self._printing.drop_unless(None)
        self._show()

    def _begin(self, work: Callable[[HomeworkDraft], Awaitable[None]]) -> None:
        self._tell(Text("Trying it …"), is_waiting=True)
        self._interpreter.spawn(self._try(work))

    async def _try(self, work: Callable[[HomeworkDraft], Awaitable[None]]) -> None:
        try:
            await work(self._drafts.current)
        except Impossible as error:
            self._tell(trouble=error.reason)
        except Exception as error:
            self._tell(trouble=our_fault(error))
        else:
            if not self._element.querySelector('[data-set="stop"]').hidden:
                self._tell()

    async def _make_link(self, draft: HomeworkDraft) -> None:
        # Before the next link takes its place. Stop must not break off the saving.
        await shield(spawn(self._record(draft, is_new=False)))
        payload, checks, warnings = await assemble(draft, self._sources, self._interpreter.ask)
        if self._drafts.current != draft:  # it was changed meanwhile
            return
        self._drafts.edit(link=payload, checks=json.dumps(checks))
        spawn(self._record(self._drafts.current, is_new=True))
        self._linked, self._address = (
            self._drafts.current,
            f"{self._page.address('playground')}#homework={payload}",
        )
        box = self._element.querySelector(".k-link")
        box.querySelector("a").href = self._address
        is_long, is_local = len(self._address) > LONGEST_LINK, self._address.startswith("file:")
        first = box.querySelector(f'[data-set="{"file" if is_long or is_local else "share"}"]')
        first.parentElement.prepend(first)
        long = Text(
            "The link is too long for some learning platforms, so give the pupils the file."
        )
        self._show()
        self._tell(
            sentences([Text("The homework is ready."), long if is_long else ""]),
            sentences(warnings),
        )
        first.focus()
        bring_into_view(box)

    async def _record(self, draft: HomeworkDraft, is_new: bool) -> None:
        """If this fails, the class's page takes it from the draft."""
        keeper = keeper_of(self._page)
        with suppress(OSError):
            given = await Given.open(keeper.ledger, keeper.store, draft.family)
            if is_new:
                given.add(draft, keeper.store)
            await keeper.save()

    def _for_a_colleague(self) -> None:
        keys = [self._drafts.key, *(found[0] for found in map(self._own, self._items) if found)]
        title = self._page.say(Text("{title} with answers", title=self._drafts.current.title))
        text = teachers_file.written(site_of(self._page).teachers, keys)
        self._tell(download(file_name(title, "homework", ".json"), text))

    def _follow(self) -> None:
        self._drafts.follow()
        self._show()

    def _tell(self, news: Words = "", trouble: Words = "", is_waiting: bool = False) -> None:
        self._element.querySelector('[data-set="stop"]').hidden = not is_waiting
        self._element.querySelector(".k-message").textContent = self._page.say(news)
        self._page.alert(self._element, self._page.say(trouble))

    def _show(self) -> None:
        find, drafts = self._element.querySelector, self._drafts
        for field in self._element.querySelectorAll("[name]"):
            if field.type == "checkbox":
                field.checked = bool(getattr(drafts.current, field.name))
            elif field.value != getattr(drafts.current, field.name):
                field.value = getattr(drafts.current, field.name)
        find("[data-about-test]").hidden = not drafts.current.is_test
        show_drafts(self._element, drafts, self._page)
        find(".k-menus").hidden = (
            not any(one.link for one in drafts.all().values()) and not drafts.deleted()
        )
        self._page.show(find(".k-unsaved"), "" if drafts.is_saved else UNSAVED)
        find("[name=own_numbers]").parentElement.hidden = "practice:" not in drafts.current.items
        known = {key_of(choice.item): choice for choice in self._choices.all()}
        rows = [self._item(at, known.get(key_of(item))) for at, item in enumerate(self._items)]
        find(".k-items").innerHTML = joined(rows)
        self._printing.drop_unless(drafts.current)
        is_linked = self._linked == drafts.current
        find(".k-link").hidden, find(".k-giving").hidden = not is_linked, is_linked
        if not is_linked and self._address:
            self._address = find(".k-message").textContent = ""
            withdraw(self._element)

    def _item(self, at: int, choice: PickerItem | None) -> Html:
        write, is_own = self._write, bool(choice and choice.item.startswith("own:"))
        title, about = (choice.title, choice.about) if choice else (Text("Deleted"), "")
        buttons = [write("button", Text("Edit"), type="button", data_set="edit")] * is_own
        for action, (sign, words) in _MOVES.items():
            buttons.append(
                write("button", sign, type="button", data_set=action, aria_label=words, title=words)
            )
        words_of = write("div", write("b", title), " ", write("small", about))
        return write("li", write("div", words_of, write("span", *buttons)), data_item=at)


def _with_new_numbers(item: str) -> str:
    """Or a copy would open with the answers that pupils gave last time."""
    return str(fresh(key_of(item), Random())) if key_of(item) != item else item
