"""A teacher sets an exercise, and a pupil does it."""

from playwright.sync_api import expect

from kvadrater.exercises.build.exercise_files import read_fields
from kvadrater.exercises.links import payload_of
from kvadrater.saving.links import unwrap
from tests.support.linked import linked
from tests.support.page.maker import Maker, exercise_of
from tests.support.page.reader import Exercise

TITLE = "<img src=x> Dobbel æøå"
ANSWER = "def twice(x):\n    return x * 2  # secret\n"


def test_a_teacher_sets_an_exercise_and_mends_it_on_another_computer(new_reader, tmp_path):
    teacher = new_reader()
    maker = Maker(teacher)
    assert "count_even([7, 9])\t0" in maker.tried("passed")
    maker('[data-draft="new"]').click()
    expect(maker(".k-link")).to_be_hidden()
    calls = "twice(2)\ntwice('ø')\nprint(1)"
    assert "only prints" in maker.tried("failed", title=TITLE, answer=ANSWER, calls=calls)
    assert "passes already" in maker.tried("passed", start=ANSWER, calls=calls[:-8])
    assert "passes already" not in maker.tried("passed", start="input()")
    link = maker.link
    assert exercise_of(link).part.setup["checks"] == [("twice(2)", "4"), ("twice('ø')", "'øø'")]
    assert "secret" not in str(exercise_of(link))

    maker = Maker(teacher)
    assert maker("[data-drafts] option").all_inner_texts() == [TITLE, "Count the even numbers"]
    with teacher.page.expect_download() as download:
        maker('[data-action="download"]').click()
    download.value.save_as(tmp_path / "own.toml")
    assert read_fields(tmp_path / "own.toml", "en")["answer"] == ANSWER

    maker = Maker(new_reader("disk"))
    maker.open(link[:-3])
    expect(maker.alert).to_contain_text("cut short")
    maker.open(link)
    assert "only on this computer" in maker.tried("passed", words="Mended.")
    assert exercise_of(maker.link) == exercise_of(link)._replace(text="Mended.")


def test_a_pupil_does_it_and_finds_it_again_on_another_computer(new_reader, tmp_path):
    words = "Write `twice`.\n\n<script>alert(1)</script>"
    task = linked("f1", TITLE, words, "print('ran')", (("twice(2)", "4"),), ("<b>Use</b> `*`.",))
    pupil = new_reader()
    pupil.open(f"playground.html#exercise={payload_of(task)}")
    card = pupil.exercise(task.name)
    assert card(".k-task p").all_inner_texts() == ["Write twice.", "<script>alert(1)</script>"]
    assert (card["state"], card.output.strip()) == ("idle", "")
    assert card.do("check", "def twice(x): return 3") == "failed"
    card.button("hint").click()
    expect(card(".k-hints li")).to_have_text("<b>Use</b> *.")
    expect(card.button("hint")).to_be_disabled()
    assert card.do("check", ANSWER) == "passed"
    expect(pupil.page.locator(".k-tasks li")).to_have_text(f"{TITLE} ✓ Done")
    with pupil.page.expect_download() as download:
        pupil.work("download")
    download.value.save_as(tmp_path / "work.json")

    home = new_reader()
    home.open(f"playground.html#exercise={payload_of(task)[:-3]}")
    expect(Exercise(home.page.locator(".k-set")).alert).to_contain_text("cut short")
    home.page.set_input_files("[data-portfolio] [type=file]", tmp_path / "work.json")
    home.page.click(".k-tasks li a")
    card = home.exercise(task.name)
    expect(card.element).to_have_attribute("data-done", "")
    assert card.code == ANSWER


def test_an_open_task_has_no_check_and_can_be_shared_also_from_a_frame(reader):
    task = linked("f1", TITLE, "Make something.", "print(6 * 7)")
    reader.open(f"playground.html?embed=#exercise={payload_of(task)}")
    card = reader.exercise(task.name)
    assert card('[data-action="check"], [data-action="hint"]').count() == 0
    assert (card.do("run"), "42" in card.output) == ("done", True)
    card.button("share").click()
    shared = unwrap(card(".k-share input").input_value().partition("#program=")[2])
    assert shared == {"title": TITLE, "code": task.start}
