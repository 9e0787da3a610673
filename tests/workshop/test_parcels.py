import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.text.words import Impossible
from kvadrater.workshop import parcels


@given(st.text(), st.sampled_from(["", ".", ").", "%20"]))
def test_a_parcel_comes_whole_even_at_the_end_of_a_sentence(text, after):
    assert parcels.unwrap(parcels.wrap({"code": text}) + after) == {"code": text}


def test_a_parcel_that_is_cut_anywhere_is_refused_as_cut():
    parcel = parcels.wrap({"code": "print('blåbær')\n" * 5})
    for end in range(len(parcel)):
        with pytest.raises(Impossible, match="cut short"):
            parcels.unwrap(parcel[:end])


def test_a_newer_parcel_says_so():
    with pytest.raises(Impossible, match="newer"):
        parcels.unwrap("2" + parcels.wrap("x")[1:])


def test_a_small_parcel_that_unpacks_to_too_much_is_refused(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(parcels, "LARGEST", 10**8)
        bomb = parcels.wrap("x" * 10**7)
    for attempt in lambda: parcels.unwrap(bomb), lambda: parcels.wrap("x" * 10**6):
        with pytest.raises(Impossible, match="300 kB"):
            attempt()
