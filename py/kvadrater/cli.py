"""The installed command: serve the site, copy it to a folder, or start a course of your own."""

import argparse
import sys
import tempfile
import webbrowser
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from kvadrater.plugin.starting import new_course

SITE = Path(__file__).with_name("site.zip")  # the wheel's build puts it here
USUAL_PORT = 8000


class _Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would let us take a busy port


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes these from the registry, where they are often wrong.
    extensions_map = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}  # noqa: RUF012

    def log_message(self, format: str, *args: object) -> None:
        """A teacher has no use for a line for each file."""


def export(folder: Path) -> None:
    with zipfile.ZipFile(SITE) as archive:
        write(folder, {name.partition("/")[2]: archive.read(name) for name in archive.namelist()})


def write(folder: Path, contents: dict[str, bytes]) -> None:
    """Write all the files, or none if that would change one which is there."""
    files = {folder / name: content for name, content in contents.items()}
    for path, content in files.items():
        if _is_in_the_way(path, content, folder):
            sys.exit(f"{path} is in the way, so nothing was written. Choose an empty folder.")
    for path, content in files.items():
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def _is_in_the_way(path: Path, content: bytes, folder: Path) -> bool:
    if path.is_file():
        return path.read_bytes() != content
    parents = [parent for parent in path.parents if parent.is_relative_to(folder)]
    return path.exists() or path.is_symlink() or any(parent.is_file() for parent in parents)


def serve(port: int, open_browser: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        export(Path(folder))
        with _listen(port, folder) as server:
            if port not in (0, server.server_port):
                print(f"Port {port} is busy. Browsers keep saved work apart for each port.")
            address = f"http://127.0.0.1:{server.server_port}/"
            print(f"Kvadrater is at {address} (Ctrl+C stops it)", flush=True)
            if open_browser:
                webbrowser.open(address)
            server.serve_forever()


def _listen(port: int, folder: str) -> _Server:
    """The next ports come before a random one, so that saved work is likely to be found again."""
    handler = partial(_Handler, directory=folder)
    for candidate in range(port, min(port + 10, 65536)):
        try:
            return _Server(("127.0.0.1", candidate), handler)
        except OSError:
            continue
    return _Server(("127.0.0.1", 0), handler)


def main() -> None:
    parser = argparse.ArgumentParser(prog="kvadrater", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="serve the site on this computer")
    serving.add_argument("--port", type=int, default=USUAL_PORT, metavar="N")
    serving.add_argument("--no-browser", action="store_true", help="do not open a browser")
    exporting = commands.add_parser("export", help="copy the site to a folder, for use offline")
    exporting.add_argument("folder", type=Path, metavar="DIR")
    starting = commands.add_parser("new", help="start a course of your own")
    starting.add_argument("folder", type=Path, metavar="DIR")
    arguments = parser.parse_args()
    if arguments.command == "serve" and not 0 <= arguments.port <= 65535:
        parser.error("the port must be from 0 to 65535")
    if arguments.command != "new" and not SITE.exists():
        sys.exit("This copy has no built site. In the source folder, use: python run.py serve")
    try:
        if arguments.command == "serve":
            serve(arguments.port, not arguments.no_browser)
        elif arguments.command == "new":
            write(arguments.folder, new_course())
            print(f"Your course is in {arguments.folder}. Go there, and run: mkdocs serve")
        else:
            export(arguments.folder)
            print(f"Open {arguments.folder.resolve() / 'index.html'} in a browser.")
    except OSError as error:
        sys.exit(f"kvadrater: {error}")
    except KeyboardInterrupt:
        print()
