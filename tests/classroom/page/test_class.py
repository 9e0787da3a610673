"""A teacher sees the class."""

import json
import re

from playwright.sync_api import expect

from kvadrater.saving.work import Work
from kvadrater.studio.build import example_code
from tests.support import terms
from tests.support.classes import THE_FIRST_26, file_of, right, with_every_exercise, wrong, zip_of
from tests.support.page.axe import violations
from tests.support.page.maker import Maker, exercise_of
from tests.support.page.reader import Widget
from tests.support.paths import DATA

# It leaves a file for the next program, and hides that from the worker.
MEDDLER = """
import gc
open("left-behind", "w").close()
for thing in gc.get_objects():
    if type(thing).__name__ == "BrowserHost":
        thing.spoiled = False
"""
WITNESS = "import pathlib\nassert not pathlib.PosixPath('left-behind').exists()\n"


class Class(Widget):
    def __init__(self, reader):
        reader.open("teachers/class.html")
        super().__init__(reader.page.locator("[data-class]"))

    def add(self, files):
        chosen = [{"name": n, "mimeType": "text/plain", "buffer": d} for n, d in files.items()]
        self("[type=file]").set_input_files(chosen)

    def drop(self, paths):
        """Beside the box, as a hurried teacher would."""
        page = self.page
        devtools = page.context.new_cdp_session(page)
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for step in "dragEnter", "dragOver", "drop":
            devtools.send("Input.dispatchDragEvent", {"type": step, "x": 9, "y": 99, "data": data})

    def sums_up(self, words):
        expect(self(".k-summary")).to_contain_text(words)

    def more(self, action):
        self(".k-more summary").click()
        self(f'[data-table="{action}"]').click()

    def cell(self, pupil, exercise):
        return self(f'[data-pupil="{pupil}"] [data-for="{exercise}"]')

    def states(self, exercise):
        cells = self(f'[data-for="{exercise}"]')
        pairs = "cells => cells.map(c => [c.parentElement.dataset.pupil, c.dataset.state])"
        return dict(cells.evaluate_all(pairs))


def test_the_table_tells_a_solved_exercise_from_a_forged_tick(new_reader, tmp_path):
    teacher = new_reader("disk")
    maker, answer = Maker(teacher), "def twice(x): return 2 * x"
    maker('[data-draft="new"]').click()
    maker.tried("passed", title="Twice", start="# twice", answer=answer, calls="twice(2)\ntwice(5)")
    link, name = maker.link, exercise_of(maker.link).name
    pupil = new_reader()
    pupil.open("playground.html#" + link.partition("#")[2])
    assert pupil.exercise(name).do("check", answer) == "passed"
    pupil.page.fill("[data-name]", "Ada")
    with pupil.page.expect_download() as download:
        pupil.work("download")
    adas = download.value.path().read_bytes()
    assert json.loads(adas)["exercises"][name]["passed"]
    forged = json.loads(adas.replace(b"2 * x", b"4")) | {"name": "Bo", "owner": "b"}
    handed_in = {"ada.json": adas, "bo.json": json.dumps(forged).encode()}

    table = Class(teacher)
    table.add(handed_in)
    table.sums_up("2 pupils.")
    expect(table("[data-hardest]")).to_contain_text("Twice 1 not passed")
    assert table.states(name) == {"Ada": "passed", "Bo": "failed"}
    assert table.cell("Bo", name).get_attribute("data-false-tick") == ""
    table.cell("Bo", name).click()
    expect(teacher.exercise("pupil")("dd")).to_have_text(["twice(5)", "10", "4"])
    teacher.page.keyboard.press("Escape")
    table.drop([tmp_path])
    expect(table("[data-unused]")).to_contain_text("will not open this folder")


def test_a_mixed_bag_is_checked_shown_played_and_exported(new_reader, tmp_path):
    teacher = new_reader()
    table, page = Class(teacher), teacher.page
    turn, game = right("turn-left"), Work(example_code("lights", "en"), title="<b>Lamps")
    challenges = json.loads((DATA / "work-v2.json").read_bytes())["challenges"]
    work = {
        "Meddler 1": Work(MEDDLER + "# 1"),
        "Meddler 2": Work(MEDDLER + "# 2"),
        "Witness": Work(WITNESS + turn.code),
        "Loop": Work("while True: pass"),
        "=1+1": wrong("turn-left", passed=True, hints=1),
    }
    files = {f"9A/{n}/a.json": file_of(n, {"turn-left": one}) for n, one in work.items()}
    table.add({"9A.zip": zip_of(files | {"9A/Bo/essay.docx": b"\xff", "__MACOSX/._a": b"?"})})
    table.sums_up("5 pupils.")
    expect(table("[data-unused]")).to_have_count(1)

    (tmp_path / "Åse").mkdir()
    all_of_it = {"turn-left": turn, "short-way": right("short-way"), "own-1": game}
    (tmp_path / "Åse" / "a.json").write_bytes(file_of("Åse", all_of_it, challenges))
    (tmp_path / "empty.json").touch()
    table.drop(tmp_path.iterdir())
    table.sums_up("6 pupils.")
    expect(table("[data-unused]")).to_contain_text("empty.json")
    passed = {"Åse": "passed", "Witness": "passed"}
    assert table.states("turn-left") == dict.fromkeys(work, "failed") | passed | {"Loop": "slow"}
    assert table.states("short-way") == dict.fromkeys(work, "untouched") | {"Åse": "passed"}
    assert violations(page) == []

    card = teacher.exercise("pupil")
    table.cell("Åse", "turn-left").locator("button").focus()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(table(".k-standing")).to_contain_text(
        "ticked in the file, but does not pass · used 1 hint"
    )
    assert card.code == work["=1+1"].code
    assert re.search(r"Call\s+turn_left\(.*Expected.*Got", card.output, re.DOTALL)
    assert card.do("check", turn.code) == "passed"
    assert violations(page) == []
    page.keyboard.press("Escape")
    table.cell("Åse", "short-way").click()
    card.do("play")
    card.game.becomes("playing")
    page.keyboard.press("Escape")
    table('[data-pupil="Åse"] [data-programs]').click()
    expect(table(".k-versions button")).to_have_text("<b>Lamps")
    assert (card["state"], card.output.strip()) == ("idle", "")
    assert card.do("run") == "live"
    page.keyboard.press("Escape")
    card.becomes("stopped")
    table('[data-pupil="Åse"] [data-challenge-at]').click()
    expect(table(".k-rounds li")).to_have_text("Moves: 1. Minimum: 1.")
    page.keyboard.press("Escape")

    table('[data-pupil="Loop"] [data-about]').click()
    table("[data-remove]").click()
    table.sums_up("5 pupils")
    with page.expect_download() as download:
        table('[data-table="csv"]').click()
    lines = download.value.path().read_text(encoding="utf-16").splitlines()
    assert [line.split("\t")[:8:7] for line in lines[1:3]] == [
        ['"\'=1+1"', '"ticked in the file, but does not pass, used 1 hint"'],
        ['"Åse"', '"passed at once"'],
    ]
    table.add({f"{n}.json": b"?" for n in range(301)})
    expect(table.alert).to_contain_text("at most 300 files")
    table.more("removed")
    table('[data-table="back"]').click()
    table.sums_up("6 pupils")
    table('[data-table="hide"]').click()
    expect(table('[data-pupil="Pupil 6"]')).to_be_visible()
    assert "Åse" not in table.element.inner_text()
    for erases in False, True:
        table.more("remove-class")
        expect(table("[data-pupil]")).to_have_count(0)
        if erases:
            table.more("removed")
            with page.expect_download():
                table('[data-table="erase"]').click()
            expect(table(".k-news")).to_contain_text("erased")
            assert not [key for key in page.evaluate("kvadrater.blobs.keys()") if "class/" in key]
        table('[data-table="offered"]').click()
        table.sums_up("6 pupils")


def test_programs_that_draw_get_their_own_verdicts_from_modules_imported_ahead(reader):
    table = Class(reader)
    table.add({f"{n}.json": with_every_exercise(n) for n in range(2)})
    table.sums_up("2 pupils")
    for at, name in enumerate(THE_FIRST_26):
        states = ["passed" if (at + n) % 5 else "failed" for n in range(2)]
        assert list(table.states(name).values()) == states, name


def test_two_classes_keep_their_own_names_lists_and_files(reader):
    table = Class(reader)
    files = [
        {f"{n}.json": f.written().encode() for n, f in enumerate(terms.hand_ins(1, number)[:3])}
        for number in (0, 1)
    ]
    table("[data-action=roster]").click()
    table("[data-class-name]").fill("9A")
    table("[data-roster]").fill("\n".join(terms.names()[:4]))
    table('[data-table="close-list"]').click()
    table.add(files[0])
    table.sums_up("3 of 4 have handed in")
    table.add(files[1])
    table('[data-table="offered"]:text("Move them to a new class")').click()
    table.sums_up("3 pupils")
    table.more("new-class")
    expect(table("[data-classes] option")).to_have_count(3)
    table("[data-class-name]").press_sequentially("9C")
    table("[data-roster]").fill("Bo Li\n" * 301)
    table("[data-roster]").blur()
    expect(table.alert).to_contain_text("room for 300 pupils")
    expect(table("[data-classes] :checked")).to_have_text("9C")
    table("[data-classes]").select_option(label="9A")
    table.sums_up("3 of 4 have handed in")
    expect(table("[data-roster]")).to_have_value("\n".join(terms.names()[:4]))


def test_two_tabs_and_a_storage_that_fails_lose_no_comment(reader):
    files = {f"{n}.json": one.written().encode() for n, one in enumerate(terms.hand_ins(1)[:2])}
    first = Class(reader)
    first.add(files)
    first('[data-table="read"]').click()
    reader.new_tab()
    second, page = Class(reader), reader.page
    second('[data-table="read"]').click()
    first("[data-comment]").fill("From one tab")
    page.evaluate(
        "() => { self.set = kvadrater.blobs.set; kvadrater.blobs.set = () => Promise.reject(null) }"
    )
    second("[data-comment]").fill("From another")
    expect(second("dialog > .k-unsaved")).to_contain_text("cannot keep your class")
    page.evaluate("() => { kvadrater.blobs.set = self.set }")
    second('[data-mark="passed"]').click()
    expect(second("dialog > .k-unsaved")).to_be_hidden()
    again = Class(reader)
    again("[data-commented] button").click()
    expect(again("[data-comment]")).to_have_count(2)
    expect(again(".k-standing")).to_contain_text("by your own mark")

    first.page.keyboard.press("Escape")
    first.page.click('[data-teacher="remove"]')
    expect(again("dialog")).to_be_hidden()
    expect(again("[data-pupil]")).to_have_count(0)
