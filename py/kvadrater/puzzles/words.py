"""Words for the reader. They are written in English and translated when they are shown."""

from collections.abc import Iterable, Mapping

Catalogue = Mapping[str, str]  # English template -> translated template


class Text:
    """A template and the values to put in it.

    "{n:click|clicks}" gives "1 click" or "2 clicks". A list gives "1, 2 and 3",
    unless the template names another separator, as in "{numbers: + }".
    """

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, catalogue: Catalogue) -> str:
        template = catalogue.get(self.template, self.template)
        return template.format_map({k: _Value(v, catalogue) for k, v in self.values.items()})

    def __str__(self) -> str:
        return self.render({})


Words = Text | str  # a plain string is never translated


def sentences(parts: Iterable[Words]) -> Text:
    return Text("{parts: }", parts=[part for part in parts if part])


def decimal(number: float) -> Words:
    """A number as the reader's language writes it, to three decimals at most."""
    whole, fraction = f"{abs(number):.3f}".rstrip("0").split(".")
    if round(number, 3) < 0:
        whole = "−" + whole
    return Text("{whole}.{fraction}", whole=whole, fraction=fraction) if fraction else whole


class Impossible(ValueError):
    """An input that cannot be used, with the reason."""

    def __init__(self, reason: Text) -> None:
        super().__init__(str(reason))
        self.reason = reason


class _Value:
    def __init__(self, value: object, catalogue: Catalogue) -> None:
        self.value = value
        self.catalogue = catalogue

    def __format__(self, style: str) -> str:
        value = self.value
        if isinstance(value, Text):
            return value.render(self.catalogue)
        if isinstance(value, list | tuple):
            items = [format(_Value(item, self.catalogue)) for item in value]
            if style or len(items) < 2:
                return style.join(items)
            listed = Text("{most} and {last}", most=", ".join(items[:-1]), last=items[-1])
            return listed.render(self.catalogue)
        if "|" in style:
            one, many = style.split("|")
            return f"{value} {one if value == 1 else many}"
        return format(value, style)
