"""What a page's plain boot goes without. Pyodide imports it for packages, sockets and terminals.

A worker and the snapshot have the real modules.
"""

STAND_INS = {
    "pyodide/_package_loader.py": """
class _Folder:
    def __str__(self):
        return "/lib"
SITE_PACKAGES = DSO_DIR = _Folder()
def init_loaded_packages(): ...
""",
    "asyncio/__init__.py": """
from .coroutines import *
from .events import *
from .exceptions import *
from .futures import *
from .locks import *
from .tasks import *
DefaultEventLoopPolicy, run = events._BaseDefaultEventLoopPolicy, None
""",
    "socket.py": "AF_UNSPEC = AI_PASSIVE = 0",
    "subprocess.py": "PIPE = -1",
    "_colorize.py": """
class _Plain(str):
    def __getattr__(self, name):
        return self
def get_theme(**options):
    return _Plain()
def can_colorize(**options):
    return False
""",
}
_OF_ASYNCIO = (
    "base_events base_subprocess graph protocols runners selector_events sslproto staggered streams"
    " subprocess taskgroups threads transports trsock unix_events"
)
# Only what the stand-ins replace imported these. Those that our own code imports go with it.
SPARED = (
    *(f"asyncio.{name}" for name in _OF_ASYNCIO.split()),
    *("bz2", "compression", "dataclasses", "glob", "locale", "lzma", "pathlib", "random"),
    *("selectors", "shutil", "ssl", "tempfile", "zipfile"),
)


def is_spared(module: str) -> bool:
    return module in SPARED or module.partition(".")[0] in SPARED
