"""Pillow writes the pictures, and reads what is left of them."""

import io
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageSequence

from kvadrater.saving.blobs import digest_of
from kvadrater.saving.camera_data import cleaned, fit_to_leave, is_turned
from kvadrater.saving.work import File, Work
from kvadrater.saving.work_file import WorkFile
from kvadrater.text.words import Impossible
from tests.support.pictures import SECRET, with_camera_data

MOVING = {"save_all": True, "append_images": [Image.new("RGB", (40, 30), "blue")], "loop": 0}
FORMS = [
    ("JPEG", {}),
    ("JPEG", {"progressive": True}),
    ("JPEG", {"restart_marker_blocks": 1}),
    ("PNG", {}),
    ("PNG", MOVING),
    ("WEBP", {}),
    ("WEBP", {"lossless": True}),
    ("WEBP", MOVING),
    ("GIF", MOVING),
]


def noise():
    return Image.frombytes("RGB", (40, 30), Random(1).randbytes(3600))


def frames(content):
    return [
        f.convert("RGBA").tobytes() for f in ImageSequence.Iterator(Image.open(io.BytesIO(content)))
    ]


@pytest.mark.parametrize(("form", "options"), FORMS)
def test_the_pixels_stay_and_nothing_else(form, options):
    picture = with_camera_data(noise(), form, **options)
    assert SECRET in picture
    clean = cleaned(picture + b"\xff\xd8\xff\xe1\0\x20" + SECRET)  # as a phone appends a film
    assert SECRET not in clean and not Image.open(io.BytesIO(clean)).getexif()
    assert frames(clean) == frames(picture)
    assert cleaned(clean) == clean


@given(st.sampled_from(FORMS), st.integers(0, 3000), st.binary(max_size=20))
def test_a_damaged_picture_stops_nothing(form, length, more):
    damaged = with_camera_data(noise(), form[0], **form[1])[:length] + more
    assert len(cleaned(damaged)) <= len(damaged) + 1


@pytest.mark.parametrize("form", ["TIFF", "AVIF"])
def test_a_picture_that_cannot_be_cleaned_does_not_leave(form):
    with pytest.raises(Impossible, match="where it was taken"):
        fit_to_leave("a.txt", with_camera_data(noise(), form))


def test_other_files_stay_as_they_are_and_a_drawing_loses_its_metadata():
    for content in b"", b"MM;II\n1;2", b"RIFF\0\0\0\0WAVEfmt ", b"\0\0\0 ftypM4A ":
        assert fit_to_leave("a.jpg", content) == content
    assert cleaned(b"<?xml?>\n<svg><metadata>Oslo</metadata></svg>") == b"<?xml?>\n<svg></svg>"


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP"])
def test_a_picture_on_its_side_is_known(form):
    assert [is_turned(with_camera_data(noise(), form, way)) for way in (1, 6)] == [False, True]


def test_a_picture_from_an_earlier_release_is_cleaned_in_a_file_of_work():
    picture = with_camera_data(noise(), "PNG")
    work = Work("", files=(File("me.png", digest_of(picture), len(picture)),))
    file = WorkFile({"a": work}, blobs={digest_of(picture): picture}).without_camera_data()
    [(_, digest, size, _)] = file.work["a"].files
    assert file.blobs == {digest: cleaned(picture)} and size < len(picture)
