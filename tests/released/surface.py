"""Comparing today's Python with a release's. It runs in CPython, and as a learner's program."""

import inspect
from importlib import import_module


def parameters(thing):
    """Each as Python writes it, without its annotation. A default that is not plain is "..."."""
    found = []
    for p in inspect.signature(thing).parameters.values():
        plain = isinstance(p.default, str | int | float | None)
        default = "" if p.default is p.empty else f"={p.default!r}" if plain else "=..."
        star = {p.VAR_POSITIONAL: "*", p.VAR_KEYWORD: "**", p.KEYWORD_ONLY: ":"}.get(p.kind, "")
        found.append(star + p.name + default)
    return found


def takes_the_same_calls(old, new):
    by_place = [p for p in old if p[0] not in ":*"]
    added = [p for p in new if p not in old]
    return (
        new[: len(by_place)] == by_place
        and all(p in new for p in old)
        and all("=" in p or p[0] == "*" for p in added)
    )


def broken_promises(released):
    """released: module -> dotted name -> its parameters, or None for a plain value."""
    faults = []
    for module, names in released["names"].items():
        for dotted, old in names.items():
            thing = import_module(module)
            try:
                for name in dotted.split("."):
                    thing = getattr(thing, name)
            except AttributeError:
                faults.append(f"{module}.{dotted} is gone")
                continue
            if old is not None and not takes_the_same_calls(old, parameters(thing)):
                faults.append(f"{module}.{dotted} took {old}, and now takes {parameters(thing)}")
            allowed = released["abstract"].get(f"{module}.{dotted}", [])
            if inspect.isclass(thing):
                for method in set(getattr(thing, "__abstractmethods__", ())) - set(allowed):
                    faults.append(f"a subclass of {module}.{dotted} now needs {method}")
    return faults
