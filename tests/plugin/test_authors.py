"""An author follows the manual, from `pip install` to a course that runs, on each theme."""

import os
import re
import shutil
import socket
import subprocess
import venv
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from kvadrater.saving.work import Work
from kvadrater.saving.work_file import WorkFile
from tests.support.page.reader import Reader
from tests.support.paths import ROOT, SITE
from tests.support.server import serving

pytestmark = pytest.mark.install
MANUAL = (SITE / "en" / "manual" / "authors.md").read_text(encoding="utf-8")
THEMES = {
    "mkdocs": "{name: mkdocs, highlightjs: false}",
    "readthedocs": "{name: readthedocs, highlightjs: false}",
    "material": "{name: material, font: false, features: [navigation.instant]}",
}
THE_THEMES_OWN = "404|search/worker.js"  # an icon that it lacks, and its search from disk
ANSWER = "def area(radius): return 3.141592653589793 * radius ** 2"


class Author:
    """A new environment, with no Node on its path."""

    def __init__(self, folder):
        venv.create(folder, with_pip=True)
        self.scripts = folder / ("Scripts" if os.name == "nt" else "bin")
        self.own = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        self.own["PIP_COMPILE"] = "no"  # most of what is installed is never imported

    def install(self, *sources):
        """Node builds the wheel, so it is there for this step."""
        command = [self.scripts / "python", "-m", "pip", "install", "--quiet", *sources]
        subprocess.run(command, env=self.own, check=True)

    def start(self, command, cwd, **options):
        program, *arguments = command.split()
        program = shutil.which(program, path=self.scripts)
        environment = self.own | {"PATH": str(self.scripts)}
        return subprocess.Popen([program, *arguments], cwd=cwd, env=environment, **options)

    def __call__(self, command, cwd):
        assert self.start(command, cwd).wait() == 0


@pytest.fixture(scope="module")
def author(tmp_path_factory):
    """It has the last commit, from the wheel that a new course carries, as its workflow would."""
    folder = tmp_path_factory.mktemp("author")
    author = Author(folder / "venv")
    pins = ["mkdocs-material", "mkdocs-static-i18n", "--constraint", ROOT / "requirements.txt"]
    author.install(f"git+{ROOT.as_uri()}", *pins)
    assert not shutil.which("node", path=author.scripts)
    author("kvadrater new first", folder)
    author("pip install -q --force-reinstall --no-deps -r requirements.txt", folder / "first")
    return author


def follow_the_manual(author, folder):
    author(re.search("kvadrater new .*", MANUAL)[0], folder)
    course = folder / "my-course"
    for name, _, text in re.findall(r"(?s)Save this as `(.*?)`.*?\n(```+)\w+\n(.*?)\n\2\n", MANUAL):
        (course / name).write_text(text + "\n", encoding="utf-8")
    (course / "docs" / "plain.md").write_text("# Plain\n\nOnly words.")
    with (course / "mkdocs.yml").open("a") as settings:
        settings.write("  - Circles: circles.md\n  - Plain: plain.md\n")
    return course


def configure(course, *changes):
    settings = (course / "mkdocs.yml").read_text()
    for old, new in changes:
        settings = re.sub(old, new, settings)
    (course / "mkdocs.yml").write_text(settings)


@contextmanager
def reading(browser, base):
    with browser.new_context() as context:
        yield (reader := Reader(context, base))
        faults = [error for error in reader.errors if not re.search(THE_THEMES_OWN, error)]
        assert (reader.foreign_requests(), faults) == ([], [])


def do_the_lesson(reader):
    greeting = reader.exercise("greeting")
    greeting.button("run").click()
    greeting.answer("Ada")
    expect(greeting("[data-output]")).to_contain_text("Hello, Ada")
    reader.exercise("diameter")("[data-reply]").fill("8")
    assert reader.exercise("diameter").do("check") == "passed"
    area = reader.exercise("area")
    assert (area.do("check"), area.do("check", ANSWER)) == ("failed", "passed")


@pytest.mark.parametrize("theme", THEMES)
def test_the_manual_gives_a_course_that_runs(author, browser, tmp_path, theme):
    course = follow_the_manual(author, tmp_path)
    with serving(course / "site") as server, reading(browser, server.url) as reader:
        configure(
            course,
            (r"theme:\n(  .*\n)+", f"theme: {THEMES[theme]}\nsite_url: {server.url}\n"),
            ("urls: false", "urls: true"),
        )
        author("mkdocs build", course)
        reader.page.goto(server.url + "plain/")
        assert not [url for url in reader.requests if "/runtime/" in url]
        reader.page.get_by_role("link", name="Circles").locator("visible=true").first.click()
        expect(reader.page.locator('[data-exercise="area"][data-state="idle"]')).to_be_visible()
        do_the_lesson(reader)
        reader.page.get_by_role("link", name="For teachers").locator("visible=true").first.click()
        expect(reader.page.locator('[data-class][data-state="ready"]')).to_be_visible()
        (tmp_path / "ada.json").write_text(WorkFile({"area": Work(ANSWER)}, "Ada").written())
        reader.page.set_input_files("[data-class] [type=file]", tmp_path / "ada.json")
        expect(reader.page.locator('td[data-for="area"]')).to_have_attribute("data-state", "passed")
        reader.page.click('[data-action="try"]')
        reader.open(
            reader.page.locator(".k-link:visible a").get_attribute("href")[len(server.url) :]
        )
        reader.page.click("[data-who] [data-pupil]")  # the lesson has left work here
        expect(reader.page.locator(".k-set")).to_contain_text("Count the even numbers")
    index = (course / "site" / "search" / "search_index.json").read_text(encoding="utf-8")
    assert "area of a circle" in index and "radius twice" not in index


def test_a_course_in_two_languages_runs_from_disk(author, browser, tmp_path):
    course = follow_the_manual(author, tmp_path)
    languages = "[{locale: en, name: English, default: true}, {locale: nb, name: Norsk}]"
    configure(course, ("plugins:", f"plugins:\n  - i18n: {{languages: {languages}}}"))
    author("mkdocs build", course)
    with reading(browser, (course / "site").as_uri() + "/") as reader:
        reader.open("nb/circles.html")
        expect(reader.exercise("greeting").button("run")).to_have_text("Kjør")
        do_the_lesson(reader)


def test_the_wheel_exports_and_serves_our_own_site(author, tmp_path):
    author("kvadrater export ut", tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        command = f"kvadrater serve --no-browser --port {busy.getsockname()[1]}"
        with author.start(command, tmp_path, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert "is busy" in server.stdout.readline()
                address = re.search(r"http://127.0.0.1:\d+/", server.stdout.readline())[0]
                served = build_opener(ProxyHandler({})).open(address + "lessons/magic.html").read()
            finally:
                server.terminate()
    assert b"data-puzzle" in served
    assert served == (tmp_path / "ut" / "lessons" / "magic.html").read_bytes()
