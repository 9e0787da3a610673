import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.saving import links
from kvadrater.text.words import Impossible


@given(st.text(), st.sampled_from(["", ".", ").", "%20"]))
def test_a_parcel_comes_whole_even_at_the_end_of_a_sentence(text, after):
    assert links.unwrap(links.wrap({"code": text}) + after) == {"code": text}


def test_a_parcel_that_is_cut_anywhere_is_refused_as_cut():
    payload = links.wrap({"code": "print('blåbær')\n" * 5})
    for end in range(len(payload)):
        with pytest.raises(Impossible, match="cut short"):
            links.unwrap(payload[:end])


def test_a_newer_parcel_says_so():
    with pytest.raises(Impossible, match="newer"):
        links.unwrap("2" + links.wrap("x")[1:])


def test_a_small_parcel_that_unpacks_to_too_much_is_refused():
    bomb = links.wrap("x" * 10**7, largest=10**8)
    for attempt in lambda: links.unwrap(bomb), lambda: links.wrap("x" * 10**6):
        with pytest.raises(Impossible, match="300 kB"):
            attempt()
