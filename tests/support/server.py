"""A static server on loopback that behaves like GitHub Pages: a sub-path, gzip, a short cache."""

import gzip
import mimetypes
import threading
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

PREFIX = "/some/project/"
TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


@cache
def gzipped(path):
    return gzip.compress(path.read_bytes(), 6)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        address = unquote(urlsplit(self.path).path)
        path = self.server.folder / address.removeprefix(PREFIX)
        if address.endswith("/"):
            path /= "index.html"
        if self.server.closing.is_set():
            self.close_connection = True  # one that the browser had kept open
        elif not address.startswith(PREFIX) or not path.is_file():
            self.send_error(404)
        elif not self.server.interfere(self, path):
            kind = TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "text/plain"
            self.reply(gzipped(path), kind, {"Content-Encoding": "gzip"})

    def reply(self, body, kind, headers=None):
        self.begin(len(body), kind, headers)
        self.wfile.write(body)

    def begin(self, length, kind, headers=None):
        self.server.sent.append((self.path, length))
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(length))
        self.send_header("Cache-Control", "max-age=600")
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        self.end_headers()

    def handle(self):
        with suppress(ConnectionError):  # a browser may hang up at any time
            super().handle()

    def log_message(self, *_):
        pass


def sabotage(server, part, answer):
    def interfere(handler, path):
        if path.name.startswith(part):
            answer(handler, path.read_bytes())
        return path.name.startswith(part)

    server.interfere = interfere


def edit_pages(server, edit):
    def interfere(handler, path):
        if path.suffix == ".html":
            handler.reply(edit(path.read_text(encoding="utf-8")).encode(), "text/html")
        return path.suffix == ".html"

    server.interfere = interfere


@contextmanager
def serving(folder):
    """Set `interfere(handler, path)` on the server to answer some requests in its place."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.folder, server.sent, server.closing = folder, [], threading.Event()
        server.interfere = lambda handler, path: False
        server.url = f"http://127.0.0.1:{server.server_port}{PREFIX}"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            stop(server)


def stop(server):
    server.closing.set()
    server.shutdown()
    server.server_close()
