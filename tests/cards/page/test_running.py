"""Code that runs for ever, meddles or crashes, and the worker that has to go on."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import from_disk
from tests.support.exercises import load_exercise

COUNT_WORKERS = """
    self.workers = 0;
    self.Worker = class extends Worker {
        constructor(url, options) { super(url, options); top.workers += options?.type === "module" }
    };
"""


@pytest.fixture
def scratch(anywhere):
    anywhere.context.add_init_script(COUNT_WORKERS)
    anywhere.open("playground.html")
    return anywhere.exercise()


def still_works(exercise):
    return exercise.do("run", "print(6 * 7)") == "done" and "42" in exercise.output


@from_disk
def test_the_playground_has_the_standard_library_and_an_input_box_that_is_kept(anywhere, scratch):
    assert scratch.do("run", "input()") == "waiting"
    scratch(".k-input summary").click()
    scratch("[data-input]").fill("41")
    anywhere.reload()
    code = "import statistics, fractions, sqlite3, decimal, datetime, unittest\n"
    assert scratch.do("run", code + "print(int(input()) + 1)\ninput()") == "waiting"
    assert "42" in scratch.output


@from_disk
def test_an_endless_loop_stops_by_itself_with_its_line(scratch):
    assert scratch.do("run", "n = 0\nwhile True: n += 1") == "stopped"
    expect(scratch.alert).to_contain_text("after 5 seconds")
    expect(scratch(".k-error-line")).to_have_text("while True: n += 1")
    assert still_works(scratch)
    assert scratch.page.evaluate("workers") == 1


@from_disk
def test_a_loop_that_cannot_be_interrupted_ends_the_worker(scratch):
    inside_c = "import itertools\nsum(itertools.repeat(0))"
    catching = "while True:\n    try:\n        while True: pass\n    except KeyboardInterrupt: pass"
    for code in inside_c, catching:
        assert scratch.do("run", f"print('began')\n{code}") == "stopped"
        assert "began" in scratch.output
        assert "restarted" in scratch.output
    assert still_works(scratch)
    assert scratch.page.evaluate("workers") == 3


def test_nothing_that_a_run_changes_reaches_the_next(reader):
    reader.context.add_init_script(COUNT_WORKERS)
    reader.open("lessons/magic.html?embed=shuffle")
    exercise = reader.exercise("shuffle")
    imports = "import builtins, decimal, keyword, math, os, random, sys\n"
    probe = imports + (
        "import this\nprint(math.pi, len(keyword.kwlist), decimal.getcontext().prec, sys.path,"
        " os.environ.get('X'), os.listdir('/tmp'), 'x' in dir(), random.Random.random is None)"
    )
    exercise.do("run", probe)
    clean = exercise.output
    meddling = imports + (
        "x = math.pi = 3; keyword.kwlist.clear(); decimal.getcontext().prec = 2\n"
        "sys.path.append('x'); os.environ['X'] = 'x'; random.seed(1); print(random.random())\n"
        "random.Random.random = random.shuffle = builtins.len = None"
    )
    assert exercise.do("run", meddling) == "done"
    seeded = exercise.output
    assert exercise.do("check", load_exercise("shuffle").answer) == "passed"
    draws = set()
    for _ in range(2):
        exercise.do("run", "import random\nprint(random.random())")
        draws.add(exercise.output)
    assert len(draws | {seeded}) == 3
    assert (exercise.do("run", probe), exercise.output) == ("done", clean)
    assert reader.page.evaluate("workers") == 1
    for beyond_python in "open('/tmp/x', 'w').write('1')", "import js\njs.Math.random = 1":
        assert exercise.do("run", beyond_python) == "done"
    assert (exercise.do("run", probe), exercise.output) == ("done", clean)
    assert reader.page.evaluate("workers") == 3


@from_disk
def test_stop_and_a_double_click_on_run(scratch):
    scratch.write("print('began')\nwhile True: pass")
    scratch.button("run").click()
    expect(scratch("[data-output]")).to_contain_text("began")
    assert scratch.do("stop") == "stopped"
    scratch.write("print(6 * 7)")
    for _ in range(2):  # on a worker that is starting, and on one that is ready
        scratch.button("run").dblclick()
        scratch.becomes("done")
        assert scratch.output.split() == ["42", "The", "program", "has", "finished."]


@from_disk
def test_output_is_capped_text_and_memory_and_crashes_are_messages(anywhere, scratch):
    anywhere.expects_errors = True  # Pyodide reports its own crash
    scratch.do("run", "for n in range(50000): print(f'<b>{n}</b>')")
    assert "<b>49999</b>" in scratch.output
    assert "scrolled away" in scratch.output
    assert len(scratch.output) < 21_000
    assert scratch.do("run", "a = []\nwhile True: a.append(bytes(10**7))") == "error"
    expect(scratch.alert).to_contain_text("out of memory")
    assert scratch.do("run", "def f(): f()\nf()") == "error"
    expect(scratch.alert).to_contain_text("calls itself")
    through_c = "class A:\n    def __str__(self): return str(self)\nprint(A())"
    assert scratch.do("run", through_c) == "error"
    expect(scratch.alert).to_contain_text(re.compile("calls? itself"))
    cached = "import functools\n@functools.cache\ndef fib(n): return n < 2 or fib(n-1) + fib(n-2)"
    scratch.do("run", cached + "\nprint(fib(550) % 1000, 'is the end')")
    assert re.search("is the end\n|calls? itself", scratch.output)
    assert scratch.do("run", "import os\nos._exit(1)") == "error"
    expect(scratch.alert).to_contain_text("restarted")
    assert still_works(scratch)
