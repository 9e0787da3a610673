"""Each stand-in against the compiled part, on seeded input. They need the real matplotlib."""

import io
import itertools
from pathlib import Path

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal

from kvadrater.sketch.plots.standins import fonts, paths, png, resampling


def geometry():
    from matplotlib import _path
    from matplotlib.path import Path
    from matplotlib.transforms import Affine2D, Bbox

    chance = np.random.default_rng(1)
    for _ in range(150):
        one, other = (Path(chance.normal(size=(chance.integers(3, 7), 2))) for _ in range(2))
        turn, filled = Affine2D().rotate(chance.random()).translate(0.3, 0), chance.random() < 0.5
        points, box = chance.normal(size=(20, 2)), chance.normal(size=4)
        boxes = [Bbox(corners) for corners in chance.normal(size=(5, 2, 2))]
        sizes = np.array([np.diag([n, n, 1.0]) for n in chance.random(chance.integers(4))])
        for name, *arguments in [
            ("points_in_path", points, 0, one, turn),
            ("path_intersects_path", one, other, filled),
            ("path_intersects_rectangle", one, *box, filled),
            ("path_in_path", one, Affine2D().scale(5), other, None),
            ("count_bboxes_overlapping_bbox", boxes[0], boxes[1:]),
            ("is_sorted_and_has_non_nan", chance.choice([1, 2, np.nan], 3)),
            (
                "get_path_collection_extents",
                turn,
                [one, other],
                sizes.reshape(-1, 3, 3),
                points,
                turn,
            ),
        ]:
            ours, real = (getattr(module, name)(*arguments) for module in (paths, _path))
            if isinstance(real, tuple):
                ours, real = np.vstack(ours), np.vstack(real)
            assert_allclose(np.asarray(ours, float), np.asarray(real, float), err_msg=name)


def glyphs():
    import matplotlib
    from matplotlib import ft2font

    folder = Path(matplotlib.get_data_path(), "fonts", "ttf")
    for name in "DejaVuSans", "DejaVuSerif-Italic", "STIXGeneral", "cmex10":
        ours, real = (module.FT2Font(str(folder / f"{name}.ttf")) for module in (fonts, ft2font))
        assert (ours.family_name, ours.postscript_name) == (real.family_name, real.postscript_name)
        for letter in "Ag%8åÆéǺπ∑√−\u4e00":
            glyph = real.get_char_index(ord(letter))
            assert ours.get_char_index(ord(letter)) == glyph
            found = []
            for font in ours, real:
                font.set_size(1000, 72)
                advance = font.load_glyph(glyph, ft2font.LoadFlags.NO_HINTING).linearHoriAdvance
                points, codes = font.get_path()
                found.append((advance, {*map(tuple, points[codes != 79])}))
            assert_allclose(found[0][0], found[1][0], rtol=1e-3)
            for mine, theirs in itertools.permutations(np.array([*f[1]]) for f in found):
                assert not len(mine) or np.abs(mine[:, None] - theirs).max(2).min(1).max() < 1.5


LABELS = [
    "مرحبا بالعالم",
    "السرعة (m/s)",
    "السلام 12.5 كم",
    "Fart: سرعة 30 km",
    "زاوية ٤٥، لا x و y",
    "پژوهش گیاه",
    "مُحَمد",
    "שלום (1)",
]


def right_to_left():
    from matplotlib import font_manager, ft2font

    path = str(font_manager.findfont("DejaVu Sans"))
    for label, weight in itertools.product(LABELS, ["", "-Bold"]):
        found = []
        for module in fonts, ft2font:
            font = module.FT2Font(path.replace(".ttf", f"{weight}.ttf"))
            font.set_size(12, 72)
            found.append(
                [item.glyph_index for item in font._layout(label, module.LoadFlags.DEFAULT)]
            )
        assert found[0] == found[1], (label, found)


def pictures():
    from PIL import Image

    chance = np.random.default_rng(2)
    smooth = np.cumsum(chance.integers(0, 9, (23, 31, 4)), axis=0) + np.arange(31)[:, None] * 3
    whole = Image.fromarray(smooth.astype(np.uint8))
    kinds = [whole.convert(mode) for mode in ("RGBA", "RGB", "L", "LA", "1")]
    for image in *kinds, whole.quantize(200), whole.quantize(4), whole.resize((1, 5)):
        image.save(file := io.BytesIO(), "png", optimize=True)
        mode = {"1": "L", "P": "RGBA", "LA": "RGBA"}.get(image.mode, image.mode)
        pixels = png.read(file.getvalue())
        assert_array_equal(pixels, np.atleast_3d(Image.open(file).convert(mode)))
        assert_array_equal(np.atleast_3d(Image.open(io.BytesIO(png.write(pixels)))), pixels)


def filters():
    from matplotlib import _image
    from matplotlib.transforms import Affine2D

    source = np.random.default_rng(3).random((20, 20))
    for name, scale in itertools.product(["nearest", *resampling._FILTERS], [0.55, 3.3]):
        found = []
        for module in resampling, _image:
            out, kind = np.zeros((int(20 * scale),) * 2), getattr(module, name.upper())
            module.resample(source, out, Affine2D().scale(scale), kind, True, 1, True, 4)
            margin = int(4 * max(scale, 1))
            found.append(out[margin:-margin, margin:-margin])
        assert np.abs(found[0] - found[1]).mean() < 0.02, (name, scale)


COMPARISONS = [geometry, glyphs, right_to_left, pictures, filters]
