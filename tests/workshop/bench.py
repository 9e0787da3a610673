"""The worker without a browser."""

import json

from kvadrater.publish.exercises import setup_for_page
from kvadrater.workshop.worker import Worker


class Bench:
    def __init__(self):
        self.output = []
        self.worker = Worker(self.output.append)

    def ask(self, do, code="", **more):
        self.output.clear()
        request = {"do": do, "code": code, "language": "en", **more}
        return json.loads(self.worker.handle(json.dumps(request))) | {"out": "".join(self.output)}

    def check(self, exercise, code, language="en"):
        return self.ask("check", code, language=language, **setup_for_page(exercise, language))
