"""From a teacher's answer to the checks of an exercise in writing code."""

import re
from collections.abc import Sequence
from typing import Any

from kvadrater.exercises import plotting
from kvadrater.exercises.cases import Check, uses_chance, value_of
from kvadrater.exercises.making.draft import (
    CheckRow,
    Draft,
    Made,
    OutputPiece,
    as_run,
    inputs_in,
    lines_in,
    number_in,
    require_lines,
)
from kvadrater.exercises.making.examples import printed_examples, value_examples
from kvadrater.exercises.making.expected_values import (
    Finding,
    probe,
    probe_output,
    probe_plot,
    probe_range,
)
from kvadrater.exercises.output.results import CAPITALS, Proposal, proposed
from kvadrater.exercises.output.rule import Expected
from kvadrater.runner.messages import Ask
from kvadrater.text.words import Impossible, Text, Words


async def made_from(draft: Draft, earlier: dict[str, Any], ask: Ask, most: int) -> Made:
    own = {"calls": draft.calls, "range": draft.calls, "output": draft.runs}.get(draft.by, "")
    kept = lines_in(draft.kept) if draft.by in ("calls", "output") else []
    require_lines(Text("Calls to check"), len(lines_in(own) + kept), most)
    answer = draft.answer if draft.answer.strip() else ""
    found = await _findings(draft, kept, ask) if answer else _as_last_time(draft, earlier, kept)
    visible = len(found) - len(kept)
    rows = [_row(finding, at >= visible) for at, finding in enumerate(found)]
    if any(row.trouble for row in rows):
        return Made(None, rows)
    checks, options = (
        [finding.check for finding in found],
        _options(draft, earlier) if found else {},
    )
    notes: list[Words] = [finding.note for finding in found if finding.note]
    notes += [_NO_CHECKS] if not visible else [] if answer else [_FROM_THE_LINK]
    made = Made({}, rows, notes, answer=answer if found else "")
    if draft.by == "output" and found:
        runs = [Expected(c.input, c.value, c.results, **_leniencies(options)) for c in checks]
        if not answer:
            options |= {"capitals": True} if earlier.get("capitals") and not draft.exactly else {}
        elif not draft.exactly:
            proposals = proposed(runs, draft.words, answer, lines_in(draft.flipped))
            runs, made = [one.run for one in proposals], _lit(made, proposals)
            checks = [
                c._replace(results=tuple(r.results or ()))
                for c, r in zip(checks, runs, strict=True)
            ]
            options |= {"capitals": True} if runs[0].capitals else {}
        made = made._replace(examples=printed_examples(runs[0]) if answer else [])
    elif options.get("within"):
        made = made._replace(examples=value_examples(checks[0], options["within"]))
    if not options.get("within") and any(
        re.search(r"\d\.\d{7}", check.value) for check in checks if check.call != plotting.CALL
    ):
        made = made._replace(notes=[*made.notes, _MANY_DECIMALS])
    if visible and all(check.value == "None" for check in checks[:visible]):
        made = made._replace(
            warnings=[Text("Every call gives None. Does your answer lack a return?")]
        )
    setup, whole = (
        {"checks": [c.packed() for c in checks[:n]], **options} for n in (visible, None)
    )
    return made._replace(setup=setup, whole=whole if kept else None)


def _options(draft: Draft, earlier: dict[str, Any]) -> dict[str, Any]:
    has_tolerance = draft.by in ("calls", "output") and draft.within.strip()
    is_random = uses_chance(draft.answer) if draft.answer.strip() else earlier.get("chance", False)
    options = {
        "within": abs(number_in(draft.within)) if has_tolerance else 0,
        "exactly": draft.by == "output" and bool(draft.exactly),
        "chance": draft.by == "range" and not draft.any_way and is_random,
    }
    return {name: value for name, value in options.items() if value}


def _leniencies(options: dict[str, Any]) -> dict[str, Any]:
    return {"exactly": options.get("exactly", False), "within": options.get("within", 0)}


def _lit(made: Made, proposals: Sequence[Proposal]) -> Made:
    """Show which pieces of each output count."""
    rows = [
        row._replace(pieces=_pieces(one)) for row, one in zip(made.rows, proposals, strict=True)
    ]
    results = [text for one in proposals for text in one.run.results or ()]
    capitals = {CAPITALS: (Text("Capital letters count"), proposals[0].run.capitals)}
    nothing = Text("Nothing is lit, so any program that prints something passes.")
    return made._replace(
        rows=rows,
        switches=capitals if any(map(str.isalpha, results)) else {},
        warnings=[] if results else [nothing],
    )


def _pieces(proposal: Proposal) -> list[OutputPiece]:
    output, lit, at = proposal.run.output, proposal.run.lit(), 0
    pieces: list[OutputPiece] = []
    for token, role in proposal.roles:
        pieces += (
            OutputPiece(output[at : token.start]),
            OutputPiece(token.text, role, token.start in lit),
        )
        at = token.start + len(token.text)
    return pieces


def _row(finding: Finding, is_kept: bool) -> CheckRow:
    check = finding.check
    tried: Words = check.call or as_run(check.input) or Text("a run")
    expected: Words = check.value.rstrip("\n")
    if check.call == plotting.CALL:
        tried, expected = Text("a run"), plotting.told(value_of(check.value))
    if check.between:
        expected = Text(
            "a number from {low} to {high}", low=check.between[0], high=check.between[1]
        )
    tried = Text("{check} (kept back)", check=tried) if is_kept else tried
    return CheckRow(tried, expected, finding.trouble)


async def _findings(draft: Draft, kept: list[str], ask: Ask) -> list[Finding]:
    """Those that are kept back come last."""
    calls = lines_in(draft.calls)
    if draft.by == "plot":
        return [await probe_plot(ask, draft.answer)]
    if draft.by == "range":
        low, high = sorted([number_in(draft.low), number_in(draft.high)])
        return await probe_range(ask, draft.answer, calls, (low, high))
    if draft.by == "output":
        inputs = [*(inputs_in(draft.runs) or [""]), *inputs_in(draft.kept)]
        return await probe_output(ask, draft.answer, inputs)
    return await probe(ask, draft.answer, calls + kept) if calls + kept else []


def _as_last_time(draft: Draft, earlier: dict[str, Any], kept: list[str]) -> list[Finding]:
    """Without the answer, the values of the last link still serve."""
    known = [Finding(Check(*fields)) for fields in earlier.get("checks", [])]
    if draft.by == "calls":
        by_call = {finding.check.call: finding for finding in known}
        calls = lines_in(draft.calls) + kept
        missing = next((call for call in calls if call not in by_call), None)
        if missing is None:
            return [by_call[call] for call in calls]
    else:
        was, missing = fields_of(earlier), "…"
        uses = {"output": ["runs"], "range": ["calls", "low", "high"]}.get(draft.by, [])
        is_the_same = all(inputs_in(was[name]) == inputs_in(getattr(draft, name)) for name in uses)
        if known and was["by"] == draft.by and is_the_same and not kept:
            return known
    raise Impossible(Text("Write your answer, so that we can work out {call}.", call=missing[:60]))


def fields_of(setup: dict[str, Any]) -> dict[str, str]:
    checks = [Check(*fields) for fields in setup.get("checks", [])]
    is_plot = any(check.call == plotting.CALL for check in checks)
    is_output = any(not check.call for check in checks)
    ranges = {check.between for check in checks}
    between = ranges.pop() if len(ranges) == 1 else None
    calls = [
        f"{c.between[0]} < {c.call} < {c.between[1]}" if c.between and not between else c.call
        for c in checks
        if c.call and not is_plot
    ]
    return {
        "start": setup.get("start", ""),
        "by": "plot" if is_plot else "range" if between else "output" if is_output else "calls",
        "calls": "\n".join(calls),
        "runs": "\n".join(as_run(check.input) for check in checks if check.input),
        "within": str(setup.get("within", "")),
        "exactly": "on" * setup.get("exactly", False),
        "low": str(between[0]) if between else "",
        "high": str(between[1]) if between else "",
    }


_NO_CHECKS = Text("There are no calls to check, so pupils get no Check button and no tick.")
_MANY_DECIMALS = Text(
    "A result has many decimals, so pupils who round will fail. To let them pass, say how far off a"
    " number may be."
)
_FROM_THE_LINK = Text("There is no answer here, so the values are those of the last link.")
