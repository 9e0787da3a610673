"""Files to and from the reader's device."""

from pyscript import document, window
from pyscript.ffi import to_js

from kvadrater.browser.page import Element
from kvadrater.text.words import Impossible, Text


def download(name: str, text: str) -> Text:
    """What to tell the reader. A browser never says whether a download happened."""
    link = document.createElement("a")
    link.href = window.URL.createObjectURL(window.Blob.new(to_js([text])))
    link.download = name
    link.click()
    return Text(
        "Look for {name} among your downloads. If it is not there, open this page in a tab of"
        " its own, and try again.",
        name=name,
    )


async def read_text(file: Element, largest: int) -> str:
    if file.size > largest:
        raise Impossible(
            Text("“{name}” is larger than the limit of {n} kB.", name=file.name, n=largest // 1000)
        )
    if file.size == 0:
        raise Impossible(Text("“{name}” is empty.", name=file.name))
    try:
        return str((await file.arrayBuffer()).to_bytes().decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Impossible(
            Text("“{name}” is not UTF-8 text. Save it as UTF-8, and try again.", name=file.name)
        ) from None


def chosen_file(chooser: Element) -> Element:
    """Or None. The chooser is emptied, so that the same file can be chosen again."""
    file = chooser.files.item(0) if chooser.files.length else None
    chooser.value = ""
    return file
