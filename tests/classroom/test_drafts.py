from kvadrater.classroom.drafts import Draft, Drafts
from kvadrater.play.store import Store
from tests.workshop.shelf import Shelf

EXAMPLE = Draft(title="Example", words="Do it.\n", answer="N = 1", calls="N\n", hints="One.")


def tab(shelf):
    return Drafts(Store(shelf), EXAMPLE)


def titles(drafts):
    return [draft.title for draft in drafts.all().values()]


def test_what_is_typed_is_there_after_a_reload_and_no_button_loses_it():
    drafts = tab(shelf := Shelf())
    assert (drafts.current.title, shelf) == ("Example", {})
    drafts.edit(title="B")
    drafts.new(Draft())
    drafts.edit(title="A")
    drafts.copy()
    assert tab(shelf).current == drafts.current
    drafts.delete()
    assert titles(tab(shelf)) == ["A", "B"]
    drafts.undelete()
    assert titles(tab(shelf)) == ["A", "A 2", "B"]
    assert len({draft.family for draft in drafts.all().values()}) == 3


def test_what_cannot_be_saved_is_kept_and_the_warning_lasts_until_it_is():
    drafts = tab(shelf := Shelf())
    shelf.is_full = True
    drafts.edit(title="A")
    first = drafts.key
    drafts.new(Draft())
    shelf.is_full = False
    drafts.edit(title="B")
    drafts.show(first)
    assert (drafts.current.title, drafts.is_saved) == ("A", False)
    drafts.edit(words="More")
    assert (titles(tab(shelf)), drafts.is_saved) == (["A", "B"], True)


def test_two_tabs_follow_each_other_and_never_write_over_each_other():
    one = tab(shelf := Shelf())
    one.edit(title="A")
    other = tab(shelf)
    one.edit(title="B")
    other.follow()
    assert other.current.title == "B"
    one.edit(title="C")
    other.edit(title="D")
    assert titles(one) == ["C", "D"]
    shelf.clear()
    one.follow()
    assert one.current.title == "Example"


def test_a_link_finds_its_draft_or_borrows_its_answer_and_leaves_it_alone():
    drafts = tab(shelf := Shelf())
    drafts.edit(title="A")
    task, key = drafts.current.task([("N", "1")]), drafts.key
    drafts.new(Draft())
    drafts.open(task)
    assert (drafts.key, titles(drafts)) == (key, ["A"])
    drafts.edit(title="B")
    drafts.open(task)
    assert (drafts.current.answer, titles(tab(shelf))) == ("N = 1", ["A", "B"])
    elsewhere = tab(Shelf())
    elsewhere.open(task)
    assert (elsewhere.current.answer, elsewhere.current.task(task.checks)) == ("", task)


def test_a_damaged_draft_gives_what_is_left_of_it():
    store = Store(Shelf())
    store.save("draft:1", [])
    store.save("draft:2", {"title": "A", "words": 7})
    assert list(Drafts(store, EXAMPLE).all().values()) == [Draft(title="A")]
