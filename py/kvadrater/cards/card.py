"""An exercise or a program on a page: everything about it that is not saved, and its rules.

The page shows a card and tells it what happens. It never reads anything back from the page.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from kvadrater.cards.program_files import ProgramFiles
from kvadrater.cards.result import Result
from kvadrater.cards.walk import Walk
from kvadrater.runner import limits
from kvadrater.runner.messages import (
    Action,
    Display,
    Figure,
    FormulaLine,
    InFile,
    News,
    Note,
    Request,
)
from kvadrater.runner.terminal import with_change
from kvadrater.saving.notebook import Notebook, SavedCode
from kvadrater.saving.work import Work
from kvadrater.text.words import Text, Words

FAILS_BEFORE_HELP = 3
BUSY = ("running", "waiting", "live")


class LitLine(NamedTuple):
    line: int = 0
    look: str = ""
    first: int = 0  # column of what is underlined
    last: int = -1


class Card:
    def __init__(
        self,
        notebook: Notebook,
        saved: SavedCode,
        setup: Mapping[str, Any],
        language: str,
        hints: int = 0,
    ) -> None:
        """If the setup has a program, that is what runs, and the work is an answer about it."""
        self.saved = saved
        self.files = ProgramFiles(notebook, saved, setup.get("files", {}))
        self.state = "idle"  # a reply's state, or "running"
        self.result: Result = {"state": "done"}  # what is on show
        self.notice: Words = ""
        self.printed = ""
        self.display: Display | None = None
        self.figures: dict[int, Figure] = {}
        self.formulas: dict[str, FormulaLine] = {}  # by the line of the output
        self.progress: float | None = None  # of the libraries that the program is waiting for
        self.walk: Walk | None = None
        self.request: Request | None = None  # that began what is on show
        self.uses_input = self.uses_files = self.uses_sound = False
        self.is_paused = False
        self.is_unasked = False  # it started by itself, and the reader has not touched it
        self.extras: set[str] = set()  # offers that are always there
        self._notebook = notebook
        self._setup = setup
        self._tried = ""  # the work as it was then
        self._tried_modules: object = None
        self._verdict: Result | None = None  # whose run is being stepped through
        self._language = language
        self._hints = hints
        self._answers: list[str] = []

    @property
    def work(self) -> Work:
        return self.saved.work

    @property
    def code(self) -> str:
        return str(self._setup.get("program", self.work.code))

    @property
    def is_active(self) -> bool:
        """Is its program still in the worker?"""
        return self.state in BUSY or "panel" in self.result

    @property
    def shows_a_check(self) -> bool:
        return bool(self.request and self.request["do"] == "check" and not self.is_active)

    @property
    def is_ready_for_ticks(self) -> bool:
        """A program in a loop of its own is live too, but fetches its events itself."""
        return self.state == "live" and "display" in self.result

    @property
    def is_changed(self) -> bool:
        """Has the code changed since what is on show began?"""
        now = self.work.code, self._modules
        return bool(self.request and (self._tried, self._tried_modules) != now)

    @property
    def _modules(self) -> object:
        """As the pupil has written them."""
        files = self.files.saved.work.files
        return [(f.name, f.shared) for f in files if f.shared and f.name.endswith(".py")]

    @property
    def _error_in(self) -> dict[str, InFile]:
        """By file, with "" for the main one. The last is where it happened."""
        return {"": self.result, **dict(self.result.get("modules", []))}

    @property
    def fix(self) -> tuple[str, str] | None:
        """Give a file, and its code as it would be when mended."""
        file, error = [*self._error_in.items()][-1]
        return (file, error["fix"]) if "fix" in error and not self.is_changed else None

    def lit_lines(self) -> dict[str, LitLine]:
        """By file, with "" for the main one. The last is the one to look at."""
        if self.walk and ((step := self.walk.step)["line"] or "in_module" in step):
            places = [("", step["line"]), *filter(None, [step.get("in_module")])]
            return {file: LitLine(line, "k-step-line") for file, line in places}
        lit = {}
        for file, error in () if self.is_changed else self._error_in.items():
            for number, _ in error.get("lines", [])[-1:]:
                line, *columns = error.get("place", (0, 0, -1))
                lit[file] = LitLine(number, "k-error-line", *(columns if line == number else ()))
        return lit

    @property
    def wants(self) -> list[str]:
        return self.display["wants"] if self.display else []

    @property
    def offers_answer(self) -> bool:
        return self.work.passed or self.work.saw_answer

    def offers(self) -> set[str]:
        """Those of the buttons that come and go, which are there now."""
        result, same = self.result, not self.is_changed
        offered = {
            "undo-reset": self.work.replaced,
            "solution": self.work.solution,
            "fix": self.fix,
            "step-case": "replay" in result and same and not (self.walk or _never_ran(result)),
            "order": "help" in self._setup and self.work.fails >= FAILS_BEFORE_HELP,
            **dict.fromkeys(("run", "step"), self.work.fails or self.work.passed),
            "hint": self.work.fails and not self.offers_answer,
            "longer": result.get("timed_out") and self.request and "seconds" not in self.request,
            "end-input": self.state == "waiting" and "asks" in result and result["asks"]["may_end"],
            "again": self.is_active and not same,
            "pause": self.is_ready_for_ticks and same and not self.is_paused,
            **dict.fromkeys(("next-frame", "go-on"), self.is_paused),
            "save-picture": self.display,
        }
        return {action for action, there in offered.items() if there} | self.extras

    def begin(self, action: str) -> Request | None:
        """The request that a button starts, if any."""
        if self._setup.get("is_test"):  # it has no buttons, but there are keys too
            return None
        before, result, same = self.request, self.result, not self.is_changed
        request: Request = {
            "do": _ACTIONS.get(action) or (before["do"] if before else "run"),
            "language": self._language,
            "code": self.code,
            "input": self._setup.get("input") or self.work.input,
        }
        if action == "longer":
            request["seconds"] = limits.LONGER_SECONDS
        if request["do"] == "play":
            request["play"] = self._setup["play"]
        elif action == "step-case":
            request["scripts"] = [result["replay"]]
            request["forbidden"] = self._setup.get("forbidden", [])
        elif action == "step" and same and before and before["do"] == "run":
            request["answers"] = self._answers  # so that it is that very run
        self.clear()
        self._verdict = result if action == "step-case" else None
        self._tried, self._tried_modules = self.work.code, self._modules
        self.request, self._answers = request, list(request.get("answers", []))
        if len(request["code"]) > limits.CODE_CHARACTERS:
            self.finish({"state": "error", "message": limits.TOO_LONG})
            return None
        self.state = "running"
        self.result = {"state": "done", "message": Text("Starting Python …")}
        return request

    def loading(self, progress: float) -> None:
        self.progress = progress
        self.result = {"state": "done", "message": Text("Loading what the program imports …")}

    def started(self) -> None:
        self.progress = None
        self.result = {"state": "done", "message": Text("Running …")}

    def write(self, text: str) -> None:
        self.printed = with_change(self.printed, text)

    def take(self, note: Note) -> None:
        if note.get("diverged"):
            self.printed = ""
            self.notice = Text(
                "This browser runs the program again for each answer, and this time it came out"
                " differently. The output is from the new run."
            )
        self.display = note.get("display", self.display)
        self._take_news(note)
        if (figure := note.get("figure")) and 0 <= figure["number"] < limits.FIGURES:
            self.figures[figure["number"]] = figure
        if "asks" in note:
            self.uses_input = True
            self.state, self.result = "waiting", {"state": "waiting", "asks": note["asks"]}
        elif self.state == "running" and note.get("listening") and self.wants:
            self.state, self.result = "live", {"state": "live"}

    def _take_news(self, news: News) -> None:
        self.notice = news.get("notice", self.notice)
        self.uses_sound |= "sounds" in news
        for line in news.get("formulas", [])[: limits.FORMULA_LINES - len(self.formulas)]:
            self.formulas["".join(text for text, _ in line)] = line

    def pause(self, is_paused: bool) -> None:
        self.is_paused = is_paused and self.state == "live"
        if not is_paused:
            self.walk = None

    def answer(self, text: str) -> Request | None:
        """The run to repeat, or None if the program is really waiting and need only be told."""
        digest = self.result.get("digest")
        self._answers.append(text)
        self.state = "running"
        self.started()
        if digest is None or self.request is None:
            return None
        return {**self.request, "answers": self._answers, "digest": digest}

    def finish(self, result: Result) -> None:
        request, tried = self.request, self._tried
        assert request
        if request["do"] != "play":
            result.pop("panel", None)
        if result["state"] == "passed" or result.get("is_handed_in"):
            self.saved.change(lambda work: work.passed_with(tried))
        elif request["do"] == "check" and result["state"] != "stopped" and "alert" not in result:
            self.saved.change(lambda work: work.failed(tried))
        was_live = self.state == "live"
        self.state, self.result = result["state"], result
        self.uses_input |= "asks" in result or result.get("needs_input", False)
        self.uses_files |= result.get("needs_files", False)
        self._take_news(result)
        self.printed = result.get("printed", self.printed)
        self.display = result.get("display", self.display)
        is_first_step = request["do"] == "step" and not was_live
        self.is_paused = self.state == "live" and (self.is_paused or is_first_step)
        if self.state == "live" and not self.is_paused:  # the reader has played on in the meantime
            result.pop("trace", None)
        if "trace" in result and result["trace"]["steps"]:
            self.walk = Walk(result.pop("trace"))
            if verdict := self._verdict:  # it stays in sight
                self.state, self.result = verdict["state"], verdict
                if "parts_at" in verdict:
                    self.walk.go_to_output(verdict["parts_at"])
        self.code_changed()

    def say_events_are_lost(self) -> None:
        message = Text(
            "In this browser, a program gets no keys or clicks while a loop is running."
            " Put one round of the loop in a function, and repeat it with ontimer."
        )
        self.result = {"state": "done", "message": message}

    def stop(self) -> None:
        if self.state in BUSY:
            self.state, self.result = "stopped", {"state": "done", "message": Text("Stopped.")}
        self.result.pop("panel", None)
        self.is_paused = False

    def clear(self, message: Words = "") -> None:
        self.state, self.result = "idle", {"state": "done", "message": message}
        self.notice = self.printed = ""
        self.display = self.walk = self.request = self.progress = None
        self.figures, self.formulas, self.is_paused = {}, {}, False

    def switch_to(self, saved: SavedCode) -> None:
        self.saved, self.files = saved, ProgramFiles(self._notebook, saved, self.files.given)
        self.uses_files = self.uses_sound = False
        self.clear()

    def code_changed(self) -> None:
        """Praise, and steps through numbered lines, hold only for the very code that was tried."""
        if self.is_changed and (self.state == "passed" or self.walk or "program" in self._setup):
            self.clear()

    def show_hint(self) -> None:
        """The next one, and after the last the model answer."""

        def more(work: Work) -> Work:
            if work.hints < self._hints:
                return work._replace(hints=work.hints + 1)
            return work._replace(saw_answer=work.saw_answer or not work.passed)

        self.saved.change(more)

    def mend(self) -> None:
        if fix := self.fix:
            if fix[0]:
                self.files.edit(fix[0], b"", fix[1].encode(errors="replace"))
            else:
                self.saved.edit(fix[1])
            self.clear(Text("The code is mended. Try it again."))


def _never_ran(result: Result) -> bool:
    """Code that Python cannot read has no steps."""
    return result.get("error", "").startswith(("SyntaxError", "IndentationError", "TabError"))


_ACTIONS: dict[str, Action] = {
    "run": "run",
    "check": "check",
    "play": "play",
    "step": "step",
    "step-case": "step",
}
