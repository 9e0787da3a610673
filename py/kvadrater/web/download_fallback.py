"""Getting a file out where a download cannot work: by the share sheet, or as copied text."""

from kvadrater.web.dom import JsException, create_proxy, document, to_js, window
from kvadrater.web.elements import bring_into_view
from kvadrater.web.page import Element, spawn

LONGEST_TO_COPY = 1_000_000  # characters; a text area chokes on an exported game


class DownloadFallback:
    def __init__(self, name: str, content: str | bytes, to_copy: str = "") -> None:
        file = window.File.new(to_js([content]), name, to_js({"type": "text/plain"}))
        self._files = to_js({"files": [file]})
        text = to_copy or content
        self._text = text if isinstance(text, str) and len(text) < LONGEST_TO_COPY else ""
        self._box = document.querySelector(".k-other-ways")  # an exported game has none
        self._opener = document.activeElement
        navigator = window.navigator
        self.can_share = hasattr(navigator, "canShare") and bool(navigator.canShare(self._files))

    async def share(self) -> None:
        try:
            await window.navigator.share(self._files)
        except JsException as error:
            if error.name != "AbortError":  # which means that the reader closed the sheet
                self.offer("refused")

    def offer(self, outcome: str = "") -> bool:
        """False if there is nothing to offer."""
        box = self._box
        if not box or not (self.can_share or self._text):
            return False
        if card := self._opener.closest(".k-content > .k-card"):
            card.after(box)
        box.querySelector("textarea").value = self._text
        for part in box.querySelectorAll('textarea, [data-way="copy"]'):
            part.hidden = not self._text
        box.querySelector('[data-way="share"]').hidden = not self.can_share
        box.onclick = create_proxy(self._choose)
        box.hidden = False
        box.querySelector("button:not([hidden])").focus()
        self._tell(outcome)
        bring_into_view(box)
        return True

    def _choose(self, event: Element) -> None:
        way = event.target.getAttribute("data-way")
        if way == "share":
            spawn(self.share())
        elif way == "copy":
            # Unlike navigator.clipboard, this needs no leave from the frame's owner.
            self._box.querySelector("textarea").select()
            self._tell("copied" if document.execCommand("copy") else "refused")
        elif way == "close":
            self._box.hidden = True
            self._opener.focus()

    def _tell(self, outcome: str) -> None:
        for line in self._box.querySelectorAll("[data-outcome]"):
            line.hidden = line.getAttribute("data-outcome") != outcome
