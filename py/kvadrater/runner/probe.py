"""Finding out what a teacher's answer gives for each call. It runs as a program in the worker."""

import json
import random
from ast import literal_eval
from time import monotonic
from typing import NamedTuple

from kvadrater.runner.cases import Case, judge, plain
from kvadrater.runner.console import Console, OutOfInput
from kvadrater.runner.errors.report import describe
from kvadrater.runner.program import Program
from kvadrater.text.languages import translate
from kvadrater.text.words import Impossible, Text, Words, sentences

LONGEST_VALUE = 1000  # characters
ROUNDS = 30  # so that even the toss of a coin shows; a slow answer gets fewer


class Finding(NamedTuple):
    value: str = ""  # as Python writes it
    trouble: Words = ""


def report(code: str, calls: list[str], language: str) -> None:
    """Print JSON: what is wrong with the code itself, or else a finding for each call."""
    try:
        found = _findings(code, calls, language)
        outcome = "", [(value, translate(trouble, language)) for value, trouble in found]
    except Impossible as error:
        outcome = translate(error.reason, language), []
    print(json.dumps(outcome, ensure_ascii=False))


def _findings(code: str, calls: list[str], language: str) -> list[Finding]:
    began = monotonic()
    found = _round(code, calls, language)
    for _ in range(ROUNDS):
        if monotonic() - began > 1:
            break
        found = list(map(_compared, found, _round(code, calls, language)))
        if any(finding.trouble for finding in found):
            break
    return found


def _round(code: str, calls: list[str], language: str) -> list[Finding]:
    random.seed()
    program = Program(Console(lambda output: None, ""))
    program.console.held = True
    try:
        program.run(code)
    except SystemExit:
        pass  # its functions are there all the same
    except (Exception, KeyboardInterrupt) as error:
        why = _explained(error, code, language)
        raise Impossible(Text("Your answer does not run. {why}", why=why)) from None
    found = []
    for call in calls:
        try:
            found.append(_finding(program, call))
        except (Exception, KeyboardInterrupt, SystemExit) as error:
            trouble = Text("This call fails. {why}", why=_explained(error, code, language))
            found.append(Finding(trouble=trouble))
            if isinstance(error, KeyboardInterrupt):  # the time is up for the rest as well
                break
    return found


def _finding(program: Program, call: str) -> Finding:
    try:
        compile(call, "call", "eval")
    except SyntaxError:
        return Finding(trouble=Text("Python cannot read this as a call, such as double(21)."))
    program.console.discard()
    with program.inside():
        refusal = judge(program, Case(call, lambda got: False, {}))
    got = refusal.got if refusal else None
    if got is None and program.console.text:
        trouble = Text(
            "This only prints, and gives None. Use return in the function, and no print in"
            " the call."
        )
        return Finding(trouble=trouble)
    return _written(list(got) if isinstance(got, range) else got)


def _written(value: object) -> Finding:
    text = repr(value)
    if len(text) > LONGEST_VALUE:
        return Finding(trouble=Text("The value is longer than {n} characters.", n=LONGEST_VALUE))
    try:
        if plain(literal_eval(text)) == plain(value):
            return Finding(text)
    except (ValueError, SyntaxError, TypeError):
        pass
    trouble = Text(
        "This gives {value}, which cannot be written down. Check a number, a text, True or"
        " False, or a list, set or dictionary of them.",
        value=text[:60],
    )
    return Finding(trouble=trouble)


def _compared(first: Finding, again: Finding) -> Finding:
    if first.trouble:
        return first
    if again.trouble or plain(literal_eval(first.value)) == plain(literal_eval(again.value)):
        return again
    trouble = Text(
        "This gives something different each time: {one}, and then {other}. Check something"
        " that stays the same.",
        one=first.value[:60],
        other=again.value[:60],
    )
    return Finding(trouble=trouble)


def _explained(error: BaseException, code: str, language: str) -> Words:
    if isinstance(error, OutOfInput):
        return Text("It uses input(), and nobody answers during a check. Use a parameter.")
    reply = describe(error, code, language)
    places = [Text("See line {n}.", n=n) for n, _ in reply["lines"][-1:]]
    own_words = f"({reply['error']})" if reply["error"] else ""
    return sentences([reply["message"], *places, own_words])
