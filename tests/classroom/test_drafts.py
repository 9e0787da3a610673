from kvadrater.classroom.drafts import Drafts
from kvadrater.classroom.link_to_draft import reopen
from kvadrater.exercises.making.draft import Draft
from kvadrater.saving.store import Store
from tests.support.linked import linked
from tests.support.storage import Storage

EXAMPLE = Draft(title="Example", words="Do it.\n", answer="N = 1", calls="N\n", hints="One.")


def tab(storage):
    return Drafts(Store(storage), EXAMPLE)


def titles(drafts):
    return [draft.title for draft in drafts.all().values()]


def test_what_is_typed_is_there_after_a_reload_and_no_button_loses_it():
    drafts = tab(storage := Storage())
    assert (drafts.current.title, storage) == ("Example", {})
    drafts.edit(title="B")
    drafts.new(Draft())
    drafts.edit(title="A")
    drafts.copy()
    assert tab(storage).current == drafts.current
    drafts.delete()
    assert titles(tab(storage)) == ["A", "B"]
    drafts.undelete()
    assert titles(tab(storage)) == ["A", "A 2", "B"]
    assert len({draft.family for draft in drafts.all().values()}) == 3


def test_what_cannot_be_saved_is_kept_and_the_warning_lasts_until_it_is():
    drafts = tab(storage := Storage())
    storage.is_full = True
    drafts.edit(title="A")
    first = drafts.key
    drafts.new(Draft())
    storage.is_full = False
    drafts.edit(title="B")
    drafts.show(first)
    assert (drafts.current.title, drafts.is_saved) == ("A", False)
    drafts.edit(words="More")
    assert (titles(tab(storage)), drafts.is_saved) == (["A", "B"], True)


def test_two_tabs_follow_each_other_and_never_write_over_each_other():
    one = tab(storage := Storage())
    one.edit(title="A")
    other = tab(storage)
    one.edit(title="B")
    other.follow()
    assert other.current.title == "B"
    one.edit(title="C")
    other.edit(title="D")
    assert titles(one) == ["C", "D"]
    storage.clear()
    one.follow()
    assert one.current.title == "Example"


def test_a_link_finds_its_draft_or_borrows_its_answer_and_leaves_it_alone():
    drafts = tab(storage := Storage())
    drafts.edit(title="A")
    task = linked(drafts.current.family, "A", "Do it.", "", (("N", "1"),), ("One.",))
    key = drafts.key
    drafts.new(Draft())
    reopen(drafts, task)
    assert (drafts.key, titles(drafts)) == (key, ["A"])
    drafts.edit(title="B")
    reopen(drafts, task)
    assert (drafts.current.answer, titles(tab(storage))) == ("N = 1", ["A", "B"])
    elsewhere = tab(Storage())
    reopen(elsewhere, task)
    assert elsewhere.current[1:7] == ("A", "Do it.", "", "", "N", "One.")


def test_a_damaged_draft_gives_what_is_left_of_it():
    store = Store(Storage())
    store.save("draft:1", [])
    store.save("draft:2", {"title": "A", "words": 7})
    assert list(Drafts(store, EXAMPLE).all().values()) == [Draft(title="A")]
