"""What `mkdocs serve` needs in order to show each change, on a port that is free."""

import logging
import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer

from kvadrater.text.build import catalogues

log = logging.getLogger("mkdocs.kvadrater")
_SERVING = "KVADRATER_SERVING"  # in the environment, so that each rebuild knows it too


def begin() -> None:
    os.environ[_SERVING] = "1"


def has_begun() -> bool:
    return _SERVING in os.environ


def serve_our_source(server: LiveReloadServer, config: MkDocsConfig) -> None:
    _rebuild_in_a_new_python(server, config)
    _watch_only_sources(server, config, catalogues.PACKAGE.parent / "node_modules")
    _take_a_free_port(server, config)


def _rebuild_in_a_new_python(server: LiveReloadServer, config: MkDocsConfig) -> None:
    """This one has imported our texts and templates, and would go on showing the old ones."""
    command = [sys.executable, "-B", "-m", "mkdocs", "build"]  # new bytecode would be a change
    command += ["--config-file", config.config_file_path, "--site-dir", config.site_dir]

    def rebuild() -> None:
        if subprocess.call(command, env={**os.environ, "SITE_URL": server.url}):
            log.error("The build failed. Mend what it says above, and save to build again.")

    server.builder = rebuild


def _watch_only_sources(server: LiveReloadServer, config: MkDocsConfig, modules: Path) -> None:
    """Node's thousands of files would keep a core busy, and our own tables would build twice."""
    tables = [catalogues.FOLDER / f"{language}.py" for language in catalogues.languages()]
    server.unwatch(config.docs_dir)
    config.watch = [
        str(path)
        for folder in (config.docs_dir, *config.watch)
        for path in _all_but(Path(folder).resolve(), [modules.resolve(), *tables])
    ]


def _all_but(path: Path, skipped: list[Path]) -> Iterator[Path]:
    if any(path in other.parents for other in skipped):
        for child in path.iterdir():
            yield from _all_but(child, skipped)
    elif path not in skipped and path.name != "__pycache__":
        yield path


def _take_a_free_port(server: LiveReloadServer, config: MkDocsConfig) -> None:
    host, wanted = config.dev_addr
    for port in range(wanted, min(wanted + 10, 65536)):
        try:
            socket.create_server((host, port), family=server.address_family).close()
        except OSError:
            continue
        if port != wanted:
            log.info(f"Port {wanted} is busy. Browsers keep saved work apart for each port.")
            server.server_address = host, port
            server.url = server.url.replace(f":{wanted}/", f":{port}/")
        return
    sys.exit(f"No port from {wanted} on is free at {host}. Name another with --dev-addr HOST:PORT.")
