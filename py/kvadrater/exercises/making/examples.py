"""Examples of what a leniency lets pass, and what not. The judge's own rules mark them."""

from kvadrater.exercises.cases import Check, value_of
from kvadrater.exercises.comparison import alike
from kvadrater.exercises.output.rule import Expected, verdicts
from kvadrater.exercises.output.tokens import Token, tokens_in
from kvadrater.text.typed import clipped

LABEL = "→"  # it needs no translating
LONGEST = 60


def printed_examples(run: Expected) -> list[tuple[str, bool]]:
    """Vary one run's output: its wording, its capitals, a number, and the order."""
    lit, tokens = run.lit(), tokens_in(run.output)
    results = [t for t in tokens if t.start in lit or (run.exactly and t.kind == "number")]
    bare = _with(run.output, {t: "" for t in tokens if t not in results})
    bare = "\n".join(filter(None, (" ".join(line.split()) for line in bare.split("\n"))))
    is_bare = bare.split() == run.output.split()
    outputs = [f"{LABEL} {bare}" if is_bare else bare] * any(t.kind != "sign" for t in results)
    if word := next((token for token in results if token.kind == "word"), None):
        outputs.append(_with(run.output, {word: word.text.swapcase()}))
    if number := next((token for token in results if token.kind == "number"), None):
        assert not isinstance(number.value, str)
        outputs += [_with(run.output, {number: near}) for near in _near(number.value, run.within)]
    if len(results) > 1 and results[0].value != results[1].value:
        outputs.append(
            _with(run.output, {results[0]: results[1].text, results[1]: results[0].text})
        )
    code = f"print({' '.join(t.text for t in tokens if t not in results)!r})"
    return [(clipped(text.rstrip(), LONGEST), *verdicts([run], [text], code)) for text in outputs]  # type: ignore[misc]


def value_examples(check: Check, within: float) -> list[tuple[str, bool]]:
    wanted = value_of(check.value)
    if not isinstance(wanted, int | float) or isinstance(wanted, bool):
        return []
    near = _near(wanted, within)
    return [(f"{check.call} {LABEL} {n}", alike(float(n), wanted, within)) for n in near]


def _near(number: float, within: float) -> list[str]:
    if abs(number) > 1e12:
        return []
    steps = [0.8 * within, 1.5 * within] if within else [0.01]
    return [f"{number + step:.14g}" for step in steps]


def _with(output: str, changes: dict[Token, str]) -> str:
    for token in sorted(changes, key=lambda token: -token.start):
        end = token.start + len(token.text)
        output = output[: token.start] + (changes[token] or " ") + output[end:]
    return output
