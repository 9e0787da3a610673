"""A site's pages in one language, read before any is built: what stands where."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from mkdocs.exceptions import PluginError

from kvadrater.exercises.build.bank import BankFiles
from kvadrater.exercises.build.exercise_folder import ExerciseFolder
from kvadrater.exercises.build.trials import report_on
from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.kinds.order import right_answer
from kvadrater.exercises.tasks.fields import parts_of
from kvadrater.plugin.scanning import Directive, scan

# The lines whose page other pages link to.
DESTINATIONS = ("playground", "challenge", "worksheets", "class", "homework", "practice")
_OPTIONS = {"run": [], "predict": ["input"], "trace": ["input", "variables"], "order": ["input"]}
_NAME = re.compile(r"(?!(?:scratch|shared|practice)$|(?:own|program)-)[\w-]{1,80}")


class BadLine(PluginError):
    """An author's mistake. The message names the page, the line and the cause."""


class Source(NamedTuple):
    """A page as its author wrote it."""

    name: str  # such as "lessons/magic", in every language
    path: str = ""  # under the folder of pages
    url: str = ""  # from the site's root
    markdown: str = ""
    meta: Mapping[str, Any] = {}
    lines_above: int = 0  # which its meta takes

    @property
    def title(self) -> str:
        heading = re.search(r"(?m)^# +([^{\n]*)", self.markdown)
        return str(self.meta.get("title") or (heading[1].strip() if heading else self.name))

    def lines(self) -> list[Directive]:
        return list(scan(re.sub(r"(?s)<!--.*?-->", _blanked, self.markdown).split("\n")))

    @contextmanager
    def blaming(self, line: Directive) -> Iterator[None]:
        try:
            yield
        except (ValueError, ImportError) as error:
            place = f"{self.path}:{line.number + self.lines_above}"
            raise BadLine(f"{place}: '{line.written}': {error}") from error


def _blanked(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


class Course:
    def __init__(
        self, pages: Sequence[Source], language: str, library: ExerciseFolder, programs: Path
    ) -> None:
        """The pages come in the order of the site's navigation."""
        self.language = language
        self.library = library
        self.programs = programs
        self.parts_left_out: set[str] = set()  # of the runtime's libraries
        self._lines = [(page, page.lines()) for page in pages]
        self.addresses = self._addresses()
        self._require_names_apart()

    @cached_property
    def bank(self) -> BankFiles:
        try:
            return BankFiles(self.library)
        except ValueError as error:
            raise PluginError(str(error)) from error

    def lessons(self) -> list[tuple[Source, list[Exercise]]]:
        """List the pages that have exercises."""
        found = []
        for page, lines in self._lines:
            exercises = []
            for line in filter(is_exercise, lines):
                with page.blaming(line):
                    exercises.append(self.exercise(page, line))
            found += [(page, exercises)] * bool(exercises)
        return found

    def marked_by(self) -> dict[str, object]:
        """Give what decides the mark of each exercise in reading, if there is a class's table."""
        lessons = self.lessons() if "class" in self.addresses else []
        return {
            exercise.name: [
                re.sub("#.*", "", exercise.part.setup.get("program", "")).split(),
                *map(exercise.part.setup.get, ("input", "lines", "columns", "right", "answer")),
            ]
            for _, exercises in lessons
            for exercise in (part for whole in exercises for part in whole.each_part())
            if exercise.part.kind not in ("write", "explain")
        }

    def trial_reports(self) -> Iterator[str]:
        """Give a line for each wrong answer that would pass, and each right one that would fail."""
        for page, exercises in self.lessons():
            for exercise in exercises:
                for part, fields in self._with_fields(exercise):
                    yield from (
                        f"{page.path}: {part.id}: {x}" for x in report_on(part.part, fields)
                    )
        try:
            yield from self.bank.trial_reports()
        except ValueError as error:
            raise PluginError(str(error)) from error

    def _with_fields(self, exercise: Exercise) -> Iterator[tuple[Exercise, Mapping[str, Any]]]:
        return zip(exercise.each_part(), parts_of(self.library.fields[exercise.id]), strict=True)

    def catalogue(self) -> bytes:
        """Write the exercises for classroom/page/catalogue.py, if any page can ask for them."""
        if not {"class", "homework"} & self.addresses.keys():
            return b""
        labelled = []
        for page, exercises in self.lessons():
            parts = [pair for exercise in exercises for pair in self._with_fields(exercise)]
            answers = {p.name: right_answer(f["answer"]) for p, f in parts if f["kind"] == "order"}
            labelled.append((page.title.partition(": ")[0], page.url, exercises, answers))
        return json.dumps(labelled, ensure_ascii=False).encode()

    def exercise(self, page: Source, line: Directive) -> Exercise:
        if line.code is None:
            if len(line.rest.split()) != 1:
                raise ValueError("name one exercise")
            return self.library.load(line.rest)
        fields: dict[str, Any] = {"kind": line.name, **fence_options(line)}
        fields["answer" if line.name == "order" else "program"] = line.code
        if "input" in fields:
            fields["input"] = fields["input"].replace("\\n", "\n")
        if "variables" in fields:
            fields["variables"] = fields["variables"].replace(",", " ").split()
        return self.library.from_fields(name_of(page, line), fields)

    def _addresses(self) -> dict[str, str]:
        """A puzzle's links lead to the page that is named after it, or else to the first."""
        found: dict[str, str] = {}
        for page, lines in self._lines:
            games = [line.rest.partition(" ")[0] for line in lines if line.name == "puzzle"]
            has_options = any(line.name == "options" for line in lines)
            for role in (line.name for line in lines if line.name in DESTINATIONS):
                found.setdefault(role, page.url)
            for kind in games[:1]:  # only the first follows the page's link
                if f"puzzle-{kind}" not in found or page.name == f"play/{kind}" or has_options:
                    found[f"puzzle-{kind}"] = page.url
        return found

    def _require_names_apart(self) -> None:
        """A name is the key of readers' work, so two cards with one name would share it."""
        taken: dict[str, tuple[str, str | None]] = {}
        for page, lines in self._lines:
            for line in lines:
                if line.code is not None or line.name == "exercise":
                    with page.blaming(line):
                        name = name_of(page, line)
                        path, code = taken.get(name, ("", line.code))
                        if code != line.code or (path == page.path and f"={name}" in _bare(line)):
                            raise ValueError(f"another card in {path} has the name {name}")
                        taken[name] = page.path, line.code


def require_marked_alike(languages: Iterable[Mapping[str, object]]) -> None:
    """The table marks by its own page's language, and a pupil may have used another."""
    first: dict[str, object] = {}
    for name, essence in (item for marked_by in languages for item in marked_by.items()):
        if first.setdefault(name, essence) != essence:
            raise PluginError(
                f"The exercise {name} is not the same in each language, so the class's table could"
                " fail a right answer. Translate only its comments, or give each its own name."
            )


def _bare(line: Directive) -> str:
    return re.sub("[\"']", "", line.rest)


def is_exercise(line: Directive) -> bool:
    return line.name == "exercise" if line.code is None else line.name != "run"


def fence_options(line: Directive) -> dict[str, str]:
    options, known = line.options(), ["name", "title", *["task"] * (line.name != "run")]
    require_among("option", options, known + _OPTIONS[line.name])
    if not line.length:
        raise ValueError("the fence is not closed")
    return options


def name_of(page: Source, line: Directive) -> str:
    """A fence with no name gets one from its code, so that no other card gets its work."""
    if line.code is None:
        return line.rest
    own = f"{line.name}-{crc32(f'{page.name} {line.code}'.encode()):08x}"
    if not _NAME.fullmatch(name := fence_options(line).get("name", own)):
        raise ValueError(
            "a name has only letters, digits and hyphens, is not scratch, shared or practice,"
            " and does not begin with own- or program-"
        )
    return name


def require_among(what: str, given: Iterable[str], known: Sequence[str]) -> None:
    for name in given:
        if name not in known:
            raise ValueError(f"there is no {what} {name}, only {', '.join(known)}")
