from tests.examples.reading import source
from tests.sketch.helpers import play


def test_a_hit_on_the_very_edge_shrinks_the_dot_and_a_near_miss_starts_over():
    player = play(source("dot"))
    widths = []
    for beyond in (-0.5, -0.5, -0.5, 1.5, -0.5):
        (dot,) = player.marks
        player.click(dot.x + dot.width / 2 + beyond, dot.y)
        widths.append((round(player.marks[0].width), player.message[-1]))
    assert widths == [(80, "1"), (53, "2"), (40, "3"), (160, "0"), (80, "1")]
