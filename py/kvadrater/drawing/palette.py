"""The site's colours. The theme, the canvas and the SVG all read them from here."""

FONT = 'system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif'

# role: (light, dark, black and white)
COLOURS = {
    "page": ("#ffffff", "#171b24", "#fff"),
    "card": ("#f7f5f0", "#202633", "#fff"),
    "ink": ("#1d2433", "#e9ecf2", "#000"),
    "soft": ("#525b6e", "#aeb7c9", "#000"),
    "rule": ("#c9c7bf", "#475066", "#777"),
    "brand": ("#1f3a68", "#141f38", "#000"),
    "accent": ("#1d5bbf", "#8db9ff", "#000"),
    "on-colour": ("#ffffff", "#11151d", "#fff"),
    "good": ("#17713f", "#6fd69a", "#000"),
    "bad": ("#b5261e", "#ff9d94", "#000"),
    "cell-open": ("#cfe5fb", "#27476f", "#fff"),
    "cell-plain": ("#ffffff", "#151922", "#fff"),
    "cell-right": ("#ffffff", "#151922", "#fff"),
    "cell-chosen": ("#ffc4d9", "#82335a", "#fff"),
    "line-0": ("#cc2f2a", "#ff7f76", "#000"),
    "line-1": ("#1d5bbf", "#7fb0ff", "#000"),
    "line-2": ("#17713f", "#5fd08f", "#000"),
    "line-3": ("#9c5a00", "#f5bb4f", "#000"),
    "line-4": ("#7b3fb8", "#c9a0ff", "#000"),
    "line-5": ("#00707c", "#5ad3de", "#000"),
    "line-6": ("#b32a78", "#ff97cf", "#000"),
    "line-7": ("#4d5568", "#c3cad8", "#000"),
}
LIGHT, DARK, PAPER = range(3)
# How a site's theme says that it is dark: an attribute of <html> or <body>.
DARK_THEMES = {"data-md-color-scheme": "slate", "data-bs-theme": "dark"}


def colour(role: str, scheme: int) -> str:
    """A drawing's own "#rrggbb" stays the same in every scheme."""
    return COLOURS[role][scheme] if role in COLOURS else role


def css_variables(scheme: int) -> str:
    return "".join(f"--k-{role}:{values[scheme]};" for role, values in COLOURS.items())
