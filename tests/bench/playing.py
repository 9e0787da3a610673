"""Once the page runs: moves, the solver, the desk and memory."""

from pathlib import Path
from statistics import median, quantiles

HERE = Path(__file__).parent


def percentile(values, rank):
    return quantiles(values, n=100, method="inclusive")[rank - 1]


def opened(browser, address):
    page = browser.new_page(service_workers="block")
    page.add_init_script(path=HERE / "probes.js")
    page.goto(address)
    page.wait_for_function("""!document.querySelector('[data-state="loading"]')""")
    return page


def measure(browser, base):
    for lesson in ("magic", "angles"):
        with opened(browser, f"{base}lessons/{lesson}.html") as page:
            # These begin at once, so the solver's set-up is still going on.
            p95 = percentile(page.evaluate("timeMoves(200)"), 95)
            yield f"Move to its frame, {lesson}, p95", f"{p95:.1f} ms", "≤ 16 ms", p95 <= 16
            idle = page.evaluate("framesWhileIdle()")
            yield f"Frames while idle, {lesson}", str(idle), "0", idle == 0
    yield from _solver(browser, base)
    with opened(browser, base + "playground.html") as page:
        run = median(page.evaluate("timeRuns(21)")[1:])
        yield "Run to first output, warm", f"{run:.0f} ms", "≤ 100 ms", run <= 100
    run = median(_first_run(browser, base) for _ in range(3))
    yield "First Run, 3 s after the editor came into view", f"{run:.0f} ms", "≤ 300 ms", run <= 300
    yield from _memory(browser, base)


def _first_run(browser, base):
    with opened(browser, base + "lessons/magic.html") as page:
        card = page.locator('[data-exercise="sums"]')
        card.locator(".k-editor").scroll_into_view_if_needed()
        page.wait_for_timeout(3000)
        return card.evaluate("timeRunToItsEnd")


def _solver(browser, base):
    with opened(browser, base + "play/angles.html") as page:
        source = (HERE / "solver_in_browser.py").read_text() + "\nmeasure()"
        found = page.evaluate("source => JSON.parse(python.runPython(source))", source)
    usual = median(found["solves"])
    gain, p99, step = found["scan"] / usual, percentile(found["solves"], 99), max(found["steps"])
    result = f"{gain:.0f} × ({usual:.1f} ms against {found['scan']:.0f})"
    yield "`fewest_swaps` against a full scan", result, "≥ 100 ×", gain >= 100
    yield "`fewest_swaps`, p99", f"{p99:.0f} ms", "≤ 50 ms", p99 <= 50
    p99 = percentile(found["with diagonals"], 99)
    yield "`fewest_swaps` with diagonals, p99", f"{p99:.0f} ms", "≤ 50 ms", p99 <= 50
    yield "Longest step of its set-up", f"{step:.1f} ms", "≤ 16 ms", step <= 16


def _memory(browser, base):
    with opened(browser, base + "lessons/magic.html") as page:
        session = page.context.new_cdp_session(page)

        def after(rounds):
            for _ in range(rounds):
                page.evaluate("playOn(100, 5)")
            page.wait_for_timeout(500)
            for _ in range(2):  # Python's objects hold JavaScript's, and the other way round
                usage = page.evaluate("usage()")
                session.send("HeapProfiler.collectGarbage")
            return {**usage, "heap": session.send("Runtime.getHeapUsage")["usedSize"]}

        # Both readings follow enough rounds to fill the history, and a puzzle's earlier attempts.
        before, later = after(15), after(100)
    growth = {name: later[name] - before[name] for name in before}
    result = (
        f"{growth['objects']:+} Python objects of {before['objects']},"
        f" {growth['heap'] / 1e6:+.2f} MB of JavaScript heap,"
        f" {growth['wasm'] / 1e6:+.0f} MB of wasm"
    )
    steady = (
        growth["objects"] < before["objects"] / 100 and growth["heap"] < 1e6 and not growth["wasm"]
    )
    yield "Memory after 10,000 moves and 500 new games", result, "no growth", steady
    result = f"{growth['proxies']:+} to Python, {growth['references']:+} to JavaScript"
    yield "Proxies left by them", result, "0", growth["proxies"] <= 0 and growth["references"] <= 0
