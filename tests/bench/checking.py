"""A teacher's page checking a class in which no two answers are the same."""

import time

from tests.support.classes import THE_FIRST_26, with_every_exercise, zip_of

LONGEST_TASK = """
    self.longest = 0;
    new PerformanceObserver((list) => {
      for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
    }).observe({ type: "longtask" });
"""


def measure(browser, base):
    few, _ = _check(browser, base, 30)
    count = len(THE_FIRST_26)
    yield f"Checking 30 pupils, {count} exercises each", f"{few:.0f} s", "≤ 31 s", few <= 31
    many, pause = _check(browser, base, 300)
    result = f"{many:.0f} s, {many / few:.1f} ×"
    yield "Checking 300 pupils", result, "about 10 × that", many <= 11 * few
    yield "The page's longest pause meanwhile", f"{pause:.0f} ms", "≤ 200 ms", pause <= 200


def _check(browser, base, pupils):
    """The seconds that it takes, and the page's longest task in milliseconds."""
    data = zip_of({f"{n}/kvadrater.json": with_every_exercise(n) for n in range(pupils)})
    file = {"name": "class.zip", "mimeType": "application/zip", "buffer": data}
    with browser.new_page(service_workers="block") as page:
        page.goto(base + "teachers/class.html")
        page.wait_for_selector('[data-class][data-state="ready"]')
        began = time.monotonic()
        page.set_input_files("[data-class] [type=file]", file)
        page.evaluate(LONGEST_TASK)
        page.wait_for_function(
            "document.querySelector('.k-summary').textContent", polling=250, timeout=1_800_000
        )
        seconds = time.monotonic() - began
        passed = page.locator('td[data-state="passed"]').count()
        assert passed == pupils * len(THE_FIRST_26) * 4 // 5
        return seconds, page.evaluate("longest")
