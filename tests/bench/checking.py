"""A teacher's page: checking a class beside the release before classes, and opening a term."""

import shutil
import subprocess
import sys
import time
from statistics import median

from tests.support import terms
from tests.support.classes import THE_FIRST_26, Teacher, with_every_exercise, zip_of
from tests.support.paths import ROOT

RELEASE = "e4934c8"
LONGEST_TASK = """
    self.longest = 0;
    new PerformanceObserver((list) => {
      for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
    }).observe({ type: "longtask" });
"""
SUMMED_UP = "document.querySelector('.k-summary').textContent"


def write_release(folder):
    """It is built once, with packages of its own, and kept."""
    kept = ROOT / "build" / RELEASE
    if not (kept / "built" / "index.html").exists():
        kept.mkdir(parents=True, exist_ok=True)
        subprocess.run(["git", "archive", "-o", kept / "source.zip", RELEASE], cwd=ROOT, check=True)
        shutil.unpack_archive(kept / "source.zip", kept)
        build = [sys.executable, kept / "run.py", "build", "--site-dir", kept / "built"]
        subprocess.run(build, check=True, capture_output=True)
    shutil.copytree(kept / "built", folder)


def measure(browser, base):
    pairs = [
        [_check(browser, url, 30)[0] for url in (f"{base}../release/", base)] for _ in range(3)
    ]
    before, few = map(median, zip(*pairs, strict=True))
    name = f"Checking 30 pupils, {len(THE_FIRST_26)} exercises each, against {RELEASE}"
    yield (
        name,
        f"{few / before:.2f} × ({few:.1f} s against {before:.1f})",
        "≤ 0.5 ×",
        few <= before / 2,
    )
    yield from _opening(browser, base)
    many, pause = _check(browser, base, 300)
    result = f"{many:.0f} s, {many / few:.1f} ×"
    yield "Checking 300 pupils", result, "about 10 × that of 30", many <= 11 * few
    yield "The page's longest pause meanwhile", f"{pause:.0f} ms", "≤ 200 ms", pause <= 200


def _class_of(pupils):
    return zip_of({f"{n}/kvadrater.json": with_every_exercise(n) for n in range(pupils)})


def _start(page, base):
    """Give the milliseconds until the page is ready."""
    page.goto("about:blank")
    page.goto(base + "teachers/class.html", wait_until="commit")
    is_ready = "document.querySelector('[data-class][data-state=ready]') && performance.now()"
    return page.wait_for_function(is_ready, timeout=120_000).json_value()


def _add(page, name, data):
    page.set_input_files(
        "[data-class] [type=file]", {"name": name, "mimeType": "text/plain", "buffer": data}
    )


def _check(browser, base, pupils):
    """The seconds that it takes, and the page's longest task in milliseconds."""
    data = _class_of(pupils)
    with browser.new_page(service_workers="block") as page:
        _start(page, base)
        began = time.monotonic()
        _add(page, "class.zip", data)
        page.evaluate(LONGEST_TASK)
        page.wait_for_function(SUMMED_UP, polling=250, timeout=1_800_000)
        seconds = time.monotonic() - began
        passed = page.locator('td[data-state="passed"]').count()
        assert passed == pupils * len(THE_FIRST_26) * 4 // 5
        return seconds, page.evaluate("longest")


def _teachers_file(classes):
    teacher = Teacher()
    for number in range(classes):
        teacher.class_id = teacher.book.new_class()
        for week in range(1, 41):
            sheet = teacher.give(terms.homework(week)).drop(*terms.hand_ins(week, number)).sheet()
            for row, column in sheet.to_read():
                row.answers[column.id].set_mark("passed", None)
                row.answers[column.id].comment("Say what n is in each round, too.")
    return teacher.reloaded().file()


def _opening(browser, base):
    def opened(name="", data=b""):
        with browser.new_page(service_workers="block") as page:
            _start(page, base)
            if data:
                _add(page, name, data)
                page.wait_for_function(SUMMED_UP, polling=250, timeout=600_000)
                page.wait_for_selector('[data-class][data-state="ready"]')
            ms = median(_start(page, base) for _ in range(5))
            assert page.locator("tr[data-pupil]").count() == 30 * bool(data)
            assert "of 0 answers" in page.text_content(".k-checking")
            return ms

    empty, again = opened(), opened("class.zip", _class_of(30))
    name = "That table after a reload, against an empty page"
    yield (
        name,
        f"{again / empty:.2f} × ({again:.0f} ms against {empty:.0f})",
        "≤ 2 ×",
        again <= 2 * empty,
    )
    one, five = (opened("teacher.json", _teachers_file(n)) for n in (1, 5))
    name = "Opening five classes of 30 with 40 homeworks each, against one"
    yield name, f"{five / one:.2f} × ({five:.0f} ms against {one:.0f})", "≤ 2 ×", five <= 2 * one
