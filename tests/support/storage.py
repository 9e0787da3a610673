from kvadrater.saving.blobs import Blobs
from kvadrater.saving.notebook import Notebook
from kvadrater.saving.store import Store


class BlobStorage(dict):
    async def get(self, key):
        return super().get(key)

    async def put(self, key, content):
        self[key] = content

    async def remove(self, key):
        self.pop(key, None)

    async def keys(self):
        return list(self)


class Storage(dict):
    """A browser's storage, which tabs share."""

    is_full = False

    def __init__(self, *content):
        super().__init__(*content)
        self.blobs = BlobStorage()

    def put(self, key, text):
        if self.is_full:
            raise OSError
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def tab(self):
        return Notebook(Store(self), Blobs(self.blobs))
