"""Handing the reader a link."""

from kvadrater.drawing.markup import element
from kvadrater.text.words import Text, Words, sentences
from kvadrater.web.dom import JsException, create_proxy, document, window
from kvadrater.web.elements import append, bring_into_view
from kvadrater.web.page import Element, Page, spawn


def share(widget: Element, address: str, page: Page, from_folder: Words = "") -> None:
    """Copy the link, and show it in any case. from_folder says what to do instead, on disk."""
    box = widget.querySelector(".k-share")
    field = box.querySelector("input")
    field.value = address
    box.hidden = False
    if address.startswith("http"):
        _offer_a_frame(widget, address, page)
    try:
        copying = window.navigator.clipboard.writeText(address)  # allowed only during the click
    except (JsException, AttributeError):
        copying = None

    async def report() -> None:
        is_code = address.startswith("<")
        outcome = (
            Text("Copied. Paste it into your page's HTML.")
            if is_code
            else Text("The link is copied.")
        )
        if not await _succeeds(copying):
            outcome = (
                Text("Copy this into your page's HTML:") if is_code else Text("Copy this link:")
            )
            field.focus()
            field.select()
        limit = Text("The site is opened from a folder, so the link works only on this computer.")
        page.show(
            box.querySelector("p"),
            sentences([limit, from_folder, outcome]) if _is_local() else outcome,
        )

    spawn(report())


def _offer_a_frame(widget: Element, address: str, page: Page) -> None:
    box = widget.querySelector(".k-share")
    button = box.querySelector("[data-frame]") or append(
        box, "button", page.say(Text("Code for a frame"))
    )
    button.type = "button"
    button.toggleAttribute("data-frame", True)
    button.onclick = create_proxy(
        lambda _: share(widget, frame_code(address, document.title), page)
    )


def frame_code(address: str, title: str) -> str:
    """Where the platform lets its script stay, the frame is as tall as what it shows."""
    place, mark, fragment = address.partition("#")
    path, _, query = place.partition("?")
    pairs = [
        "embed=",
        *(pair for pair in query.split("&") if pair and not pair.startswith("embed")),
    ]
    source = f"{path}?{'&'.join(pairs)}{mark}{fragment}"
    frame = element(
        "iframe",
        src=source,
        title=title,
        width="100%",
        height=700,
        style="border:0",
        allow="clipboard-write; web-share; fullscreen",
    )
    return frame + _SIZING


_SIZING = (
    '<script>addEventListener("message",e=>{for(const f of document.querySelectorAll("iframe"))'
    "if(f.contentWindow===e.source&&e.data.kvadraterHeight>0)f.height=e.data.kvadraterHeight})"
    "</script>"
)


async def show_qr_code(widget: Element, page: Page) -> None:
    """Of the link on show, if another device could open it."""
    box = widget.querySelector(".k-share")
    place = box.querySelector(".k-qr") or append(box, "div")
    place.className, place.textContent = "k-qr k-note", ""
    bring_into_view(box)
    if _is_local():
        return
    try:
        draw = window.Function.new(await window.kvadrater.load("qr"))()
    except JsException:
        return  # the link stands by itself
    if address := draw(box.querySelector("input").value):
        place.replaceChildren()
        picture = append(place, "img")
        picture.src, picture.alt = address, page.say(Text("The link as a QR code"))
        await _succeeds(picture.decode())
        bring_into_view(box)
    else:
        place.textContent = page.say(Text("The link is too long for a QR code."))


def withdraw(widget: Element) -> None:
    widget.querySelector(".k-share").hidden = True


def _is_local() -> bool:
    return bool(window.location.protocol == "file:")


async def _succeeds(promise: Element) -> bool:
    try:
        return promise is not None and await promise is None
    except JsException:
        return False
