import errno
import socket
from http.client import HTTPConnection
from threading import Thread
from unittest.mock import Mock

import pytest

from glitchpress.compiler.preview import server as server_module
from glitchpress.compiler.preview.options import DEFAULT_PORT
from glitchpress.compiler.preview.server import create_server
from glitchpress.compiler.preview.state import PreviewState


@pytest.fixture
def server():
    with create_server(0, PreviewState(), Mock()) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def get_status(server, path, body=None, **headers):
    connection = HTTPConnection(*server.server_address)
    connection.request(
        "GET" if body is None else "POST", path, body, {"Host": "localhost"} | headers
    )
    with connection.getresponse() as response:
        return response.status


def test_server_rejects_foreign_host_header_and_serves_no_source_files(server):
    assert server.server_address[0] == "127.0.0.1"
    assert (get_status(server, "/"), get_status(server, "/", Host="example.invalid")) == (200, 403)
    for path in ("/pack.yaml", "/../server.py", "/page/0/800.png", "/page/0/regions"):
        assert get_status(server, path) == 404


def test_only_the_viewer_can_send_commands(server):
    foreign_origin = "http://example.invalid"
    assert get_status(server, "/seed", "") == 403
    assert get_status(server, "/seed", "", Origin=foreign_origin) == 403
    assert get_status(server, "/seed", "", Origin=foreign_origin, Host="example.invalid") == 403
    assert get_status(server, "/seed", "x" * 2000, Origin="http://localhost") == 400
    server.controller.set_seed.assert_not_called()
    assert get_status(server, "/seed", "eel", Origin="http://localhost") == 200
    server.controller.set_seed.assert_called_once_with("eel")


@pytest.mark.parametrize("error_number", [errno.EACCES, errno.EADDRINUSE])
def test_busy_default_port_selects_the_next_free_one(monkeypatch, error_number):
    def bind(port, *_):
        if port < DEFAULT_PORT + 2:
            raise OSError(error_number, "Access denied")
        return port

    monkeypatch.setattr(server_module, "PreviewServer", bind)
    assert create_server(None, None, None) == DEFAULT_PORT + 2


def test_invalid_arguments_and_occupied_port_are_rejected(run_cli):
    assert "neither a file" in run_cli("preview", "nothing.md", exit_code=2).output
    assert "applies to a book" in run_cli("preview", "--zine", "--size", "a4", exit_code=2).output
    assert "contradicts" in run_cli("preview", "--zine", "--show", "book", exit_code=2).output
    assert "170x240mm" in run_cli("preview", "--size", "huge", exit_code=2).output
    with socket.create_server(("127.0.0.1", 0)) as occupied_socket:
        port = occupied_socket.getsockname()[1]
        result = run_cli("preview", "--no-open", "--port", port, exit_code=2)
    assert f"Cannot use port {port}" in result.output
