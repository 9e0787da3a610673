"""A real browser on the built site. Every test also holds that no other host is contacted."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.page.reader import Reader
from tests.support.page.selenium_reader import firefox, webkit
from tests.support.server import serving

expect.set_options(timeout=30_000)

# A test's page is gone before optimised code and tidy memory could repay their processor time.
V8_FLAGS = [
    "--no-wasm-dynamic-tiering",
    "--no-wasm-tier-up",
    "--no-turbofan",
    "--no-maglev",
    "--single-threaded-gc",
    "--min-semi-space-size=32",
    "--initial-old-space-size=512",
    "--no-enable-lazy-source-positions",  # or a debugger's first stack trace parses Pyodide again
]
# With spaces between them, one that this V8 does not know would cancel all that follow.
UNOPTIMISED = "--js-flags=" + ",".join(V8_FLAGS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, UNOPTIMISED, prefer=chromium.SHELLS)


@pytest.fixture
def server(site):
    with serving(site) as running:
        yield running


@pytest.fixture
def new_reader(browser, server, unpacked):
    """The service worker would fetch the whole site, so it is blocked unless a test allows it."""
    readers = []

    def make(source="http", **options):
        base = server.url if source == "http" else unpacked.as_uri() + "/"
        context = browser.new_context(**{"service_workers": "block"} | options)
        readers.append(Reader(context, base))
        return readers[-1]

    yield make
    for reader in readers:
        reader.context.close()
    for reader in readers:
        assert reader.foreign_requests() == []
        assert reader.errors == [] or reader.expects_errors


@pytest.fixture
def reader(new_reader):
    return new_reader()


@pytest.fixture(params=["disk", "http"])
def anywhere(request, new_reader):
    return new_reader(request.param)


@pytest.fixture(scope="session")
def open_playgrounds():
    """None or one."""
    return []


@pytest.fixture
def card(request, browser, unpacked, open_playgrounds):
    """A new program, in a playground from disk that stays open while the tests pass."""
    if not open_playgrounds:
        open_playgrounds.append(Reader(browser.new_context(), unpacked.as_uri() + "/"))
        open_playgrounds[0].open("playground.html")
    [reader], failed = open_playgrounds, request.session.testsfailed
    card, size = reader.exercise(), reader.page.viewport_size
    card.program("new")
    yield card
    faults = reader.foreign_requests() + reader.errors
    if faults or request.session.testsfailed > failed:
        open_playgrounds.pop().context.close()
    else:
        reader.page.set_viewport_size(size)
        card.program("delete")  # which also ends it
    assert faults == []


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    os.environ["SE_OFFLINE"] = os.environ["SE_AVOID_STATS"] = "true"
    with request.param() as running:
        running.set_window_size(1200, 900)
        yield running


# For a test that is slow, and alike in both places.
from_disk = pytest.mark.parametrize("anywhere", ["disk"], indirect=True)
