"""A worker in this very Python, with no time limit."""

import json

from kvadrater.runner.messages import read_reply
from kvadrater.runner.terminal import with_change
from kvadrater.runner.worker import Worker


class LocalWorker:
    def __init__(self, **defaults):
        """The defaults go into each request."""
        self.printed = ""  # since the last request
        self._defaults = {"language": "en", **defaults}
        self._worker = Worker(self._write)

    def _write(self, change):
        self.printed = with_change(self.printed, change)

    def handle(self, request):
        self.printed = ""
        reply = self._worker.handle(json.dumps({**self._defaults, **request}))
        return read_reply(reply, request["do"])

    async def ask(self, request):
        return self.handle(request)
