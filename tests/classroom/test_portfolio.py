import pytest

from kvadrater.classroom.portfolio import Portfolio, file_name
from kvadrater.workshop.studio import Studio
from kvadrater.workshop.work import Work, WorkFile, read_work_file
from tests.workshop.shelf import Shelf


def solve(shelf, name, code):
    saved = shelf.tab().open(name, "start")
    saved.edit(code)
    saved.change(lambda work: work.passed_with(code))


def handed_in(shelf, name="Åse"):
    return read_work_file(Portfolio(shelf.tab()).file("playground", name).written())


def work_in(shelf, name):
    return shelf.tab().open(name, "start").work


def test_one_file_restores_everything_on_another_computer_and_clear_leaves_nothing():
    home, school = Shelf(), Shelf({"another site's": "kept"})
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
    shelf = Shelf()
    solve(shelf, "sums", "first")
    shelf.tab().open("shuffle", "start").change(lambda work: work._replace(hints=1))
    older = handed_in(shelf)
    solve(shelf, "shuffle", "second")
    shelf.tab().open("sums", "start").edit("first, and more")
    before = [work_in(shelf, name) for name in ("sums", "shuffle")]
    assert Portfolio(shelf.tab()).conflicts(older) == []
    Portfolio(shelf.tab()).merge(older, prefer_file=True)
    assert [work_in(shelf, name) for name in ("sums", "shuffle")] == before


@pytest.mark.parametrize(
    ("prefer_file", "outcome"),
    [(False, Work("mine", True)), (True, Work("other", False, ("mine",)))],
)
def test_a_real_conflict_goes_as_the_reader_chooses_and_the_tick_with_its_code(
    prefer_file, outcome
):
    shelf = Shelf()
    solve(shelf, "sums", "mine")
    file = WorkFile({"sums": Work("other"), "shuffle": Work("new")})
    assert Portfolio(shelf.tab()).conflicts(file) == ["sums"]
    Portfolio(shelf.tab()).merge(file, prefer_file)
    assert (work_in(shelf, "sums"), work_in(shelf, "shuffle").code) == (outcome, "new")


def test_a_files_program_gets_a_place_of_its_own_but_only_once():
    shelf = Shelf()
    shelf.tab().open("scratch", "start").edit("mine")
    for _ in range(2):
        Portfolio(shelf.tab()).merge(WorkFile({"scratch": Work("theirs")}), prefer_file=True)
    programs = Studio(shelf.tab(), "start", "Mine").programs()
    assert [saved.work.code for saved in programs] == ["mine", "theirs"]


def test_a_file_can_write_nothing_but_work_and_a_failed_save_is_known():
    shelf = Shelf()
    portfolio = Portfolio(shelf.tab())
    portfolio.merge(WorkFile({}, challenges={"code:sums": {"code": "x"}}), prefer_file=True)
    assert (shelf, portfolio.is_saved) == ({}, True)
    shelf.is_full = True
    portfolio.merge(WorkFile({"sums": Work("x")}), prefer_file=True)
    assert not portfolio.is_saved


def test_a_files_name_is_safe_everywhere():
    assert file_name("../Åse: Ø/<x>", "none", ".py") == "Åse-Ø-x.py"
    assert file_name("???", "none", ".py") == "none.py"


def test_a_files_program_is_added_although_an_exercise_has_the_same_code():
    shelf = Shelf()
    solve(shelf, "lights-win", "game")
    shelf.tab().open("scratch", "start").edit("mine")
    Portfolio(shelf.tab()).merge(WorkFile({"scratch": Work("game")}), prefer_file=False)
    programs = Studio(shelf.tab(), "start", "Mine").programs()
    assert [saved.work.code for saved in programs] == ["mine", "game"]


@pytest.mark.parametrize("start", ["", "their own"])
def test_what_a_file_calls_untouched_is_always_the_pages_own_start_code(start):
    """It follows the language, and only our own code may run without being asked."""
    notebook = Shelf().tab()
    saved = notebook.open("sums", "# English")
    theirs = Work("# norsk", passed=True, solution="right", untouched=True, start=start)
    Portfolio(notebook).merge(WorkFile({"sums": theirs}), prefer_file=False)
    assert saved.work == theirs._replace(code="# English")
