"""Serves a built site from memory, to this computer only."""

import errno
import socketserver
import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from applejack.site.project import BuildError

# Saved games belong to an address, so the port stays the same. It is an unusual one because the
# service worker would go on answering for whatever else was served there.
DEFAULT_PORT = 8619

# Not left to mimetypes, which believes the Windows registry even about JavaScript.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class Handler(BaseHTTPRequestHandler):
    server: "Server"

    def do_GET(self) -> None:
        name = unquote(self.path.partition("?")[0]).removeprefix("/")
        if not name or name.endswith("/"):
            name += "index.html"
        content = self.server.files.get(name)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        # A sandboxed frame has no origin, so even its own files are foreign to it.
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        if self.command == "GET":
            self.send_body(name, content)

    do_HEAD = do_GET

    def send_body(self, name: str, content: bytes) -> None:
        self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        """A player has no use for a log of requests."""


class Server(socketserver.ThreadingTCPServer):
    # On Windows the option would let a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port: int, handler: type[Handler] = Handler) -> None:
        self.files: Mapping[str, bytes] = {}
        if not 0 <= port <= 65535:
            raise BuildError(f"there is no port {port}. Choose one from 0 to 65535.")
        try:
            super().__init__(("127.0.0.1", port), handler)
        except OSError as error:
            why = (
                "is in use" if error.errno == errno.EADDRINUSE else f"is closed ({error.strerror})"
            )
            raise BuildError(f"port {port} {why}. Choose another with --port.") from None

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_address[1]}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser that leaves the page hangs up on its downloads.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
