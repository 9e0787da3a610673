"""Writing a part of the runtime, in the form that web/runtime/parts.js reads."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from deflate import gzip_compress

LEVEL = 10  # of libdeflate: 5 % smaller than zlib's best, and quicker


def write_part(folder: Path, name: str, content: bytes) -> dict[str, str | int]:
    """It gives the part's entry in the manifest."""
    packed = b64encode(gzip_compress(content, LEVEL)).decode()
    script = f'kvadraterPart("{name}","{packed}");\n'.encode()
    file = f"{name}.{sha256(script).hexdigest()[:12]}.js"
    (folder / file).write_bytes(script)
    return {"file": file, "size": len(script)}
