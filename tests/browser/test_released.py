"""The released names and exercise files, in the worker's own Python."""

import inspect
import json

from tests.released import surface
from tests.released.test_released import RELEASED, old_exercise_holds

ASK = """async (request) => {
    self.opened ??= kvadrater.openWorker();
    await opened.ready;
    return opened.ask(request, () => {});
}"""


def test_released_names_and_exercise_files_work_in_the_worker(reader):
    reader.open("playground.html")

    def ask(request):
        return json.loads(reader.page.evaluate(ASK, json.dumps(request)))

    old_exercise_holds(ask)
    code = f"{inspect.getsource(surface)}\nfaults = broken_promises({RELEASED!r})"
    reply = ask({"do": "check", "language": "en", "code": code, "cases": "expect('faults', [])"})
    assert reply["state"] == "passed", reply
