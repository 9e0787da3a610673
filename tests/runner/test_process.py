"""The worker that a build runs programs in."""

import signal

from kvadrater.runner.build.process import WorkerProcess


def test_a_loop_is_interrupted_also_in_a_build_that_a_script_runs_in_the_background():
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)  # as a shell does for such a job
    try:
        reply = WorkerProcess().handle({"do": "run", "code": "while True: pass", "seconds": 0.2})
    finally:
        signal.signal(signal.SIGINT, before)
    assert (reply["timed_out"], reply.get("lines")) == (True, [(1, "while True: pass")])
