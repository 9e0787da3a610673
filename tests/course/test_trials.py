"""In every exercise of the course, no wrong version passes and no right one fails."""

import pytest

from kvadrater.exercises.build.trials import faults_in, outcomes_of
from tests.support.exercises import course, lesson_pages, library
from tests.support.languages import LANGUAGES

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("lesson", [page.name for page in lesson_pages()])
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_version_gets_a_wrong_mark(language, lesson, record_property):
    [exercises] = [some for page, some in course(language).lessons() if page.name == lesson]
    for exercise in exercises:
        fields = library(language).fields[exercise.id]
        trial, outcomes, _ = outcomes_of(exercise.part, fields, language)
        record_property("states", " ".join(outcome.state for outcome in outcomes))
        assert list(faults_in(trial, outcomes)) == [], exercise.id
        states = {outcome.state for outcome in outcomes}
        assert states >= {"caught", "passed"} or exercise.part.kind == "explain", exercise.id
        summaries = {trial.summary(outcome.version) for outcome in outcomes}
        assert summaries >= set(fields.get("also_right", [])), exercise.id
