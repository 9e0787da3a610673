from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.cards.program_files import ProgramFiles
from kvadrater.exercises.build.finishing import finished
from kvadrater.play.saved.merging import merged_games
from kvadrater.saving import notebook, store
from kvadrater.saving.work import File, Work
from kvadrater.saving.work_file import WorkFile, read_work_file
from kvadrater.studio.portfolio import Portfolio
from kvadrater.studio.programs import Studio
from kvadrater.text.typed import file_name
from tests.support.storage import Storage


@pytest.fixture(autouse=True, scope="module")
def clock():
    with pytest.MonkeyPatch.context() as patch:
        ticks = count(1)
        for module in notebook, store:
            patch.setattr(module, "now", lambda: next(ticks))
        yield


def solve(storage, name, code):
    saved = storage.tab().open(name, "start")
    saved.edit(code)
    saved.change(lambda work: work.passed_with(code))


def downloaded(storage):
    portfolio = Portfolio(storage.tab())
    file = finished(portfolio.with_blobs(portfolio.file("playground", portfolio.name)))
    return read_work_file(file.written().encode())


def opens(storage, file):
    return finished(Portfolio(storage.tab()).merge(file))


def work_in(storage, name):
    return storage.tab().open(name, "start").work


def programs(storage):
    return [saved.work for saved in Studio(storage.tab(), "start", "Mine").programs()]


def attach(tab, text):
    file = File("data.txt", finished(tab.blobs.add(text.encode())), len(text))
    Studio(tab, "start", "Mine").current.change(lambda work: work._replace(files=(file,)))


ACTS = [
    lambda tab, text: tab.open("sums", "start").edit(text),
    lambda tab, text: tab.open("sums", "start").overwrite("start"),
    lambda tab, text: tab.open("sums", "start").change(lambda w: w.passed_with(w.code)),
    lambda tab, text: tab.open("turn", "start").change(lambda w: w._replace(hints=1, input=text)),
    lambda tab, text: Studio(tab, "start", "Mine").add("Game", text),
    lambda tab, text: Studio(tab, "start", "Mine").rename(text),
    lambda tab, text: Studio(tab, "start", "Mine").delete(),
    lambda tab, text: tab.store.save("game:play/tiles:1-2", {"puzzle": text, "moves": [[0, 1]]}),
    lambda tab, text: tab.store.save("challenge:1", {"at": len(text), "games": []}),
    lambda tab, text: tab.store.save("homework:1", {"link": text}),
    lambda tab, text: Portfolio(tab).rename(text),
    attach,
]


@given(st.lists(st.tuples(st.sampled_from(ACTS), st.text(min_size=1)), max_size=25))
def test_any_mix_survives_download_clear_and_open(acts):
    storage = Storage({"another site's": "kept", "kvadrater:draft:1": "a secret answer"})
    others = dict(storage)
    for act, text in acts:
        act(storage.tab(), text)
    file = downloaded(storage)

    def everything():
        own = storage.tab().store
        values = {key: own.load(key) for key in own.names() if key != "name"}
        work = {saved.name: (saved.work, saved.changed) for saved in storage.tab().everything()}
        blobs = finished(storage.tab().blobs.read(storage.tab().digests()))
        return values, work, blobs, Portfolio(storage.tab()).name

    before = everything()
    assert "secret" not in file.written()
    assert finished(Portfolio(storage.tab()).clear())
    assert (storage, storage.blobs) == (others, {})
    for _ in range(2):
        assert Portfolio(storage.tab()).may_merge(file) and opens(storage, file)
        assert everything() == before


def test_the_newest_is_on_show_and_the_earlier_to_be_had_however_often_a_file_is_opened():
    here, there = Storage(), Storage()
    Studio(here.tab(), "start", "Mine").add("Game", "first")
    first = downloaded(here)
    opens(there, first)
    Studio(there.tab(), "start", "Mine").current.edit("first and second")
    for file in downloaded(there), downloaded(there), first:
        assert Portfolio(here.tab()).may_merge(file)
        opens(here, file)
        [game] = [work for work in programs(here) if work.title]
        assert (game.code, game.replaced) == ("first and second", ("first",))


def files_in(storage):
    tab = storage.tab()
    return ProgramFiles(tab, tab.open("own-1"), {})


@pytest.mark.parametrize("is_opened_at_home", [False, True])
def test_each_file_of_a_program_follows_its_own_latest_change(is_opened_at_home):
    school, home = Storage(), Storage()
    for name in "abcd":
        finished(files_in(school).add(name, name.encode()))
    opens(home, downloaded(school))
    files_in(school).edit("a", b"a", b"a at school")
    files_in(home).remove("b")
    files_in(home).rename("c", "e")
    files_in(school).edit("d", b"d", b"d at school")
    files_in(home).edit("d", b"d", b"d at home")
    files_in(home).saved.edit("import a")
    here, there = (home, school) if is_opened_at_home else (school, home)
    for _ in range(2):
        opens(here, downloaded(there))
        held = finished(files_in(here).read_own())
        assert held == {"a": b"a at school", "d": b"d at home", "e": b"c"}
    files_in(here).bring_back("d")
    assert finished(files_in(here).read("d")) == b"d at school"


def test_a_tick_goes_with_its_code_and_help_stays_used():
    storage = Storage()
    solve(storage, "sums", "right")
    opens(storage, WorkFile({"sums": Work("later", hints=2)}, time=10**9))
    assert work_in(storage, "sums") == Work("later", True, solution="right", hints=2)


@pytest.mark.parametrize(("here", "there"), [("Ada", "Bo"), ("", "Bo"), ("Ola", "Ola"), ("", "")])
def test_anothers_file_is_never_merged_unasked(here, there):
    ours, theirs = Storage(), Storage()
    for storage, name, exercise in (ours, here, "sums"), (theirs, there, "turn"):
        solve(storage, exercise, "right")
        if name:
            Portfolio(storage.tab()).rename(name)
    assert not Portfolio(ours.tab()).may_merge(downloaded(theirs))


def test_a_first_program_with_another_title_gets_a_place_of_its_own_but_only_once():
    storage = Storage()
    storage.tab().open("scratch", "start").edit("mine")
    for _ in range(2):
        opens(storage, WorkFile({"scratch": Work("theirs", title="Quiz")}))
    assert [work.code for work in programs(storage)] == ["mine", "theirs"]


def test_two_first_programs_stay_two_unless_one_grew_from_the_other():
    storage = Storage()
    storage.tab().open("scratch", "start").edit("a = 1\nb = 2")
    for code in "a = 1\nb = 3\nc = 4", "print('quiz')", "print('quiz')":
        opens(storage, WorkFile({"scratch": Work(code)}, time=10**9))
    assert [work.code for work in programs(storage)] == ["a = 1\nb = 3\nc = 4", "print('quiz')"]


def test_games_from_two_computers_are_joined():
    index = merged_games({"games": ["b"], "showing": "b"}, {"games": ["a", "b"], "showing": "a"})
    assert index == {"games": ["a", "b"], "showing": "b"}
    newer = {"games": [{"moves": []}, {"moves": [2]}]}
    older = {"games": [{"moves": [1], "helped": True}, {"moves": [3]}]}
    assert merged_games(newer, older)["games"] == [
        {"moves": [1], "undone": [], "helped": True},
        {"moves": [2], "earlier": [{"moves": [3], "undone": []}]},
    ]


def test_a_pupils_file_cannot_write_a_teachers_things_and_a_failed_save_is_known():
    storage = Storage()
    assert opens(storage, WorkFile({}, records={"code:a": {"code": "x"}, "draft:1": {}}))
    assert storage == {}
    storage.is_full = True
    assert not opens(storage, WorkFile({"sums": Work("x")}))


@pytest.mark.parametrize(("many", "lines"), [(22, 5000), (250, 1)])
def test_what_we_write_we_read(many, lines):
    storage = Storage()
    for n in range(many):
        storage.tab().open(f"own-{n}").edit("x = 1\n" * lines)
    assert len(downloaded(storage).work) == many


def test_a_files_name_is_safe_everywhere():
    assert file_name("../Åse: Ø/<x>", "none", ".py") == "Åse-Ø-x.py"
    assert file_name("???", "none", ".py") == "none.py"


@pytest.mark.parametrize("start", ["", "their own"])
def test_what_a_file_calls_untouched_is_always_the_pages_own_start_code(start):
    """It follows the language, and only our own code may run without being asked."""
    tab = Storage().tab()
    saved = tab.open("sums", "# English")
    theirs = Work("# norsk", passed=True, solution="right", untouched=True, start=start)
    finished(Portfolio(tab).merge(WorkFile({"sums": theirs})))
    assert saved.work == theirs._replace(code="# English")
