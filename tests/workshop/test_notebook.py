from hypothesis import given, settings
from hypothesis import strategies as st

from kvadrater.workshop.work import KEPT_VERSIONS
from tests.workshop.shelf import Shelf

DEEDS = ["type", "paste", "pass", "reset", "hint", "follow", "reload", "fill", "free"]


def within_reach(work):
    return [work.code, work.solution, *work.replaced]


@settings(max_examples=400)
@given(st.lists(st.tuples(st.integers(0, 1), st.sampled_from(DEEDS)), max_size=KEPT_VERSIONS + 4))
def test_two_tabs_lose_no_edit_without_a_warning(deeds):
    """A tab that does not follow is one that Back has frozen, or that missed the news."""
    shelf = Shelf()
    tabs = [shelf.tab().open("a", "start code") for _ in range(2)]
    acknowledged, earned = [], None
    for number, (which, deed) in enumerate(deeds):
        saved, word = tabs[which], f"<{number}>" * 3
        if deed in ("type", "paste"):
            saved.edit(saved.work.code + word if deed == "type" else word)
            assert word in saved.work.code
            assert saved.is_saved != shelf.is_full
            acknowledged += [word] * saved.is_saved
        elif deed == "pass":
            code = saved.work.code
            saved.change(lambda work, code=code: work.passed_with(code))
            earned = code if saved.is_saved else None
        elif deed == "reset":
            saved.overwrite(saved.start)
        elif deed == "hint":
            saved.change(lambda work: work._replace(hints=1))
        elif deed == "follow":
            saved.follow()
        elif deed == "reload":
            tabs[which] = shelf.tab().open("a", "start code")
        else:
            shelf.is_full = deed == "fill"
    stored = shelf.tab().open("a", "start code").work
    if len(stored.replaced) < KEPT_VERSIONS:
        assert [w for w in acknowledged if w not in " ".join(within_reach(stored))] == []
    assert earned is None or stored.earning_code == earned


def test_programs_written_in_two_tabs_can_both_be_had():
    shelf = Shelf()
    first, second = (shelf.tab().open("a", "") for _ in range(2))
    first.edit("the first program")
    second.follow()
    for typed in "s", "se", "sec":
        second.edit(typed)
    assert (second.work.code, second.work.replaced) == ("sec", ("the first program",))


def test_code_that_could_not_be_saved_outlives_news_from_another_tab():
    shelf = Shelf()
    first, second = (shelf.tab().open("a", "") for _ in range(2))
    shelf.is_full = True
    first.edit("unsaved")
    shelf.is_full = False
    second.edit("saved")
    first.follow()
    assert (within_reach(first.work), first.is_saved) == (["saved", "", "unsaved"], False)


def test_untouched_code_follows_the_language_and_looking_saves_nothing():
    shelf = Shelf()
    english = shelf.tab().open("a", "# English")
    assert not shelf
    english.change(lambda work: work._replace(hints=1))
    assert shelf.tab().open("a", "# norsk").work.code == "# norsk"
    english.edit("# English, and mine")
    assert shelf.tab().open("a", "# norsk").work.code == "# English, and mine"
