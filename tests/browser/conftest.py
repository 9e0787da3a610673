"""A real browser on the built site. Every test also holds that no other host is contacted."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import chromium
from tests.browser.reader import Reader
from tests.browser.selenium_reader import firefox, webkit
from tests.browser.tabs import Tabs
from tests.server import serving

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, prefer=chromium.SHELLS)


@pytest.fixture
def server(site):
    with serving(site) as running:
        yield running


@pytest.fixture(scope="session")
def tabs(browser):
    return Tabs(browser)


@pytest.fixture
def new_reader(tabs, server, unpacked):
    readers, lent = [], []

    def make(source="http", **options):
        base = server.url if source == "http" else unpacked.as_uri() + "/"
        lent.append(tabs.take(base, options))
        readers.append(Reader(lent[-1].lend(base), base))
        return readers[-1]

    yield make
    for tab in lent:
        tabs.give_back(tab)
    for reader in readers:
        assert reader.foreign_requests() == []
        assert reader.errors == [] or reader.expects_errors


@pytest.fixture
def reader(new_reader):
    return new_reader()


@pytest.fixture(params=["disk", "http"])
def anywhere(request, new_reader):
    return new_reader(request.param)


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    os.environ["SE_OFFLINE"] = os.environ["SE_AVOID_STATS"] = "true"
    with request.param() as running:
        running.set_window_size(1200, 900)
        yield running
