"""From an exercise's link back to a draft."""

import json

from kvadrater.classroom.drafts import Draft, Drafts
from kvadrater.classroom.task import Task
from kvadrater.exercises import plotting
from kvadrater.exercises.kinds.write import Check


def reopen(drafts: Drafts[Draft], task: Task) -> None:
    """Its answer comes from a draft of it, if there is one here."""
    opened = _draft_of(task)
    relatives = {key: d for key, d in drafts.all().items() if d.family == task.family}
    for key, draft in relatives.items():
        if _for_pupils(draft) == _for_pupils(opened):
            drafts.show(key)
            drafts.edit(link=opened.link)
            return
    known = next((draft for draft in relatives.values() if draft.answer), opened)
    drafts.add(opened._replace(answer=known.answer, kept=known.kept))


def _draft_of(task: Task) -> Draft:
    checks, more = [Check(*check) for check in task.checks], task.more
    between = next((check.between for check in checks if check.between), None)
    is_output = any(not check.call for check in checks)
    is_plot = any(check.call == plotting.CALL for check in checks)
    advice = more.get("advice", [])
    choices = [
        f"{'* ' * (number == more['right'])}{choice} | {words}".rstrip(" |")
        for number, (choice, words) in enumerate(
            zip(more.get("choices", []), advice, strict=False), 1
        )
    ]
    is_bug = task.kind == "choose" and not choices
    return Draft(
        task.family,
        task.title,
        task.words,
        more.get("program", task.start),
        calls="\n".join(check.call for check in checks if check.call and not is_plot),
        hints="\n".join(task.hints),
        link=task.payload(),
        kind="bug" if is_bug else task.kind,
        by="plot" if is_plot else "range" if between else "output" if is_output else "calls",
        runs="\n".join(check.input.replace("\n", "; ") for check in checks if check.input),
        within=str(more.get("within", "")),
        exactly="on" * more.get("exactly", False),
        low=str(between[0]) if between else "",
        high=str(between[1]) if between else "",
        choices="\n".join(choices),
        line=str(more["right"]) if is_bug else "",
        model=task.model,
        files=json.dumps(more["files"]) if "files" in more else "",
    )


def _for_pupils(draft: Draft) -> list[list[str]]:
    texts = (
        draft.title,
        draft.words,
        draft.hints,
        draft.calls,
        draft.runs,
        draft.choices,
        draft.files,
    )
    return [draft.start.strip("\n").split("\n"), *(text.split() for text in texts)]
