import numpy as np
import pytest

from kvadrater.sketch.plots import loading
from tests.sketch.plots import compiled
from tests.sketch.plots.oracle import PROGRAMS, facts_in

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_gives_the_axes_ticks_legends_and_data_of_the_real_matplotlib(name, desktop):
    loading.load()
    ours, real = facts_in(PROGRAMS[name]), desktop(facts_in, PROGRAMS[name])
    assert len(ours) == len(real) > 0
    for (same, data, places), (real_same, real_data, real_places) in zip(ours, real, strict=True):
        assert same == real_same
        for one, other in zip(data, real_data, strict=True):
            np.testing.assert_allclose(one, other, rtol=1e-9, atol=1e-12)
        np.testing.assert_allclose(places, real_places, atol=0.012)  # Agg fits letters to pixels


@pytest.mark.parametrize("comparison", compiled.COMPARISONS, ids=lambda one: one.__name__)
def test_a_stand_in_answers_as_the_compiled_part(comparison, desktop):
    desktop(comparison)
