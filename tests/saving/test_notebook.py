from hypothesis import given, settings
from hypothesis import strategies as st

from kvadrater.saving.work import KEPT_VERSIONS
from tests.support.storage import Storage

DEEDS = ["type", "paste", "pass", "reset", "hint", "follow", "reload", "fill", "free"]


def within_reach(work):
    return [work.code, work.solution, *work.replaced]


@settings(max_examples=400)
@given(st.lists(st.tuples(st.integers(0, 1), st.sampled_from(DEEDS)), max_size=KEPT_VERSIONS + 4))
def test_two_tabs_lose_no_edit_without_a_warning(deeds):
    """A tab that does not follow is one that Back has frozen, or that missed the news."""
    storage = Storage()
    tabs = [storage.tab().open("a", "start code") for _ in range(2)]
    acknowledged, earned = [], None
    for number, (which, deed) in enumerate(deeds):
        saved, word = tabs[which], f"<{number}>" * 3
        if deed in ("type", "paste"):
            saved.edit(saved.work.code + word if deed == "type" else word)
            assert word in saved.work.code
            assert saved.is_saved != storage.is_full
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
            tabs[which] = storage.tab().open("a", "start code")
        else:
            storage.is_full = deed == "fill"
    stored = storage.tab().open("a", "start code").work
    if len(stored.replaced) < KEPT_VERSIONS:
        assert [w for w in acknowledged if w not in " ".join(within_reach(stored))] == []
    assert earned is None or stored.earning_code == earned


def test_programs_written_in_two_tabs_can_both_be_had():
    storage = Storage()
    first, second = (storage.tab().open("a", "") for _ in range(2))
    first.edit("the first program")
    second.follow()
    for typed in "s", "se", "sec":
        second.edit(typed)
    assert (second.work.code, second.work.replaced) == ("sec", ("the first program",))


def test_code_that_could_not_be_saved_outlives_news_from_another_tab():
    storage = Storage()
    first, second = (storage.tab().open("a", "") for _ in range(2))
    storage.is_full = True
    first.edit("unsaved")
    storage.is_full = False
    second.edit("saved")
    first.follow()
    assert (within_reach(first.work), first.is_saved) == (["saved", "", "unsaved"], False)


def test_untouched_code_follows_the_language_and_looking_saves_nothing():
    storage = Storage()
    english = storage.tab().open("a", "# English")
    assert not storage
    english.change(lambda work: work._replace(hints=1))
    assert storage.tab().open("a", "# norsk").work.code == "# norsk"
    english.edit("# English, and mine")
    assert storage.tab().open("a", "# norsk").work.code == "# English, and mine"
