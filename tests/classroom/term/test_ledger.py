import pytest

from kvadrater.classroom.term.ledger import Ledger
from kvadrater.exercises.build.finishing import finished
from tests.support.storage import BlobStorage


def values(storage):
    return dict(finished(Ledger(storage).open("s")).all("", str))


def test_two_tabs_that_never_look_at_each_other_lose_nothing_and_leave_few_batches():
    storage = BlobStorage()
    tabs = [Ledger(storage), Ledger(storage)]
    sections = [finished(tab.open("s")) for tab in tabs]
    for n in range(40):
        sections[n % 2].put(f"key {n}", "x")
        assert finished(tabs[n % 2].save())
    assert (len(values(storage)), len(storage)) == (40, 2)
    assert finished(tabs[0].follow()) and len(sections[0].facts) == 40


@pytest.mark.parametrize("method", ["put", "remove"])
def test_a_write_that_fails_loses_nothing_and_the_file_has_it_all(method):
    storage = BlobStorage()
    section = finished((ledger := Ledger(storage)).open("s"))
    section.put("old", "saved")
    finished(ledger.save())

    async def fail(*_):
        raise OSError

    setattr(storage, method, fail)
    section.put("new", "marked")
    assert finished(ledger.save()) == ledger.is_saved == (method == "remove")
    assert values(storage)["old"] == "saved"
    other = Ledger(elsewhere := BlobStorage())
    finished(other.merge(finished(ledger.packed())))
    finished(other.save())
    assert values(elsewhere) == {"old": "saved", "new": "marked"}
    delattr(storage, method)
    assert finished(ledger.save()) and values(storage) == values(elsewhere)


def test_what_is_said_after_a_merge_holds_although_the_other_clock_is_ahead():
    section = finished(Ledger(BlobStorage()).open("s"))
    section.take({"mark": (10**14, "theirs")})
    section.put("mark", "mine")
    assert section.get("mark", str) == "mine"
