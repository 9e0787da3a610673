"""The worker without a browser."""

import json
from functools import reduce

from kvadrater.exercises.build import setup_for_page
from kvadrater.runner.terminal import with_change
from kvadrater.runner.worker import Worker


class Bench:
    def __init__(self):
        self.output = []
        self.worker = Worker(self.output.append)

    def ask(self, do, code="", **more):
        self.output.clear()
        request = {"do": do, "code": code, "language": "en", **more}
        reply = json.loads(self.worker.handle(json.dumps(request)))
        return reply | {"out": reduce(with_change, self.output, "")}

    def check(self, exercise, code, language="en"):
        return self.ask("check", code, language=language, **setup_for_page(exercise, language))
