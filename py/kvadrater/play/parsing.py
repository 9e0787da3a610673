"""Reading what people type, paste or put in a link."""

import re
from urllib.parse import parse_qsl, urlencode

from kvadrater.play.puzzle import Choice, Settings
from kvadrater.text.words import Impossible, Text

MOST_CHARACTERS = 2000
INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff"
_SEPARATORS = r"\s;|/\[\](){}\"'“”‘’"
_CHAT_MARKS = r"```[a-z]*|:?-{3,}:?"  # a code fence, or the rule under a table's first row


def query(link: Settings | list[tuple[str, str]]) -> str:
    return urlencode(link, safe=",/")


def parameters(text: str) -> list[tuple[str, str]]:
    return parse_qsl(text.removeprefix("?"), keep_blank_values=True)


def visible(text: str) -> str:
    """The text without the invisible characters that come along with a paste."""
    if len(text) > MOST_CHARACTERS:
        raise Impossible(
            Text(
                "That is {count} characters, and the limit is {limit}.",
                count=len(text),
                limit=MOST_CHARACTERS,
            )
        )
    return text.translate(dict.fromkeys(map(ord, INVISIBLE)))


def whole_numbers(text: str) -> tuple[int, ...]:
    words = _words(text, also=",°")
    for word in words:
        if not re.fullmatch(r"[-+]?\d{1,9}(\.0*)?", word):  # a spreadsheet may write 7.0
            raise Impossible(Text("“{word}” is not a whole number.", word=shortened(word)))
    return tuple(int(word.partition(".")[0]) for word in words)


def board_of_decimals(text: str) -> list[float]:
    """Commas separate numbers, unless it takes decimal commas to get a whole board."""
    plainly = _words(text, also=",")
    joined = re.sub(r"(?<=\d)[ \u00a0\u202f](?=\d{3}\b)", "", visible(text))  # 1 000 is a number
    readings = [_with_decimal_commas(text), plainly, _with_decimal_commas(joined)]
    words = next((words for words in readings if len(words) in (9, 16)), plainly)
    for word in words:
        if not re.fullmatch(r"[-+]?(\d{1,6}(\.\d{0,3}0*)?|\.\d{1,3})", word):
            raise Impossible(
                Text(
                    "“{word}” is not a number with at most 6 digits and 3 decimals.",
                    word=shortened(word),
                )
            )
    return [float(word) for word in words]


def chosen(settings: Settings, choice: Choice, default: str) -> str:
    value = settings.get(choice.name, "").strip().lower() or default
    if value not in choice.values:
        raise Impossible(
            Text(
                "“{value}” is not a possible value for {name}. These are: {values}.",
                value=shortened(value),
                name=choice.name,
                values=list(choice.values),
            )
        )
    return value


def shortened(word: str) -> str:
    return word if len(word) <= 20 else word[:20] + "…"


def _with_decimal_commas(text: str) -> list[str]:
    words = [word.strip(",") for word in _words(text) if word.strip(",")]
    with_comma = [word for word in words if "," in word]
    if any(word.count(",") + word.count(".") > 1 for word in with_comma):
        return []
    in_doubt = all(re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", word) for word in with_comma)
    if len(words) in (9, 16) and with_comma and in_doubt:
        raise Impossible(
            Text(
                "“{word}” can be read in two ways. Write thousands without a comma,"
                " and decimals with a point.",
                word=with_comma[0],
            )
        )
    return [word.replace(",", ".") for word in words]


def _words(text: str, also: str = "") -> list[str]:
    text = re.sub(_CHAT_MARKS, " ", re.sub("[−–]", "-", visible(text)))
    return re.findall(f"[^{_SEPARATORS}{also}]+", text)
