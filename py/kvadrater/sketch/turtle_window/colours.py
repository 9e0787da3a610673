"""Tk's colour names: the web's, a few more, gray0 to gray100, and shades such as "red3"."""

import re
from functools import lru_cache

from kvadrater.sketch.colours import NAMES, colour_of

_OTHERS = "navyblue#000080 lightslateblue#8470ff lightgoldenrod#eedd82 violetred#d02090"
# Shade 1 of each. The other three are darker by these factors, to within what an eye can see.
_BRIGHTEST = """
antiquewhite#ffefdb aquamarine#7fffd4 azure#f0ffff bisque#ffe4c4 blue#0000ff brown#ff4040
burlywood#ffd39b cadetblue#98f5ff chartreuse#7fff00 chocolate#ff7f24 coral#ff7256 cornsilk#fff8dc
cyan#00ffff darkgoldenrod#ffb90f darkolivegreen#caff70 darkorange#ff7f00 darkorchid#bf3eff
darkseagreen#c1ffc1 darkslategray#97ffff deeppink#ff1493 deepskyblue#00bfff dodgerblue#1e90ff
firebrick#ff3030 gold#ffd700 goldenrod#ffc125 green#00ff00 honeydew#f0fff0 hotpink#ff6eb4
indianred#ff6a6a ivory#fffff0 khaki#fff68f lavenderblush#fff0f5 lemonchiffon#fffacd
lightblue#bfefff lightcyan#e0ffff lightgoldenrod#ffec8b lightpink#ffaeb9 lightsalmon#ffa07a
lightskyblue#b0e2ff lightsteelblue#cae1ff lightyellow#ffffe0 magenta#ff00ff maroon#ff34b3
mediumorchid#e066ff mediumpurple#ab82ff mistyrose#ffe4e1 navajowhite#ffdead olivedrab#c0ff3e
orange#ffa500 orangered#ff4500 orchid#ff83fa palegreen#9aff9a paleturquoise#bbffff
palevioletred#ff82ab peachpuff#ffdab9 pink#ffb5c5 plum#ffbbff purple#9b30ff red#ff0000
rosybrown#ffc1c1 royalblue#4876ff salmon#ff8c69 seagreen#54ff9f seashell#fff5ee sienna#ff8247
skyblue#87ceff slateblue#836fff slategray#c6e2ff snow#fffafa springgreen#00ff7f steelblue#63b8ff
tan#ffa54f thistle#ffe1ff tomato#ff6347 turquoise#00f5ff violetred#ff3e96 wheat#ffe7ba
yellow#ffff00
"""
SHADES = {"1": 1, "2": 0.932, "3": 0.804, "4": 0.546}
PLAIN = NAMES | {entry[:-7]: entry[-7:] for entry in _OTHERS.split()}
BRIGHTEST = {entry[:-7]: entry[-7:] for entry in _BRIGHTEST.split()}


@lru_cache(maxsize=1024)
def hex_of(colour: str) -> str:
    """As "#rrggbb". No colour stays no colour."""
    name = colour.lower().replace(" ", "")
    if not colour or name in PLAIN:
        return PLAIN.get(name, "")
    if re.fullmatch("#([0-9a-f]{3}){1,4}", name):
        digits = len(name) // 3
        return "#" + "".join((name[i : i + digits] * 2)[:2] for i in range(1, len(name), digits))
    if match := re.fullmatch("gr[ae]y([0-9]{1,2}|100)", name):
        return "#" + f"{int(int(match[1]) * 2.55 + 0.5):02x}" * 3
    if name[:-1] in BRIGHTEST and name[-1] in SHADES:
        brightest = bytes.fromhex(BRIGHTEST[name[:-1]][1:])
        return "#" + bytes(round(part * SHADES[name[-1]]) for part in brightest).hex()
    return colour_of(colour)  # it fails, and says which colour may have been meant
