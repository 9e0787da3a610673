"""Fetching the libraries that set a task's words."""

from collections.abc import Iterable

from kvadrater.cards.markdown import parts_for
from kvadrater.text.words import Impossible, Text
from kvadrater.web.dom import JsException, window
from kvadrater.web.zips import add_zip


async def prepare_for(texts: Iterable[str]) -> None:
    """Plain words need neither. Raise Impossible, with the advice, if one does not come."""
    parts = {name: window.kvadrater.load(name) for name in parts_for(texts)}
    try:
        for name, coming in parts.items():
            add_zip(name, await coming)
    except JsException as error:
        raise Impossible(Text("{fault}", fault=window.kvadrater.advice(error.js_error))) from None
