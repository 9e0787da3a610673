"""What the class's page has on show, read from the gradebook and written into the page."""

from collections import Counter
from functools import cmp_to_key
from hashlib import sha256

from kvadrater.classroom.marking import panels, table
from kvadrater.classroom.marking.page.checker import Job
from kvadrater.classroom.marking.page.table import TableOnPage
from kvadrater.classroom.marking.sheet import Sheet
from kvadrater.classroom.marking.term_table import OTHER_WORK, TermTable
from kvadrater.classroom.term.gradebook import Gradebook
from kvadrater.classroom.term.hand_ins import OTHER
from kvadrater.classroom.term.pupils import Pupil
from kvadrater.classroom.term.school_class import SchoolClass
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.text.typed import told_apart
from kvadrater.text.words import Text, Words
from kvadrater.web.dom import to_js, window
from kvadrater.web.elements import fill_menu
from kvadrater.web.page import Element, Page, breathe, taking_turns


class ClassView:
    def __init__(self, element: Element, page: Page, book: Gradebook) -> None:
        self.class_id = self.family = ""
        self.is_term = self.hides_names = False
        self.school_class: SchoolClass | None = None
        self.pupils: list[Pupil] = []
        self.sheets: list[Sheet] = []  # the one homework, or all of the term
        self.table = TableOnPage(element.querySelector(".k-marks"))
        self._is_new = False  # the table has just been laid out
        self._element = element
        self._find = element.querySelector
        self._page = page
        self._write = Writer(page.language)
        self._book = book
        collator = window.Intl.Collator.new(page.language, to_js({"numeric": True}))
        self._alphabetical = cmp_to_key(collator.compare)

    @property
    def sheet(self) -> Sheet | None:
        return self.sheets[0] if self.sheets and not self.is_term else None

    async def load(self) -> list[Job]:
        """Read it all anew, and list the answers that have no verdict yet."""
        classes = self._book.classes()
        self.class_id = self.class_id if self.class_id in classes else next(iter(classes), "")
        school_class = await self._book.school_class(self.class_id) if classes else None
        titles = school_class.titles() if school_class else {}
        if self.family not in titles:
            self.family = [OTHER, *filter(None, titles)][-1]
        self.is_term &= any(titles)
        self.school_class, self.pupils = school_class, self._pupils(self.hides_names, school_class)
        await breathe()
        sheets = await self.read(list(titles) if self.is_term else [self.family], self.pupils)
        jobs = [
            Job(sheet, at, answer)
            async for sheet, at in taking_turns(
                (s, at) for s in sheets for at in range(len(s.rows))
            )
            for answer in sheet.rows[at].answers.values()
            if answer.state == "waiting"
        ]
        await breathe()
        self.sheets = sheets if self.pupils else []
        self._show_menus(classes, titles)
        self._lay_out()
        return jobs

    async def read(self, families: list[str], pupils: list[Pupil]) -> list[Sheet]:
        sheets = []
        for family in families if self.school_class else ():
            assert self.school_class
            sheets.append(sheet := await self._book.sheet(self.school_class, family))
            sheet.rows = [sheet.row_of(pupil) async for pupil in taking_turns(pupils)]
        return sheets

    def named_pupils(self) -> list[Pupil]:
        return self._pupils(False, self.school_class)

    def _pupils(self, hides_names: bool, school_class: SchoolClass | None) -> list[Pupil]:
        """Without names they stand in an order that gives nobody away."""
        pupils = school_class.pupils() if school_class else []
        if not hides_names:
            return sorted(pupils, key=lambda pupil: self._alphabetical(pupil.name))
        pupils.sort(
            key=lambda p: sha256(f"{self.class_id}{p.id}".encode(errors="replace")).digest()
        )
        return [
            p._replace(name=self._page.say(Text("Pupil {n}", n=n))) for n, p in enumerate(pupils, 1)
        ]

    def _show_menus(self, classes: dict[str, str], titles: dict[str, str]) -> None:
        find, write, school_class = self._find, self._write, self.school_class
        names = told_apart([name or write.say(panels.NAMELESS) for name in classes.values()])
        fill_menu(
            find("[data-classes]"),
            dict(zip(classes, names, strict=True)),
            self.class_id,
            self._page,
        )
        apart = zip(titles, told_apart(titles.values()), strict=True)
        weeks = {family: title or OTHER_WORK for family, title in apart}
        newest_first = [*reversed(list(filter(None, weeks))), *[OTHER] * (OTHER in weeks)]
        fill_menu(
            find("[data-shown]"), {f: weeks[f] for f in newest_first}, self.family, self._page
        )
        needs = {
            "class": school_class,
            "pupils": self.pupils,
            "term": any(titles),
            "week": titles and not self.is_term,
            "homework": self.sheet and self.sheet.homework,
            "removed": self._book.classes(removed=True)
            or (school_class and school_class.removals()),
            "anything": classes or self._book.classes(removed=True),
        }
        for part in self._element.querySelectorAll("[data-needs]"):
            part.hidden = not needs[part.getAttribute("data-needs")]
        pressed = {"week": not self.is_term, "term": self.is_term, "hide": self.hides_names}
        for action, is_pressed in pressed.items():
            find(f'[data-table="{action}"]').setAttribute("aria-pressed", str(is_pressed).lower())
        self._element.toggleAttribute("data-hides-names", self.hides_names)
        self._element.setAttribute(
            "data-view", "term" if self.is_term else "week" if titles else ""
        )
        texts = {"[data-class-name]": classes.get(self.class_id, "")}
        texts["[data-roster]"] = school_class.list_text if school_class else ""
        for selector, text in texts.items():
            if not (field := find(selector)).hasAttribute("data-typed") and field.value != text:
                field.value = text
        doubts = school_class.doubts() if school_class and not self.hides_names else []
        twice = self.sheet.unconfirmed() if self.sheet and not self.hides_names else []
        questions = panels.doubts_html(doubts, write), panels.unconfirmed_html(twice, write)
        find(".k-doubts ul").innerHTML, find(".k-doubts").hidden = (
            joined(questions),
            not any(questions),
        )
        find('[data-table="join-all"]').hidden = sum(len(d.candidates) == 1 for d in doubts) < 3
        heading: list[Words] = [names[list(classes).index(self.class_id)]] if classes else []
        heading += [weeks[self.family]] if self.sheet and weeks else []
        find(".k-printed-title").textContent = " · ".join(map(write.say, heading))

    def _lay_out(self) -> None:
        language, sheet = self._page.language, self.sheet
        self._find(".k-overview").hidden, self._is_new = not self.sheets, True
        if sheet:
            self.table.lay_out(table.WeekTable(sheet, language))
        else:
            self.table.lay_out(TermTable(self.sheets, language) if self.sheets else None)
        self._find(".k-first").hidden = not (sheet and any(row.hand_ins for row in sheet.rows))
        self._find(".k-not-given").hidden = not sheet or sheet.is_given
        self._find(".k-summary").textContent = ""
        missing = table.missing(sheet) if sheet else []
        nobody = (
            Text("Nobody.")
            if any(p.is_listed for p in self.pupils)
            else Text("Add the class list to see that.")
        )
        self._page.show(self._find("[data-missing] p"), ", ".join(missing) or nobody)
        self._find('[data-table="copy"]').hidden = not missing or self.hides_names
        for part in "[data-hardest] div", "[data-unread] p":
            self._find(part).textContent = "…"

    async def show_results(self) -> None:
        """It goes through every answer, so it waits until the checking is over."""
        find, sheet = self._find, self.sheet
        tally: table.Tally = Counter()
        async for row in taking_turns(sheet.rows if sheet else []):
            tally.update(table.tally_of(row))
        looks = {"term", "to-read"} if self.is_term else {look for _, look in tally}
        if sheet is not self.sheet:
            return
        self.table.show_totals(tally)
        if self._is_new:  # a term is read from its latest week
            self._is_new, scroller = False, find(".k-scroller")
            scroller.scrollLeft = scroller.scrollWidth * self.is_term
        for entry in self._element.querySelectorAll(".k-legend > [data-for-look]"):
            entry.hidden = entry.getAttribute("data-for-look") not in looks
        unread = sum(n for (_, look), n in tally.items() if look == "to-read")
        waits = Text.plural("{n} answer to read.", "{n} answers to read.", n=unread)
        self._page.show(find("[data-unread] p"), waits if unread else Text("Nothing."))
        find('[data-table="read"]').hidden = not unread
        find("[data-hardest] div").innerHTML = (
            table.hardest_html(sheet, tally, self._write) if sheet else Html()
        )
        count = sum(bool(one.homework) for one in self.sheets)
        told = (
            table.summary(sheet)
            if sheet
            else Text.plural("{n} homework.", "{n} homeworks.", n=count)
        )
        find(".k-summary").textContent = self._page.say(told) if self.sheets else ""
