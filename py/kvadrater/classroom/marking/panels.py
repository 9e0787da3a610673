"""The HTML of what a teacher seldom needs: who is who, points, and what has been removed."""

from collections.abc import Mapping, Sequence

from kvadrater.classroom.marking.fields import heading
from kvadrater.classroom.marking.sheet import PupilRow, Sheet, date_of
from kvadrater.classroom.term.pupils import Doubt, Pupil
from kvadrater.classroom.term.school_class import SchoolClass
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.text.words import Text, Words, decimal

NAMELESS = Text("Class with no name")


def unused_html(files: Sequence[tuple[str, Text]], write: Writer) -> Html:
    lines = [
        write("tr", write("th", name, scope="row"), write("td", why), data_unused=name)
        for name, why in files
    ]
    caption = write("caption", Text("These files were not used"))
    return write("table", caption, write("tbody", *lines), class_="k-reasons") if lines else Html()


def doubts_html(doubts: Sequence[Doubt], write: Writer) -> Html:
    lines = []
    for pupil, candidates in doubts:
        same = [_button(write, one.name, "join", one.id) for one in candidates]
        other = _button(write, Text("Another pupil"), "join", pupil.id)
        question = write("b", Text("Who is “{name}”?", name=pupil.name))
        lines.append(write("li", question, *same, other, data_doubt=pupil.id))
    return joined(lines)


def unconfirmed_html(rows: Sequence[PupilRow], write: Writer) -> Html:
    lines = []
    for row in rows:
        question = Text("“{name}” has handed in from two computers.", name=row.pupil.name)
        latest = [*row.hand_ins.values()][-1].sender
        same = _button(write, Text("It is the same pupil"), "join", row.pupil.id)
        other = _button(write, Text("The last one is another pupil"), "part", latest)
        lines.append(write("li", write("b", question), same, other, data_doubt=row.pupil.id))
    return joined(lines)


def identity_html(
    school_class: SchoolClass, pupil: Pupil, pupils: Sequence[Pupil], write: Writer
) -> Html:
    """Write where a pupil's hand-ins have come from, and the ways to join and part."""
    senders, entries, lines = school_class.senders(), school_class.entries().values(), []
    for key in pupil.senders if len(pupil.senders) + pupil.is_listed > 1 else ():
        when = date_of(max(entry.time for entry in entries if entry.sender == key))
        words = write(
            "span", Text("As “{name}”", name=senders[key].name), " ", write("small", when)
        )
        lines.append(write("li", words, _button(write, Text("This is another pupil"), "part", key)))
    others = [one for one in pupils if one != pupil and not (one.is_listed and pupil.is_listed)]
    options = [write("option", one.name, value=one.id) for one in others]
    label = Text("The same pupil as")
    menu = write(
        "select", write("option", label, " …", value=""), *options, data_same=True, aria_label=label
    )
    inside = [write("ul", *lines, class_="k-letters"), menu if options else ""]
    return write("details", write("summary", Text("Join or part")), *inside, data_doubt=pupil.id)


def terms_html(sheet: Sheet, write: Writer) -> Html:
    """Write the form for this class's deadline and points."""
    date = write("input", type="date", value=sheet.deadline, max="9999-12-31", data_deadline=True)
    tick = write("input", type="checkbox", checked=sheet.has_points, data_has_points=True)
    lines = []
    for column in sheet.columns if sheet.has_points else ():
        most = write.say(decimal(sheet.most_points(column)))
        field = write("input", value=most, inputmode="decimal", data_most=column.id)
        lines.append(write("li", write("label", write("span", heading(column)), field)))
    return write(
        "div",
        write("div", write("label", Text("Last day to hand in"), date), class_="k-field k-short"),
        write("label", tick, Text("Give points"), class_="k-tick"),
        write("ul", *lines, class_="k-letters"),
        write("p", class_="k-alert", role="alert", hidden=True),
        class_="k-terms-form",
    )


def removed_html(
    classes: Mapping[str, str], school_class: SchoolClass | None, write: Writer
) -> Html:
    back, lines = Text("Bring it back"), []
    for id, name in classes.items():
        erase = _button(write, Text("Save it to a file, and erase it"), "erase", id)
        lines.append(
            write("li", write("b", name or NAMELESS), _button(write, back, "class-back", id), erase)
        )
    for id, removal in reversed((school_class.removals() if school_class else {}).items()):
        lines.append(write("li", write("b", removal.about), _button(write, back, "back", id)))
    return (
        write("ul", *lines, class_="k-letters")
        if lines
        else write("p", Text("Nothing is removed."))
    )


def _button(write: Writer, words: Words, action: str, value: str) -> Html:
    return write("button", words, type="button", data_table=action, value=value)
