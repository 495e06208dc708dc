import http.client
import threading

import pytest

from applejack.cli import main
from applejack.site.server import Server


@pytest.fixture
def server():
    with Server(0) as server:
        server.files = {"index.html": b"page", "runtime/python.wasm": b"code"}
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def request(server, path, method="GET"):
    connection = http.client.HTTPConnection(*server.server_address)
    connection.request(method, path)
    return connection.getresponse()


def test_it_listens_on_loopback_only(server):
    assert server.server_address[0] == "127.0.0.1"


def test_files_come_with_the_headers_that_browsers_insist_on(server):
    response = request(server, "/runtime/python.wasm")
    assert response.read() == b"code"
    assert response.headers["Content-Type"] == "application/wasm"
    assert response.headers["Access-Control-Allow-Origin"] == "*"


def test_the_root_is_the_page_whatever_the_query(server):
    assert request(server, "/?lang=cs").read() == b"page"
    assert request(server, "/", "HEAD").headers["Content-Length"] == "4"


@pytest.mark.parametrize("path", ["/pyproject.toml", "/../index.html", "/runtime/", "/%ff"])
def test_nothing_but_the_site_is_served(server, path):
    assert request(server, path).status == 404


def test_a_port_that_cannot_be_had_is_named(server, capsys):
    port = server.server_address[1]
    assert main(["serve", "--port", str(port)]) == 2
    assert f"port {port} is in use" in capsys.readouterr().err
    assert main(["serve", "--port", "70000"]) == 2
    assert "there is no port 70000" in capsys.readouterr().err
