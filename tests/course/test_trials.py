"""In every exercise of the course, no wrong version passes and no right one fails."""

import pytest

from kvadrater.exercises.build.trials import faults_in, outcomes_of
from tests.support.exercises import course, library
from tests.support.languages import LANGUAGES

pytestmark = pytest.mark.slow
NAMES = [exercise.id for _, some in course().lessons() for exercise in some]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_version_gets_a_wrong_mark(language, name, record_property):
    [exercise] = [one for _, some in course(language).lessons() for one in some if one.id == name]
    fields = library(language).fields[name]
    trial, outcomes, _ = outcomes_of(exercise.part, fields, language)
    record_property("states", " ".join(outcome.state for outcome in outcomes))
    assert list(faults_in(trial, outcomes)) == []
    states = {outcome.state for outcome in outcomes}
    assert states >= {"caught", "passed"} or exercise.part.kind == "explain"
    summaries = {trial.summary(outcome.version) for outcome in outcomes}
    assert summaries >= set(fields.get("also_right", []))
