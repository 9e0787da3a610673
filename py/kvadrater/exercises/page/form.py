"""The fields with data-reply, whose values together are an answer."""

from collections.abc import Callable

from kvadrater.text.words import Text
from kvadrater.web.page import Element, Page, listen


class Form:
    def __init__(
        self, card: Element, page: Page, on_edit: Callable[[str], None], on_send: Callable[[], None]
    ) -> None:
        self._fields = list(card.querySelectorAll("[data-reply]"))
        self._page = page
        self._on_send = on_send
        self._shown: object = None
        for field in self._fields:
            listen(field, "input", lambda _: on_edit(self._answer()))
            listen(field, "keydown", self._key)

    def _answer(self) -> str:
        answer = "\n".join(f.value for f in self._fields if f.type != "radio" or f.checked)
        return answer if answer.strip("\n") else ""

    def show(self, answer: str, marks: list[bool]) -> None:
        if (answer, marks) == self._shown:
            return
        self._shown = answer, marks
        values = answer.split("\n") if len(self._fields) > 1 else [answer]
        for at, field in enumerate(self._fields):
            if field.type == "radio":
                field.checked = field.value == answer
            elif field.value != (value := "".join(values[at : at + 1])):
                field.value = value
            mark = "" if at >= len(marks) else "right" if marks[at] else "wrong"
            field.parentElement.setAttribute("data-mark", mark)
            field.setAttribute("aria-invalid", "true" if mark == "wrong" else "false")
            field.title = self._page.say(Text("Right!")) if mark == "right" else ""

    def _key(self, event: Element) -> None:
        """Enter goes to the next field, and checks after the last."""
        field = event.target
        is_sending = event.ctrlKey or event.metaKey or field.type == "radio"
        if event.key == "Enter" and (is_sending or field.tagName == "INPUT"):
            event.preventDefault()
            later = self._fields[self._fields.index(field) + 1 :]
            if later and not is_sending:
                later[0].focus()
            else:
                self._on_send()
