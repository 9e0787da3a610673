"""numpy and matplotlib on the real runtime."""

import io
import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.exercises import load_exercise
from tests.support.page.selenium_reader import click, find, open_playground

RANDOM = "import numpy as np\nprint(np.random.rand(), np.random.default_rng().random())"
MEDDLING = "import numpy as np, math\nnp.pi = math.pi = 3\nnp.set_printoptions(precision=1)"
PICTURES = """\
from pylab import *
photo = imread("red.jpg")
print(photo.shape, photo[0, 0, 0] > 250)
imshow(photo)
title("$x^2$")
savefig("out.png")
print(imread("out.png")[240, 320].round(1))
"""
COLOUR_BAR = """\
import base64, io, re, warnings
from pylab import *
warnings.simplefilter("error", UserWarning)  # a letter that the font lacks gives one
imshow([[1, 2], [3, 4]])
colorbar(label="السرعة (m/s)")
title("مرحبا بالعالم 12", weight="bold")
savefig("a.svg")
bar = re.findall('base64,([^"]*)', open("a.svg").read())[-1]
pixels = imread(io.BytesIO(base64.b64decode(bar)))
print(pixels[0, 5].round(1), pixels[-1, 5].round(1))
"""


def printed(card, code):
    assert card.do("run", code) == "done", card.output
    return card(".k-printed").inner_text().strip()


def test_numpy_comes_only_when_imported_and_leaves_nothing_for_the_next_run(reader):
    reader.open("playground.html")
    card = reader.exercise()
    assert printed(card, "print('numpy')") == "numpy"
    assert not [url for url in reader.requests if re.search("numpy|matplotlib|plots", url)]
    first, second = (printed(card, RANDOM).split() for _ in range(2))
    assert not {*first} & {*second}
    assert not [url for url in reader.requests if "matplotlib" in url]
    seeded = "import numpy as np\nnp.random.seed(7)\nprint(np.random.rand(), np.random.randint(99))"
    desktop = np.random.RandomState(7)
    assert printed(card, seeded) == f"{desktop.rand()} {desktop.randint(99)}"
    printed(card, MEDDLING + "\nprint()")
    assert printed(card, "import math; print(round(math.pi, 2))") == "3.14"
    code = "import numpy as np; print(np.array([np.pi]), np.arange(100_000).sum())"
    assert printed(card, code) == "[3.14159265] 4999950000"
    code = "from numpy import *; print(repr(power([2], 40)), nonzero(arange(50_001))[0][-1] ** 2)"
    assert printed(card, code) == "array([1099511627776]) 2500000000"
    assert card.do("run", "import numpy as np; np.ones(3)[np.array([2**32])]") == "error"
    assert "under 2**31" in card.output


def test_a_figure_is_described_read_saved_and_exported_from_disk(new_reader, tmp_path):
    reader = new_reader("disk")
    reader.open("playground.html?example=dice")
    card, page = reader.exercise(), reader.page
    figure = card("[data-figure]")
    expect(figure.locator("canvas")).to_have_attribute("aria-label", re.compile("Sum of two dice"))
    figure.locator("canvas").hover()
    expect(figure.locator("span")).to_contain_text(re.compile(r"x = [67]\."))
    with page.expect_download() as download:
        figure.get_by_text("Save the picture").click()
    saved = Image.open(download.value.path()).convert("RGB")
    assert (saved.size, saved.getpixel((660, 700))) == ((1280, 960), (31, 119, 180))

    Image.new("RGB", (40, 30), "red").save(photo := io.BytesIO(), "JPEG")
    card.add_files({"red.jpg": photo.getvalue()})
    assert printed(card, PICTURES) == "(30, 40, 3) True\n[1. 0. 0. 1.]"
    expect(card.file_tabs).to_have_count(2)
    with page.expect_download() as download:
        card.button("export").click()
    download.value.save_as(file := tmp_path / "plot.html")

    assert reader.foreign_requests() == []
    reader.requests.clear()
    reader.base = file.as_uri()
    reader.open("")
    expect(reader.exercise("shared")("[data-figure] canvas")).to_be_visible()


def test_a_colour_bar_is_saved_as_svg_and_arabic_has_its_letters(card):
    assert printed(card, COLOUR_BAR) == "[0.3 0.  0.3 1. ] [1.  0.9 0.1 1. ]"


@pytest.mark.engines
def test_other_engines_plot_and_keep_a_file(driver, unpacked):
    code = "from pylab import *\nplot(rand(5))\nsavefig('a.png')\nshow()"
    open_playground(driver, unpacked.as_uri() + "/", code)
    click(driver, '[data-action="run"]')
    find(driver, "[data-figure] canvas")
    find(driver, '[data-tab="a.png"]')


def test_check_shows_the_plot_that_it_speaks_of(reader):
    reader.open("lessons/chance.html?embed=two-dice")
    card = reader.exercise("two-dice")
    for code, state in (None, "failed"), (load_exercise("two-dice").answer, "passed"):
        assert card.do("check", code) == state
        expect(card("[data-figure]")).to_have_count(1)
