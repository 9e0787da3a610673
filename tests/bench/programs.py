"""A learner's programs: sketches, turtle and waiting."""

import re
from statistics import median

from tests.bench.playing import opened, percentile
from tests.support.page.reader import Exercise

SWARM = """\
import gc, math
from kvadrater.sketch import *
frames = 0
frame_rate(RATE)
def draw():
    global frames
    frames += 1
    background("white")
    for n in range(SHAPES):
        fill(n, 100, 200)
        circle(200 + n * math.cos(n + frames / 20), 200 + n * math.sin(n + frames / 20), 12)
    if frames in (1000, 11000):
        gc.collect()
        print(len(gc.get_objects()), flush=True)
"""
AS_PICTURES = "circle(", "image('rocket', "
HELD = """\
from kvadrater.sketch import *
frame_rate(60)
def draw():
    background("red" if key_is_down("w") else "white")
"""
SEGMENTS = """\
import turtle
from kvadrater.sketch.screen import SCREEN
PAINTING
turtle.tracer(0)
for n in range(5000):
    turtle.pencolor("red" if n % 2 else "blue")
    turtle.forward(n % 200)
    turtle.left(91)
turtle.update()
"""
UNPAINTED = "SCREEN.changes = lambda: {'view': SCREEN.view, 'marks': []}"
ENDLESS = (
    "import turtle\nturtle.speed(0)\nwhile True:\n    turtle.forward(150)\n    turtle.left(91)"
)
PROBES = """() => {
    const card = document.querySelector("[data-exercise]");
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const frame = () => new Promise(requestAnimationFrame);
    let painted = () => {};
    self.pictures = 0;
    const { fillRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillRect = function (...area) {
        fillRect.apply(this, area);
        pictures++;
        painted(this.fillStyle);
    };
    self.picturesIn = async (ms) => {
        const before = pictures;
        await pause(ms);
        return pictures - before;
    };
    const canvas = card.querySelector("canvas");
    canvas.addEventListener("pointerdown", ({ timeStamp }) => {
        self.clicked = new Promise((resolve) => (painted = resolve))
            .then(() => performance.now() - timeStamp);
    }, true);
    self.awaitRed = () => canvas.addEventListener("keydown", ({ timeStamp }) => {
        self.red = new Promise((resolve) => {
            painted = (colour) => colour === "#ff0000" && resolve(performance.now() - timeStamp);
        });
    }, { capture: true, once: true });
    self.timeAction = async (action, state) => {
        const began = performance.now();
        await pause(0);
        card.querySelector(`[data-action="${action}"]`).click();
        while (card.dataset.state !== state) await pause(0);
        await frame();
        await pause(0);
        return performance.now() - began;
    };
}"""


def studio(browser, address):
    page = opened(browser, address)
    page.evaluate(PROBES)
    return page, Exercise(page.locator("[data-exercise]"))


def measure(browser, base):
    page, card = studio(browser, base + "playground.html?example=magic")
    with page:
        card.becomes("live")
        times = []
        for click in range(100):
            card.canvas.click(position={"x": 20 + click * 70 % 280, "y": 20 + click * 30 % 270})
            times.append(page.evaluate("clicked"))
        p95 = percentile(times, 95)
        yield "A sketch's click to its frame, p95", f"{p95:.0f} ms", "≤ 50 ms", p95 <= 50
        idle = page.evaluate("picturesIn(300).then(() => picturesIn(2000))")
        yield "Frames while a sketch is idle", str(idle), "0", idle == 0
        card.do("run", SWARM.replace("RATE", "60").replace("SHAPES", "200"))
        rate = page.evaluate("picturesIn(5000)") / 5
        yield "200 moving shapes", f"{rate:.0f} frames a second", "≥ 30", rate >= 30
        card.do("run", SWARM.replace("RATE", "60").replace("SHAPES", "200").replace(*AS_PICTURES))
        rate = page.evaluate("picturesIn(500).then(() => picturesIn(5000))") / 5
        yield "200 moving pictures", f"{rate:.0f} frames a second", "≥ 55", rate >= 55
        yield _keys(page, card)
        yield _memory(page, card)
        yield from _turtle(page, card)


def _keys(page, card):
    card.do("run", HELD)
    times = []
    for press in range(100):
        page.evaluate("awaitRed()")
        page.keyboard.down("w")
        times.append(page.evaluate("red"))
        page.keyboard.up("w")
        page.wait_for_timeout(60 + press % 17)  # so that it meets every part of a frame
    p95 = percentile(times, 95)
    return "A key to its frame, p95", f"{p95:.0f} ms", "≤ 50 ms", p95 <= 50


def _memory(page, card):
    session, readings = page.context.new_cdp_session(page), []
    code = SWARM.replace("frame_rate(RATE)", "").replace("SHAPES", "20")
    card.do("run", code + "    sound('hit')\n    after(0, int)")
    for lines in 1, 2:
        card(".k-printed").filter(has_text=re.compile(rf"(\d+\n){{{lines}}}")).wait_for(
            timeout=600_000
        )
        page.evaluate("usage()")
        session.send("HeapProfiler.collectGarbage")
        readings.append(
            (page.evaluate("usage()"), session.send("Runtime.getHeapUsage")["usedSize"])
        )
    (before, heap), (after, later_heap) = readings
    first, last = map(int, card(".k-printed").inner_text().split())
    objects, grown = after["objects"] - before["objects"], later_heap - heap
    result = (
        f"{last - first:+} Python objects in the worker, {objects:+} in the page,"
        f" {grown / 1e6:+.2f} MB of JavaScript heap"
    )
    steady = last - first < 200 and objects < 200 and grown < 1e6
    return "Memory after 10,000 frames with sound", result, "no growth", steady


def _turtle(page, card):
    times = {"": [], UNPAINTED: []}
    for _ in range(5):
        for painting, found in times.items():
            card.write(SEGMENTS.replace("PAINTING", painting))
            found.append(page.evaluate("timeAction('run', 'done')"))
    painted, plain = map(median, times.values())
    result = f"{painted / plain:.2f} × ({painted:.0f} ms against {plain:.0f})"
    yield "5,000 turtle lines, against nothing painted", result, "≤ 2 ×", painted <= 2 * plain
    card.write(ENDLESS)
    stops = []
    for _ in range(5):
        card.button("run").click()
        page.wait_for_timeout(2500)
        stops.append(page.evaluate("timeAction('stop', 'stopped')"))
    yield (
        "Stop while turtle draws, worst of 5",
        f"{max(stops):.0f} ms",
        "≤ 100 ms",
        max(stops) <= 100,
    )
    card.write(ENDLESS.replace("speed(0)", "speed(0)\nturtle.pensize(20)"))
    card.button("run").click()
    early = page.evaluate("picturesIn(2000).then(() => picturesIn(5000))")
    late = page.evaluate("picturesIn(48_000).then(() => picturesIn(5000))")
    stop = page.evaluate("timeAction('stop', 'stopped')")
    yield "Stop after a minute of thick lines", f"{stop:.0f} ms", "≤ 100 ms", stop <= 100
    result = f"{late / early:.2f} × ({late / 5:.0f} a second against {early / 5:.0f})"
    yield "Its frames then, against the first", result, "≥ 0.7 ×", late >= 0.7 * early
