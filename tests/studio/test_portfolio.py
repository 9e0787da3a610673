import pytest

from kvadrater.saving.work import Work, WorkFile, read_work_file
from kvadrater.studio.portfolio import Portfolio
from kvadrater.studio.programs import Studio
from kvadrater.text.typed import file_name
from tests.support.storage import Storage


def solve(storage, name, code):
    saved = storage.tab().open(name, "start")
    saved.edit(code)
    saved.change(lambda work: work.passed_with(code))


def handed_in(storage, name="Åse"):
    return read_work_file(Portfolio(storage.tab()).file("playground", name).written())


def work_in(storage, name):
    return storage.tab().open(name, "start").work


def test_one_file_restores_everything_on_another_computer_and_clear_leaves_nothing():
    home, school = Storage(), Storage({"another site's": "kept"})
    solve(home, "sums", "right")
    home.tab().open("shuffle", "start").change(lambda w: w._replace(hints=2, saw_answer=True))
    Studio(home.tab(), "", "Mine").add("Game", "game code")
    home.tab().store.save("challenge:1", {"at": 3})
    portfolio = Portfolio(school.tab())
    assert portfolio.conflicts(handed_in(home)) == []
    portfolio.merge(handed_in(home), prefer_file=False)
    assert handed_in(school, portfolio.name) == handed_in(home)
    assert len(handed_in(school).work) == 3
    assert portfolio.clear()
    assert school == {"another site's": "kept"}


def test_an_older_file_changes_nothing_that_it_had_not_touched():
    storage = Storage()
    solve(storage, "sums", "first")
    storage.tab().open("shuffle", "start").change(lambda work: work._replace(hints=1))
    older = handed_in(storage)
    solve(storage, "shuffle", "second")
    storage.tab().open("sums", "start").edit("first, and more")
    before = [work_in(storage, name) for name in ("sums", "shuffle")]
    assert Portfolio(storage.tab()).conflicts(older) == []
    Portfolio(storage.tab()).merge(older, prefer_file=True)
    assert [work_in(storage, name) for name in ("sums", "shuffle")] == before


@pytest.mark.parametrize(
    ("prefer_file", "outcome"),
    [(False, Work("mine", True)), (True, Work("other", False, ("mine",)))],
)
def test_a_real_conflict_goes_as_the_reader_chooses_and_the_tick_with_its_code(
    prefer_file, outcome
):
    storage = Storage()
    solve(storage, "sums", "mine")
    file = WorkFile({"sums": Work("other"), "shuffle": Work("new")})
    assert Portfolio(storage.tab()).conflicts(file) == ["sums"]
    Portfolio(storage.tab()).merge(file, prefer_file)
    assert (work_in(storage, "sums"), work_in(storage, "shuffle").code) == (outcome, "new")


def test_a_files_program_gets_a_place_of_its_own_but_only_once():
    storage = Storage()
    storage.tab().open("scratch", "start").edit("mine")
    for _ in range(2):
        Portfolio(storage.tab()).merge(WorkFile({"scratch": Work("theirs")}), prefer_file=True)
    programs = Studio(storage.tab(), "start", "Mine").programs()
    assert [saved.work.code for saved in programs] == ["mine", "theirs"]


def test_a_file_can_write_nothing_but_work_and_a_failed_save_is_known():
    storage = Storage()
    portfolio = Portfolio(storage.tab())
    portfolio.merge(WorkFile({}, challenges={"code:sums": {"code": "x"}}), prefer_file=True)
    assert (storage, portfolio.is_saved) == ({}, True)
    storage.is_full = True
    portfolio.merge(WorkFile({"sums": Work("x")}), prefer_file=True)
    assert not portfolio.is_saved


def test_a_files_name_is_safe_everywhere():
    assert file_name("../Åse: Ø/<x>", "none", ".py") == "Åse-Ø-x.py"
    assert file_name("???", "none", ".py") == "none.py"


def test_a_files_program_is_added_although_an_exercise_has_the_same_code():
    storage = Storage()
    solve(storage, "lights-win", "game")
    storage.tab().open("scratch", "start").edit("mine")
    Portfolio(storage.tab()).merge(WorkFile({"scratch": Work("game")}), prefer_file=False)
    programs = Studio(storage.tab(), "start", "Mine").programs()
    assert [saved.work.code for saved in programs] == ["mine", "game"]


@pytest.mark.parametrize("start", ["", "their own"])
def test_what_a_file_calls_untouched_is_always_the_pages_own_start_code(start):
    """It follows the language, and only our own code may run without being asked."""
    notebook = Storage().tab()
    saved = notebook.open("sums", "# English")
    theirs = Work("# norsk", passed=True, solution="right", untouched=True, start=start)
    Portfolio(notebook).merge(WorkFile({"sums": theirs}), prefer_file=False)
    assert saved.work == theirs._replace(code="# English")
