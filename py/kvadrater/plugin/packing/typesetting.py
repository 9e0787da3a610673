"""The libraries for Markdown and formulas, as the page gets them. bytecode.py packs them."""

from pathlib import Path

DISTRIBUTIONS = ("markdown-it-py", "mdurl", "mdit-py-plugins", "latex2mathml")
PACKAGES = tuple(name.removesuffix("-py").replace("-", "_") for name in DISTRIBUTIONS)
_PLUGINS = ("__init__.py", "utils.py", "dollarmath")
# These would bring the network's and the command line's modules, for functions that we never call.
_UNUSED_IMPORTS = (b"from xml.sax.saxutils import unescape", b"import argparse")


def markdown_files(source: Path) -> dict[str, bytes]:
    paths = [*source.glob("markdown_it/**/*.py"), *source.glob("mdurl/*.py")]
    paths += [p for p in source.glob("mdit_py_plugins/**/*.py") if _second(p, source) in _PLUGINS]
    return _read([p for p in paths if _second(p, source) not in ("cli", "tree.py")], source)


def formula_files(source: Path) -> dict[str, bytes]:
    """The library reads its version and its symbols from files, which a zip cannot give it."""
    files = _read(list(source.glob("latex2mathml/*.py")), source)
    parser: dict[str, object] = {"__file__": str(source / "latex2mathml" / "symbols_parser.py")}
    exec(files["latex2mathml/symbols_parser.py"], parser)
    table = f"SYMBOLS = {parser['SYMBOLS']}\nconvert_symbol = SYMBOLS.get"
    converter = files["latex2mathml/converter.py"]
    for line in _UNUSED_IMPORTS:
        if line not in converter:
            raise LookupError(f"latex2mathml no longer has what we patch: {line.decode()}")
        converter = converter.replace(line, b"pass")
    patched = {"__init__": b"", "symbols_parser": table.encode(), "converter": converter}
    return files | {f"latex2mathml/{name}.py": content for name, content in patched.items()}


def _second(path: Path, source: Path) -> str:
    return path.relative_to(source).parts[1]


def _read(paths: list[Path], source: Path) -> dict[str, bytes]:
    return {path.relative_to(source).as_posix(): path.read_bytes() for path in sorted(paths)}
