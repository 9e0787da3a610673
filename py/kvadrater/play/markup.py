"""A button as HTML. The build writes it first, and the page keeps it up to date."""

from collections.abc import Mapping
from html import escape

from kvadrater.play.scene import WIDTH
from kvadrater.play.widget import Button

TRAYS = ("cells", "controls", "tools")
BUTTON_KINDS = ("cell", "turn", "action", "spot", "press")


def button_attributes(button: Button, scene_height: float) -> dict[str, str]:
    if button.kind not in BUTTON_KINDS:
        raise ValueError(f"unknown kind of button: {button.kind!r}")
    attributes = {"type": "button", f"data-{button.kind}": button.value}
    if button.name:
        attributes["aria-label"] = str(button.name)
    if not button.enabled:
        attributes["aria-disabled"] = "true"  # unlike disabled, this lets it keep the focus
    if button.pressed is not None:
        attributes["aria-pressed"] = "true" if button.pressed else "false"
    if button.area:
        x, y, width, height = button.area
        attributes["style"] = (
            f"left:{x / WIDTH:.3%};top:{y / scene_height:.3%};"
            f"width:{width / WIDTH:.3%};height:{height / scene_height:.3%}"
        )
    elif button.colour.replace("-", "").isalnum():
        attributes["style"] = f"--colour:var(--k-{button.colour})"
    return attributes


def tag(name: str, attributes: Mapping[str, str], inside: str = "") -> str:
    """An element. The values are escaped here; what goes inside must be HTML already."""
    written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
    return f"<{name}{written}>{inside}</{name}>"
