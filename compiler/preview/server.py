"""Serve the preview on the loopback interface. No URL maps to one of the author's files."""

import json
import re
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Protocol

from glitchpress.compiler.preview.options import DEFAULT_PORT
from glitchpress.compiler.preview.state import PreviewState, serialize_region
from glitchpress.schemas.diagnostics import RequestError

HOST = "127.0.0.1"

_TEMPLATE_DIRECTORY = Path(__file__).parent / "templates"
_STATIC_FILES = {
    "/": ("viewer.html", "text/html"),
    "/viewer.css": ("viewer.css", "text/css"),
    **{
        f"/{path.name}": (path.name, "text/javascript") for path in _TEMPLATE_DIRECTORY.glob("*.js")
    },
}
_SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_PAGE_PATH_PATTERN = re.compile(r"/page/(?P<key>\w+)/(?P<form>text|regions|[1-9][0-9]{1,3}\.png)")
_MAX_IMAGE_WIDTH = 3600  # pixels
_MAX_BODY_SIZE = 1_000  # bytes
_PORT_ATTEMPT_COUNT = 20


class Controller(Protocol):
    """Receive the viewer's commands."""

    def select_output(self, entry: str) -> None:
        """Show the output of the `publishes` entry `entry`."""

    def set_seed(self, seed: str) -> None:
        """Show the result of `seed`, or of a random seed if it is empty."""


class PreviewServer(ThreadingHTTPServer):
    """Serve the viewer, and the snapshot and pages of `state`."""

    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it lets two servers bind one port

    def __init__(self, port: int, state: PreviewState, controller: Controller) -> None:
        super().__init__((HOST, port), _RequestHandler)
        self.state, self.controller = state, controller

    @property
    def url(self) -> str:
        """Return the address of the viewer."""
        return f"http://{HOST}:{self.server_port}/"


def create_server(port: int | None, state: PreviewState, controller: Controller) -> PreviewServer:
    """Bind to `port`. If it is None, bind to the first free port from DEFAULT_PORT."""
    if port is None:
        for candidate in range(DEFAULT_PORT, DEFAULT_PORT + _PORT_ATTEMPT_COUNT):
            with suppress(OSError):  # for a busy port, Windows may report "Access denied"
                return PreviewServer(candidate, state, controller)
    try:
        return PreviewServer(port or 0, state, controller)
    except OSError as error:
        message = f"Cannot use port {port or DEFAULT_PORT}: {error.strerror}. Choose another."
        raise RequestError(message) from None


class _RequestHandler(BaseHTTPRequestHandler):
    server: PreviewServer

    def log_message(self, *_: Any) -> None:
        """Suppress the access log."""

    def do_GET(self) -> None:
        """Answer a GET request."""
        with suppress(ConnectionError):  # the browser aborts requests on scroll and on close
            self._route_request()

    def do_POST(self) -> None:
        """Pass a command from the viewer, and from no other page, to the controller."""
        controller = self.server.controller
        commands = {"/output": controller.select_output, "/seed": controller.set_seed}
        size = self.headers.get("Content-Length", "")
        is_same_origin = self.headers.get("Origin") == f"http://{self.headers.get('Host')}"
        if not (self._has_own_host() and is_same_origin):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif self.path not in commands:
            self.send_error(HTTPStatus.NOT_FOUND)
        elif not size.isdecimal() or int(size) > _MAX_BODY_SIZE:
            self.send_error(HTTPStatus.BAD_REQUEST)
        else:
            commands[self.path](self.rfile.read(int(size)).decode(errors="replace").strip())
            self._send_body(b"", "text/plain")

    def _has_own_host(self) -> bool:
        """Return whether the request names the loopback interface; this prevents DNS rebinding."""
        return self.headers.get("Host", "").partition(":")[0] in (HOST, "localhost")

    def _route_request(self) -> None:
        if not self._has_own_host():
            self.send_error(HTTPStatus.FORBIDDEN)
        elif self.path in _STATIC_FILES:
            file_name, content_type = _STATIC_FILES[self.path]
            self._send_body((_TEMPLATE_DIRECTORY / file_name).read_bytes(), content_type)
        elif self.path.startswith("/state?seen="):
            snapshot = self.server.state.wait_for_snapshot(self.path.partition("=")[2])
            self._send_body(json.dumps(snapshot).encode(), "application/json")
        elif match := _PAGE_PATH_PATTERN.fullmatch(self.path):
            self._send_page(match["key"], match["form"])
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send_page(self, key: str, form: str) -> None:
        """Send the page in `form`: "text", "regions" or an image such as "800.png"."""
        page = self.server.state.find_page(key)
        if page is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        elif form == "regions":
            regions = [serialize_region(page, region) for region in page.regions]
            self._send_body(json.dumps(regions).encode(), "application/json")
        elif form == "text":
            text = page.extract_text().encode(errors="replace")
            self._send_body(text, "text/plain; charset=utf-8")
        else:
            png = page.render_png(min(int(form.removesuffix(".png")), _MAX_IMAGE_WIDTH))
            self._send_body(png, "image/png", "private, max-age=600")

    def _send_body(self, body: bytes, content_type: str, cache_control: str = "no-store") -> None:
        self.send_response(HTTPStatus.OK)
        headers = _SECURITY_HEADERS | {
            "Content-Type": content_type,
            "Content-Length": str(len(body)),
            "Cache-Control": cache_control,
        }
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
