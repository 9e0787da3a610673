"""The libraries, and other parts of the runtime that are fetched only when they are imported."""

from collections.abc import Collection
from typing import NamedTuple


class Library(NamedTuple):
    modules: str  # that a program imports it by
    parts: str  # in the order in which the worker installs them. One has the library's name
    wheels: str  # in that part. plugin/packing/libraries.txt pins them
    standard: str  # modules that it imports and the worker has only as source, which is slow
    uses: dict[str, str] = {}  # noqa: RUF012 - other libraries, and its functions that need them


LIBRARIES = {
    "numpy": Library(
        modules="numpy",
        parts="numpy",
        wheels="numpy",
        standard="_compat_pickle ctypes datetime hmac numbers pickle platform secrets sysconfig",
    ),
    "matplotlib": Library(
        modules="matplotlib mpl_toolkits pylab",
        parts="numpy matplotlib plots",  # the last is sketch/plots
        wheels="matplotlib contourpy cycler packaging pyparsing python_dateutil",
        standard="argparse calendar decimal fileinput gettext gzip hashlib html ipaddress plistlib"
        " pprint shlex unittest urllib uuid zoneinfo",
    ),
    "sympy": Library(
        modules="sympy mpmath",
        parts="sympy",
        wheels="sympy mpmath",
        standard="colorsys ctypes decimal fractions numbers sysconfig timeit",
        uses={
            "numpy": "lambdify",
            "matplotlib": "plot plot3d plot_implicit plot_parametric plotting",
        },
    ),
}
# By module.
PARTS = {"turtle": ["turtle"]} | {
    module: library.parts.split()
    for library in LIBRARIES.values()
    for module in library.modules.split()
}
ALL_PARTS = tuple({part: 0 for parts in PARTS.values() for part in parts})


def parts_for(names: Collection[str], without: Collection[str] = ()) -> tuple[str, ...]:
    """List what code with these names needs, apart from libraries that the site lacks a part of."""
    modules = {name for name in PARTS if name in names}
    for name in modules & LIBRARIES.keys():
        uses = LIBRARIES[name].uses
        modules |= {other for other in uses if any(word in names for word in uses[other].split())}
    wanted = {p for name in modules if {*PARTS[name]}.isdisjoint(without) for p in PARTS[name]}
    return tuple(part for part in ALL_PARTS if part in wanted)
