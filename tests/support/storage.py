from kvadrater.saving.notebook import Notebook
from kvadrater.saving.store import Store


class Storage(dict):
    """A browser's storage, which tabs share."""

    is_full = False

    def put(self, key, text):
        if self.is_full:
            raise OSError
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def tab(self):
        return Notebook(Store(self))
