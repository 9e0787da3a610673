"""Writing the table of colour names, from the X11 names that the package blessed has."""

from pathlib import Path

from blessed.colorspace import X11_COLORNAMES_TO_RGB

TABLE = Path(__file__).with_name("colour_names.py")


def write_colour_names() -> None:
    codes = {name: f"#{bytes(rgb).hex()}" for name, rgb in X11_COLORNAMES_TO_RGB.items()}
    shades = {name: code for name, code in codes.items() if name[-1].isdigit()}
    names = {
        name: codes.get(f"web{name}", code)  # the web's green is not X11's, and Tk has the web's
        for name, code in codes.items()
        if name not in shades and not name.startswith(("web", "x11"))
    }
    source = f'"""Made by build.py."""\n\nNAMES = {names}\nSHADES = {shades}\n'
    if not TABLE.exists() or TABLE.read_text() != source:  # a change starts a rebuild
        TABLE.write_text(source)
