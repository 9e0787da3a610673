"""The service worker: one visit, no network, a new release, a filter and saved data."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from kvadrater.plugin.installable import WORKER, write_leaving_worker, write_worker
from tests.support.exercises import load_exercise
from tests.support.languages import OTHERS
from tests.support.page.selenium_reader import find, open_playground, run
from tests.support.server import PREFIX, edit_pages, stop

TURTLE = "import turtle\nturtle.dot(200, 'red')\nprint('drawn')"
KEPT = """async () => {
    const kept = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(kept.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""
SIZES = """async ([base, names]) => {
    const sizeOf = (name) => fetch(base + name).then((r) => r.blob()).then((b) => b.size, String);
    return Object.fromEntries(await Promise.all(names.map(async (n) => [n, await sizeOf(n)])));
}"""
BEGIN_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    self.newest = registration.installing ?? registration.waiting ?? registration.active;
}"""


@pytest.fixture
def reader(new_reader):
    return new_reader(service_workers="allow")


def foot_says(page, state):
    expect(page.locator("[data-offline]")).to_have_attribute("data-offline", state, timeout=90_000)
    expect(page.locator("[data-when]:visible")).to_have_count(1)


def empty_the_http_cache(reader):
    reader.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")


def update(page):
    """What becomes of the worker that the server has now."""
    devtools, statuses = page.context.new_cdp_session(page), {}
    devtools.on(
        "ServiceWorker.workerVersionUpdated",
        lambda news: statuses.update({one["versionId"]: one["status"] for one in news["versions"]}),
    )
    devtools.send("ServiceWorker.enable")
    page.wait_for_timeout(300)
    (old,) = [version for version, status in statuses.items() if status == "activated"]
    page.evaluate(BEGIN_UPDATE)
    for _ in range(300):
        if (state := page.evaluate("newest.state")) in ("activated", "redundant"):
            break
        if state == "installed":  # under a debugger, no worker falls asleep by itself
            devtools.send("ServiceWorker.stopWorker", {"versionId": old})
        page.wait_for_timeout(300)
    return state


def kept(page, beginning):
    return [url for url in page.evaluate(KEPT) if url.rpartition("/")[2].startswith(beginning)]


def next_release(site, folder):
    """Its pages have a mark, and the files of turtle and the snapshot have other names."""
    shutil.copytree(site, folder, ignore=shutil.ignore_patterns("*.zip"))
    changes = {"<body dir": "<body data-next dir"}
    for part in "turtle", "snapshot":
        (old,) = folder.glob(f"assets/runtime/{part}.*")
        changes[old.name] = old.rename(old.with_name(f"{part}.next.js")).name
    for path in folder.rglob("*.html"):
        html = path.read_bytes()
        for before, after in changes.items():
            html = html.replace(before.encode(), after.encode())
        path.write_bytes(html)
    write_worker(folder, (site / WORKER).read_text(encoding="utf-8").partition("\n")[2])
    return folder


def test_after_one_visit_a_lesson_is_done_in_another_language_with_no_server(reader, server):
    page, other = reader.page, OTHERS[0]
    when_asked = """navigator.serviceWorker.register = new Proxy(navigator.serviceWorker.register, {
        apply(...call) {
            self.wasLoading = Boolean(document.querySelector('[data-state="loading"]'));
            return Reflect.apply(...call);
        },
    })"""
    page.add_init_script(when_asked)
    reader.open("play/magic.html")
    foot = page.locator(".md-footer").bounding_box()
    foot_says(page, "ready")
    assert page.evaluate("wasLoading") is False
    assert page.locator(".md-footer").bounding_box() == foot
    fetched = [path for path, _ in server.sent]
    assert not [path for path in fetched if path.endswith(".zip")]
    assert len([path for path in fetched if "/wasm." in path]) == 1
    devtools = reader.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    hindrances = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {hindrance["errorId"] for hindrance in hindrances} <= {"in-incognito"}

    stop(server)
    empty_the_http_cache(reader)
    reader.open(f"{other}/lessons/angles.html?angles=10,90,180,270").win()
    card = reader.exercise("short-way")
    assert card.do("check", load_exercise("short-way").answer) == "passed"
    card.do("run", TURTLE)
    expect(card("[data-output]")).to_contain_text("drawn")
    page.locator("[name=query]").press_sequentially("Python", delay=40)
    assert f"/{other}/" in page.locator(".md-search-result__link").first.evaluate("a => a.href")
    foot_says(page, "ready")


def test_once_it_says_ready_every_file_is_kept_and_a_plot_runs_offline(reader, server, site):
    page = reader.page
    reader.open("manual/index.html")
    foot_says(page, "ready")
    parts = {path.name for path in (site / "assets" / "runtime").iterdir()}
    assert parts <= {url.rpartition("/")[2].partition("?")[0] for url in page.evaluate(KEPT)}
    stop(server)
    reader.context.set_offline(True)
    empty_the_http_cache(reader)
    failed = []
    page.on("requestfailed", lambda request: failed.append((request.url, request.failure)))
    for_a_host = ("404.html", "sitemap.xml", "sitemap.xml.gz", "kvadrater.zip", WORKER)
    files = [path for path in site.rglob("*.*") if path.suffix and path.name not in for_a_host]
    sizes = {path.relative_to(site).as_posix(): path.stat().st_size for path in files}
    assert page.evaluate(SIZES, [reader.base, list(sizes)]) == sizes
    for address in "lessons/moving-game.html", f"{OTHERS[0]}/teachers/homework.html":
        reader.open(address)
        assert page.locator('[data-state="failed"]').count() == 0, address
    reader.open("playground.html")
    card = reader.exercise()
    assert card.do("run", "from pylab import *\nplot(arange(5) ** 2)") == "done", card.output
    expect(card("[data-figure] canvas[data-painted]")).to_be_visible()
    assert card.do("run", "import sympy\nprint(sympy.sqrt(8))") == "done", card.output
    card.button("formulas").click()
    expect(card(".k-printed msqrt")).to_have_text("2")
    foot_says(page, "ready")
    assert [url for url, why in failed if why != "net::ERR_ABORTED" and WORKER not in url] == []


def test_a_release_is_taken_whole_or_not_at_all_and_an_open_tab_goes_on(
    reader, server, site, tmp_path
):
    reader.expects_errors = True  # the browser reports the wrong checksum
    reader.open("manual/index.html")
    foot_says(reader.page, "ready")
    old_tab = reader.page
    reader.open("playground.html")
    card = reader.exercise()
    assert card.do("run", "print('saved')") == "done"  # so that no file is still on its way
    old_tab.evaluate("void (Storage.prototype.setItem = () => { throw new Error('full') })")
    card.write(TURTLE)
    expect(card(".k-unsaved")).to_be_visible()

    def block_turtle(handler, path):
        if path.name == "turtle.next.js":
            handler.reply(b"<h1>Blocked by the school</h1>", "text/html")
        return path.name == "turtle.next.js"

    server.folder, server.interfere = next_release(site, tmp_path / "next"), block_turtle
    assert update(old_tab) == "redundant"
    assert kept(old_tab, "turtle.next") == []
    reader.new_tab()
    reader.page.goto(server.url + "manual/index.html")
    expect(reader.page.locator("[data-next]")).to_have_count(0)

    server.interfere = lambda handler, path: False  # its page is still in the browser's cache
    server.sent.clear()
    assert any(update(old_tab) == "activated" for _ in range(2))
    assert not [path for path, _ in server.sent if "/wasm." in path]
    stop(server)
    empty_the_http_cache(reader)
    reader.page.reload()
    expect(reader.page.locator("[data-next]")).to_have_count(1)
    foot_says(reader.page, "ready")

    assert card.code == TURTLE
    card.do("run")  # it needs a file that only the old release has
    expect(card("[data-output]")).to_contain_text("drawn")
    assert len(kept(old_tab, "turtle.")) == 2
    old_tab.close()
    reader.open("playground.html")
    assert reader.exercise().code == "print('saved')"
    foot_says(reader.page, "ready")
    assert len(kept(reader.page, "turtle.")) == len(kept(reader.page, "turtle.next")) == 1
    packed_and_unpacked = kept(reader.page, "snapshot.next")
    assert len(packed_and_unpacked) == 2
    assert kept(reader.page, "snapshot.") == packed_and_unpacked


def test_no_room_for_the_unpacked_parts_costs_only_time(reader, server, site):
    files = [path for path in site.rglob("*") if path.is_file() and path.suffix != ".zip"]
    room = sum(path.stat().st_size for path in files) + 6_000_000
    quota = {"origin": server.url.removesuffix(PREFIX), "quotaSize": room}
    reader.context.new_cdp_session(reader.page).send("Storage.overrideQuotaForOrigin", quota)
    reader.open("manual/index.html")
    foot_says(reader.page, "ready")
    assert len(kept(reader.page, "wasm.")) == 1
    stop(server)
    assert reader.open("play/angles.html")["state"] == "playing"


def test_saved_data_waits_for_a_press_and_changed_pages_are_not_kept(reader, server, tmp_path):
    reader.expects_errors = True
    page = reader.page
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")
    edit_pages(server, lambda html: html + "<p>Checked by the school's filter")
    reader.open("manual/index.html")
    foot_says(page, "offered")
    assert not [path for path, _ in server.sent if WORKER in path or "/runtime/" in path]
    page.click('[data-when="offered"]')
    foot_says(page, "failed")
    assert page.evaluate(KEPT) == []

    server.interfere = lambda handler, path: False
    page.evaluate("dispatchEvent(new Event('online'))")
    foot_says(page, "ready")
    whole = sorted(page.evaluate(KEPT))
    # Another site of the same origin may erase every cache. The next page mends that.
    page.evaluate("async () => { for (const name of await caches.keys()) caches.delete(name) }")
    empty_the_http_cache(reader)
    reader.open("licences.html")
    foot_says(page, "ready")
    assert sorted(page.evaluate(KEPT)) == whole

    write_leaving_worker(tmp_path)
    server.folder = tmp_path
    empty_the_http_cache(reader)
    page.evaluate("navigator.serviceWorker.ready.then((one) => one.update()).catch(() => {})")
    assert any(page.goto(server.url + "licences.html").status == 404 for _ in range(10))


@pytest.mark.engines
def test_the_same_in_other_engines(driver, server):
    driver.get(server.url + "manual/index.html")
    find(driver, '[data-offline="ready"]')
    stop(server)
    open_playground(driver, f"{server.url}{OTHERS[0]}/", "import turtle; print(6 * 7)")
    assert "42" in run(driver)
    find(driver, '[data-offline="ready"]')


@pytest.mark.parametrize("fault", ["missing", "changed"])
def test_an_update_that_cannot_be_kept_is_told_of_and_can_be_had(
    reader, server, site, tmp_path, fault
):
    reader.expects_errors = True
    script = (site / WORKER).read_text(encoding="utf-8").partition("\n")[2]
    page = (site / "licences.html").read_text(encoding="utf-8")
    foot = re.search(r'(?s)<div class="k-offline".*?</div>', page)[0]
    for release in "old", "new":
        (tmp_path / release).mkdir()
        for name in "index", "other":
            html = f'<meta charset="utf-8"><h1>{release}</h1>{foot}'
            (tmp_path / release / f"{name}.html").write_text(html, encoding="utf-8")
        write_worker(tmp_path / release, script)
    status = reader.page.locator("[data-offline]")
    server.folder = tmp_path / "old"
    reader.open("index.html")
    expect(status).to_have_attribute("data-offline", "ready")

    server.folder = tmp_path / "new"
    if fault == "missing":
        (server.folder / "other.html").unlink()
    else:
        edit_pages(server, lambda html: html + "<!-- checked -->")
    reader.reload()
    expect(status).to_have_attribute("data-offline", "old")
    expect(reader.page.locator("h1")).to_have_text("old")
    reader.page.click('[data-when="old"] button')
    expect(reader.page.locator("h1")).to_have_text("new")
    expect(status).to_have_attribute("data-offline", "failed")
