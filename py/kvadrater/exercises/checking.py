"""The verdict on a program, in words."""

from collections.abc import Awaitable, Callable, Sequence
from typing import cast

from kvadrater.cards.result import Fact, Result
from kvadrater.exercises import plotting
from kvadrater.exercises.advice import split_advice
from kvadrater.exercises.case_runner import CaseResult, CaseRunner
from kvadrater.exercises.cases import Case, said, uses_chance
from kvadrater.exercises.comparison import alike, plain, shown
from kvadrater.exercises.output.tokens import tokens_in, values_in, without_questions
from kvadrater.runner.errors import MISSING_RETURN
from kvadrater.runner.messages import Ask, Observation, Request, Script
from kvadrater.text.typed import clipped
from kvadrater.text.words import Text, Words, sentences


async def check(
    ask: Ask,
    request: Request,
    cases: Sequence[Case],
    advice: Callable[[], Awaitable[str]],
) -> Result:
    """Try the request's code. If it shows, the result has the screen as the check left it."""
    language, shows = request["language"], request.pop("shows", False)
    outcomes = await CaseRunner(ask, request).outcomes(cases)
    wrong = next((outcome for outcome in outcomes if not outcome.is_right), None)
    result: Result = {"state": "passed", "message": Text("Well done! Every case is right.")}
    script: Script = {}
    if wrong:
        script = {**wrong.script, "acts": wrong.script.get("acts", [])[: wrong.acts]}
        words, card = split_advice(await advice())
        result = _verdict(wrong, words, language)
        if card:
            result["see"] = card
        result["printed"] = "" if wrong.case.input is not None else wrong.printed
        if wrong.case.call == plotting.CALL:  # the steps that matter are the program's own
            result["replay"] = {}
        elif not wrong.case.plays:
            result["replay"] = {**script, "hides_prompts": False}
    elif any(case.needs_chance for case in cases) and not uses_chance(request["code"]):
        no_chance = Text("Not yet. The number must come from a simulation, with random numbers.")
        result = {"state": "failed", "message": no_chance}
    if shows and any(case.plays or case.call == plotting.CALL for case in cases):
        reply = await ask({**request, "do": "check", "scripts": [script], "shows": True})
        if "display" in reply:
            result["display"] = reply["display"]
    return result


def failure(seen: Observation) -> Result:
    return cast(Result, {**seen.get("explanation", {}), "state": "error"})


def told(case: Case, language: str) -> list[Fact]:
    """Say what a case tries, and what it expects."""
    expected: Fact = Text("Expected"), said(case.expected, language)
    if case.plays:
        return [(Text("We tried"), said(case.steps, language)), expected]
    if case.input is not None:
        facts: list[Fact] = [(Text("We typed"), case.input)] if case.input else []
        return [*facts, expected, *_what_counts(case)]
    if case.call == plotting.CALL:
        return [expected]
    call = Text("Call"), case.call.strip()
    return [call] if case.is_refusal else [call, expected]


def _what_counts(case: Case) -> list[Fact]:
    """Name the results, if the output has wording too."""
    run = case.printed
    if not run or run.exactly or not run.results:
        return []
    has_wording = len(run.results) < sum(token.kind != "sign" for token in tokens_in(run.output))
    return [(Text("What counts"), clipped("  ".join(run.results)))] * has_wording


def _nearly(got: Sequence[float | str], wanted: Sequence[float | str]) -> Words:
    """Name the cause, if the numbers are the right ones but for their order or their rounding."""
    if len(got) != len(wanted) or alike(got, wanted) or not all(map(_is_ordinary, [*got, *wanted])):
        return ""
    if alike(sorted(got), sorted(wanted)):
        return Text("The numbers are right, but they must come in another order.")
    pairs = [(float(a), float(b)) for a, b in zip(got, wanted, strict=True) if not alike(a, b)]
    is_rounded = pairs and all(b % 1 and a % 1 and abs(a - b) < abs(b) / 500 for a, b in pairs)
    return Text("It is close. Do not round, in the result or on the way.") if is_rounded else ""


def _is_ordinary(value: float | str) -> bool:
    return not isinstance(value, str) and abs(value) < 1e15


def _verdict(wrong: CaseResult, advice: Words, language: str) -> Result:
    case, got, facts = wrong.case, wrong.got, told(wrong.case, language)
    if name := wrong.seen.get("borrowed"):
        ours = Text(
            "That {name} is ours, so of course it works! The exercise is to write your own.",
            name=name,
        )
        return {"state": "failed", "message": ours}
    if "raised" in wrong.seen:
        facts = facts if wrong.acts or not case.call else []  # the call was never made
        facts += [(Text("Advice"), advice)] if advice else []
        return {**failure(wrong.seen), "facts": facts}
    if case.plays:
        words = said(got, language) if isinstance(got, dict) else got
        facts += [(Text("Got"), words)] if words and isinstance(words, Text | str) else []
    elif case.call == plotting.CALL:
        facts.append((Text("Got"), plotting.told(plain(got))))
    elif case.call:
        facts.append((Text("Got"), clipped(shown(got))))
        advice = advice or (MISSING_RETURN if got is None else "")
        if not case.within and (wanted := said(case.expected, "")) and isinstance(wanted, str):
            advice = advice or _nearly(values_in(shown(got)), values_in(wanted))
    else:
        printed = clipped(without_questions(got).rstrip(), 1000)
        facts.append((Text("Got"), printed or Text("nothing was printed")))
        if (run := case.printed) and not (run.exactly or run.within):
            own = [t.value for t in tokens_in(got) if t.kind == "number"]
            results = [v for v in values_in(" ".join(run.results or ())) if not isinstance(v, str)]
            advice = advice or _nearly(own[-len(results) :], results)
    message = sentences([Text("Not yet. This case goes wrong."), advice])
    if case.is_refusal:
        return {"state": "failed", "message": said(case.expected, language), "facts": facts}
    return {"state": "failed", "message": message, "facts": facts}
