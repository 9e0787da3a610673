"""Starting a page. Each element with data-mount names the module whose mount() takes it over.

Those with data-first come in the first zip. The others are mounted between their frames.
"""

from traceback import format_exc

from kvadrater.web.dom import document, window
from kvadrater.web.page import Element, Page, breathe
from kvadrater.web.zips import add_zip

_UNMOUNTED = "[data-mount]:not([data-mounted])"


async def start() -> None:
    try:
        await _mount_everything(Page())
    except Exception:
        window.kvadrater.fail(format_exc())


async def _mount_everything(page: Page) -> None:
    while _mount_next(page, "[data-first]"):
        pass
    await breathe()
    if part := await window.kvadrater.loadRest():
        add_zip("rest", part)
        while _mount_next(page, ":is(template)"):  # these decide what the page shows
            pass
        _mount_next(page, "")
        while (following := document.querySelector(_UNMOUNTED)) and _is_in_view(following):
            await breathe()
            _mount_next(page, "")
        await window.kvadrater.afterWorker()
        while _mount_next(page, ""):
            await breathe()
    for slow_set_up in page.when_idle:
        for _ in slow_set_up():
            await breathe()


def _is_in_view(element: Element) -> bool:
    return bool(element.getBoundingClientRect().top < window.innerHeight)


def _mount_next(page: Page, selector: str) -> bool:
    """Elements are looked up one by one, since a mount may add or remove others."""
    element = document.querySelector(_UNMOUNTED + selector)
    if element:
        page.mount(element)
    return bool(element)
