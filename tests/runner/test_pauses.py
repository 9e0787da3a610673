"""Waiting as it is with stack switching, on a made-up clock."""

import json

import pytest

from kvadrater.runner.host import Host
from kvadrater.runner.messages import END_OF_INPUT
from kvadrater.runner.pauses import FRAME, HEARTBEAT
from kvadrater.runner.worker import Worker


class Listening(Host):
    can_listen = True

    def __init__(self, *message):
        self.clock, self.notes, self.output, self.message = 100.0, [], [], list(message)
        self.worker = Worker(self.output.append, self)

    def now(self):
        return self.clock

    def note(self, note):
        self.notes.append(note)

    def wait(self, seconds):
        self.clock += min(seconds, 10)

    def received(self):
        return [self.message.pop(0)] if self.message else []

    def ask(self, do, **more):
        return json.loads(self.worker.handle(json.dumps({"do": do, "language": "en", **more})))


def test_input_waits_in_place_after_the_lines_typed_beforehand():
    host = Listening({"answer": "b"})
    reply = host.ask("run", code="print(input('1? ') + input('2? '))", input="a")
    assert (reply["state"], "".join(host.output)) == ("done", "1? a\n2? b\nab\n")
    assert host.notes == [{"asks": {"secret": False, "may_end": False}}]


def test_sleep_sleeps_and_gives_signs_of_life_but_not_under_check():
    code = "from time import sleep\nfor _ in range(10): sleep(1)"
    host = Listening()
    host.ask("run", code=code)
    assert (host.clock, len(host.notes)) == (110, 10 / HEARTBEAT)
    assert (host.ask("check", code=code, scripts=[{}])["state"], host.clock) == ("done", 110)
    assert "ValueError" in host.ask("run", code="import time\ntime.sleep(-1)")["error"]


def test_short_pauses_send_at_most_one_picture_a_frame():
    host = Listening()
    host.ask("run", code="import time\nfor _ in range(1000): time.sleep(0.001); time.sleep(0)")
    assert 30 < len(host.notes) <= 1.1 / FRAME


@pytest.mark.parametrize("waiting", ["input()", "time.sleep(1)"])
def test_stop_ends_a_waiting_program_whatever_it_catches(waiting):
    host = Listening({"stop": True})
    code = f"import time\nwhile True:\n try: {waiting}\n except: print('caught')"
    assert (host.ask("run", code=code)["state"], host.output) == ("stopped", [])


def test_a_tick_takes_events_to_a_sketch_and_an_error_in_a_handler_has_its_line():
    code = (
        "from kvadrater.sketch import message\ndef draw(): pass\n"
        "def mouse_pressed(x, y):\n    message(str(10 // x))"
    )
    host = Listening({"event": ["press", 5, 0, ""]}, {"event": ["press", 0, 0, ""]})
    assert host.ask("run", code=code)["display"]["wants"] == ["press"]
    reply = host.ask("tick")
    assert (reply["state"], reply["display"]["message"], "wait" in reply) == ("live", "2", False)
    assert host.ask("tick")["lines"][-1][0] == 4
    assert host.ask("tick") == {"state": "done"}


def test_getpass_asks_and_shows_nothing_of_the_answer():
    host = Listening({"answer": "hemmelig"})
    host.ask("run", code="from getpass import getpass\nprint(len(getpass()))")
    assert "".join(host.output) == "Password: \n8\n"
    assert host.notes[0]["asks"]["secret"]


@pytest.mark.parametrize(
    "reading",
    [
        "lines = sys.stdin.read().split()",
        "lines = [line.strip() for line in sys.stdin]",
        "lines = [sys.stdin.read(1), *sys.stdin.readlines()[1][0]]",
        "lines = []\ntry:\n while True: lines.append(input())\nexcept EOFError: pass",
    ],
)
@pytest.mark.parametrize("last", [["b", END_OF_INPUT], ["b" + END_OF_INPUT]])
def test_the_reader_can_end_the_input_and_is_then_asked_again(reading, last):
    host = Listening(*({"answer": line} for line in ["a", *last, "c"]))
    host.ask("run", code=f"import sys\n{reading}\nprint(lines, input())")
    assert "".join(host.output) == "a\nb\nc\n['a', 'b'] c\n"
    assert host.notes[0]["asks"]["may_end"]


def test_input_reads_a_stream_that_the_program_has_put_in_place_also_in_a_handler():
    code = "import io, sys, kvadrater.sketch\nsys.stdin = io.StringIO('7\\n8\\n')\n"
    host = Listening({"event": ["press", 5, 0, ""]})
    host.ask("run", code=code + "print(input('? '))\ndef mouse_pressed(x, y): print(input())")
    host.ask("tick")
    assert ("".join(host.output), host.notes) == ("? 7\n8\n", [])
