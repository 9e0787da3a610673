"""Words for the reader. They are written in English and translated when they are shown."""

from collections.abc import Iterable, Mapping

# A language as a plain table: what key_of() gives -> the translated template.
Catalogue = Mapping[str, str]
# Under this key, a catalogue has one digit for each n from 0 to 199: the plural form that n takes.
PLURAL_FORMS = "\0"


def key_of(template: str, context: str = "", form: str = "") -> str:
    """The separators are gettext's own."""
    return (f"{context}\x04" if context else "") + template + (f"\0{form}" if form else "")


class Text:
    """A template and the values to put in it.

    A list gives "1, 2 and 3", unless the template names another separator, as in "{numbers: + }".
    """

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values
        self._context = self._many = ""

    @classmethod
    def plural(cls, one: str, many: str, /, n: int, **values: object) -> "Text":
        """A text whose form depends on the number n."""
        text = cls(one, n=n, **values)
        text._many = many
        return text

    @classmethod
    def in_context(cls, context: str, template: str, /, **values: object) -> "Text":
        """For English words with several meanings. The context tells a translator which."""
        text = cls(template, **values)
        text._context = context
        return text

    def render(self, catalogue: Catalogue) -> str:
        english, form = self.template, ""
        if self._many:
            n = self.values["n"]
            english = self.template if n == 1 else self._many
            if PLURAL_FORMS in catalogue and isinstance(n, int):
                form = catalogue[PLURAL_FORMS][abs(n) if abs(n) < 100 else 100 + abs(n) % 100]
        template = catalogue.get(key_of(self.template, self._context, form), english)
        return template.format_map({k: _Value(v, catalogue) for k, v in self.values.items()})

    def __str__(self) -> str:
        return self.render({})


Words = Text | str  # a plain string is never translated


def sentences(parts: Iterable[Words]) -> Text:
    return Text("{parts: }", parts=[part for part in parts if part])


def decimal(number: float, places: int = 3) -> Words:
    """A number as the reader's language writes it, to so many decimals at most."""
    whole, fraction = f"{abs(number):.{places}f}".rstrip("0").split(".")
    if round(number, places) < 0:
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
        return format(value, style)
