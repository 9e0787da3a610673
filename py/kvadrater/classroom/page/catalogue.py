"""The site's exercises, which come as a part of the runtime to the pages that ask."""

import json

from kvadrater.classroom.picker_items import Lesson
from kvadrater.text.validation import validate
from kvadrater.web.dom import JsException, window
from kvadrater.web.page import Page


async def site_exercises(page: Page) -> list[Lesson] | None:
    """Give them by lesson, or None after telling the reader why not."""
    if not (page.address("class") or page.address("homework")):
        return []
    try:
        lessons = json.loads(await window.kvadrater.load("exercises"))
    except JsException as error:
        window.kvadrater.fail(error.js_error)
        return None
    found: list[Lesson] = validate(lessons, list[Lesson])
    return found
