"""The site's bank of tasks, which comes as a part of the runtime to the pages that have it."""

import json

from kvadrater.exercises.practice.bank import Bank
from kvadrater.web.dom import JsException, window
from kvadrater.web.page import Page


async def site_bank(page: Page) -> Bank | None:
    """Give None after telling the reader why not."""
    try:
        return Bank(json.loads(await window.kvadrater.load("tasks")), page.language)
    except JsException as error:
        window.kvadrater.fail(error.js_error)
        return None
