"""Teachers' own exercises, made without a browser."""

from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.exercise import Exercise, Part
from kvadrater.exercises.judge import judge
from kvadrater.exercises.kinds.write import defined_in
from kvadrater.exercises.links import payload_of, read_exercise
from kvadrater.exercises.making.draft import Draft, lines_in
from kvadrater.exercises.making.maker import try_draft
from kvadrater.exercises.trials.differences import Wording
from kvadrater.exercises.trials.trial import Trial
from kvadrater.runner.build.process import builders_worker


def linked(id, title, text="", start="", checks=(), hints=()):
    setup = {"start": start, "checks": list(checks), "forbidden": defined_in(start)}
    return Exercise(id, title, (Part("write", setup),), text, hints, is_linked=True)


def with_checks(exercise, *checks):
    return exercise._replace(parts=(Part("write", exercise.part.setup | {"checks": [*checks]}),))


def tried(draft=Draft("f1", "A title"), language="en", **fields):  # noqa: B008
    return finished(try_draft(draft._replace(**fields), language, builders_worker().ask))


def made(**fields):
    """The exercise, as a pupil gets it from its link."""
    return read_exercise(payload_of(tried(**fields).exercise))


def verdict(exercise, answer, **request):
    request = {"language": "en", **request}
    return finished(judge(exercise.part, answer, builders_worker().ask, request))


def trial_of(draft):
    """Give the trials' outcomes, as the maker runs them."""
    found = tried(draft)
    wording = Wording(draft.words, lines_in(draft.flipped))
    part = (found.whole or found.exercise).part
    trial = Trial(part, found.made.answer, "en", builders_worker().ask, wording)

    async def outcomes():
        return [outcome async for outcome in trial.outcomes(await trial.versions())]

    return finished(outcomes())
