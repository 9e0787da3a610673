"""From an author's fields to an exercise. The build does this, and so does a page that draws."""

from collections.abc import Mapping
from string import ascii_lowercase
from typing import Any

from kvadrater.cards.markdown import as_code
from kvadrater.exercises import reading
from kvadrater.exercises.exercise import Exercise, Part, kind_named
from kvadrater.exercises.tasks.figures import TaskFigure, figure_in
from kvadrater.runner.messages import Ask, Request
from kvadrater.text.languages import translate
from kvadrater.text.words import Impossible, Text

Fields = Mapping[str, Any]


def parts_of(fields: Fields) -> list[Fields]:
    return list(fields.get("parts") or [fields])


async def exercise_of(name: str, fields: Fields, language: str, ask: Ask) -> Exercise:
    """Raise Impossible, with the reason, if pupils could not use it."""
    parts: list[Part] = []
    ask = reading.always_with(ask, {"files": fields.get("files", {}), "language": language})
    for letter, own in zip(ascii_lowercase, parts_of(fields), strict=False):
        mistakes = [pair for pair in own.get("mistakes", []) if pair[1]]
        more = {"mistakes": mistakes, "is_proved": fields.get("is_proved")}
        setup = await kind_named(own["kind"]).prepare({**own, **more}, ask)
        setup |= {"files": fields["files"]} if fields.get("files") else {}
        code = as_code(own["answer"]) if own["kind"] == "write" else ""
        model = "\n\n".join(filter(None, [own.get("model", "").strip(), code]))
        words = own.get("task", ""), tuple(own.get("hints", [])), model
        parts.append(Part(own["kind"], setup, letter * bool(parts), *words))
    figure = fields.get("figure")
    figure = await drawn_by(figure, ask) if isinstance(figure, str) else figure
    title = fields.get("title") or translate(kind_named(parts[0].kind).TITLE, language)
    story = Exercise(name, title, (), fields.get("task", "") * ("parts" in fields), figure=figure)
    return with_parts(story, parts, fields.get("program", ""))


def with_parts(story: Exercise, parts: list[Part], program: str) -> Exercise:
    """A lone part's words are the exercise's own."""
    if len(parts) > 1:
        return story._replace(parts=tuple(parts), program=program.strip("\n"))
    kind, setup, id, question, hints, model = parts[0]
    text = "\n\n".join(filter(None, [story.text, question]))
    return story._replace(parts=(Part(kind, setup, id),), text=text, hints=hints, model=model)


async def drawn_by(code: str, ask: Ask) -> TaskFigure | None:
    if not code.strip():
        return None
    request: Request = {"do": "check", "code": code, "scripts": [{"acts": [("look",)]}]}
    reply = await ask({**request, "shows": True})
    seen = [one for run in reply.get("observed", []) for one in run if "explanation" in one]
    if seen or reply["state"] != "done":
        why = reply.get("alert") or reading.explained(seen[0]["explanation"] if seen else reply)
        raise Impossible(Text("The figure's code does not run. {why}", why=why))
    return figure_in(reply)
