"""Asking the browser not to erase the reader's work."""

from kvadrater.web.dom import window


class Persistence:
    """Asks once on a page, and only when there is work to keep."""

    def __init__(self) -> None:
        self._may_ask = _is_hosted_in_own_tab() and hasattr(window.navigator, "storage")
        self._prompts = "Firefox" in window.navigator.userAgent  # the others decide by themselves

    def ask(self, is_milestone: bool) -> None:
        """A prompt must not break into typing, so it waits for a pass or a download."""
        if self._may_ask and (is_milestone or not self._prompts):
            self._may_ask = False
            window.navigator.storage.persist()


def may_be_erased() -> bool:
    """Safari's rule, and so every iPad's, for a site that is not installed."""
    is_apples = window.navigator.vendor.startswith("Apple")
    is_installed = window.matchMedia("(display-mode: standalone)").matches or getattr(
        window.navigator, "standalone", False
    )
    return is_apples and not is_installed and _is_hosted_in_own_tab()


def _is_hosted_in_own_tab() -> bool:
    is_framed = window.document.documentElement.hasAttribute("data-framed")
    return window.location.protocol != "file:" and not is_framed
