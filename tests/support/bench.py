"""The worker without a browser."""

import json
from functools import cache, reduce

from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.exercise import Part
from kvadrater.exercises.judge import judge
from kvadrater.runner.terminal import with_change
from kvadrater.runner.worker import Worker
from kvadrater.text.languages import translate
from tests.support.exercises import library
from tests.support.worker import LocalWorker


@cache
def _reply_to(request):
    return json.dumps(LocalWorker().handle(json.loads(request)))


async def _ask(request):
    """A check gives the same each time, and the advice tries each known mistake again and again."""
    return json.loads(_reply_to(json.dumps(request, sort_keys=True)))


class Bench:
    def __init__(self):
        self.output = []
        self.worker = Worker(self.output.append)

    def ask(self, do, code="", **more):
        self.output.clear()
        request = {"do": do, "code": code, "language": "en", **more}
        reply = json.loads(self.worker.handle(json.dumps(request)))
        return reply | {"out": reduce(with_change, self.output, "")}

    def check(self, exercise, code, language="en", advice=True):
        setup = library(language).load(exercise.name).part.setup
        return self.mark(code, language, **setup | ({} if advice else {"mistakes": []}))

    def mark(self, answer, language="en", kind="write", **setup):
        """The verdict, with its texts in that language."""
        result = finished(judge(Part(kind, setup), answer, _ask, {"language": language})).report
        return json.loads(json.dumps(result, default=lambda words: translate(words, language)))
