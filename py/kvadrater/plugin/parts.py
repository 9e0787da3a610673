"""A part of the runtime, in the form that web/runtime/parts.js reads."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple


class RuntimePart(NamedTuple):
    name: str
    gzipped: bytes

    @property
    def script(self) -> bytes:
        return f'kvadraterPart("{self.name}","{b64encode(self.gzipped).decode()}");\n'.encode()

    def entry(self) -> dict[str, str | int]:
        """Give its entry in the manifest."""
        script = self.script
        return {"file": f"{self.name}.{sha256(script).hexdigest()[:12]}.js", "size": len(script)}

    def write(self, folder: Path) -> dict[str, str | int]:
        entry = self.entry()
        (folder / str(entry["file"])).write_bytes(self.script)
        return entry
