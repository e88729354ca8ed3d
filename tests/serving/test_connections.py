"""Slow, idle, odd and numerous connections."""

import json
import socket
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import pytest

from referee.paths import STATIC
from referee.web.app import MAX_REQUEST_BYTES
from tests.support.servers import HEADER, server_with

BODY_TO_COME = b"POST /api/v1/check HTTP/1.1\r\nHost: a\r\nContent-Length: 9999\r\n\r\n"


def is_hung_up(line):
    with suppress(TimeoutError):
        try:
            line.send(b"a")
            return line.recv(1) == b""
        except ConnectionError:
            return True
    return False


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_with(
        tmp_path_factory.mktemp("instance"), "http_server", BODY_SECONDS=3, HEADERS_SECONDS=3
    ) as one:
        yield one


@pytest.fixture
def phone(server):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        yield connection


@pytest.mark.parametrize("start", [b"GET /", BODY_TO_COME], ids=["headers", "body"])
def test_a_request_that_trickles_in_is_timed_out(server, start):
    with socket.create_connection(("127.0.0.1", server.port), timeout=0.2) as line:
        line.send(start)
        assert any(is_hung_up(line) for _ in range(300))


def test_when_full_the_longest_idle_make_room_for_a_visitor(tmp_path):
    with (
        server_with(tmp_path, "http_server", MOST_CONNECTIONS=20, HEADERS_SECONDS=600) as server,
        ExitStack() as stack,
    ):
        address = "127.0.0.1", server.port
        crowd = [stack.enter_context(socket.create_connection(address, 60)) for _ in range(30)]
        assert server.request("/health").status == 200
        assert crowd[0].recv(1) == b""
        crowd[-1].settimeout(0.2)
        assert not is_hung_up(crowd[-1])


def test_one_connection_serves_a_head_a_file_in_pieces_and_a_chunked_body(phone):
    phone.request("HEAD", "/en/")
    assert phone.getresponse().read() == b""
    phone.request("GET", "/static/fonts/titles-latin.woff2")
    assert phone.getresponse().read() == (STATIC / "fonts/titles-latin.woff2").read_bytes()
    body = json.dumps({"record": HEADER + "# long enough for a file\n" * 5000}).encode()
    phone.request("POST", "/api/v1/check", iter([body]), {"Content-Type": "application/json"})
    reply = phone.getresponse()
    assert (json.load(reply)["status"], reply.will_close) == ("legal", False)


def test_too_large_a_body_is_refused_in_words(phone):
    body = b" " * (MAX_REQUEST_BYTES + 1)
    phone.request("POST", "/api/v1/check", body, {"Content-Type": "application/json"})
    reply = phone.getresponse()
    assert (reply.status, "too much" in json.load(reply)["error"]) == (413, True)


@pytest.mark.parametrize("host", ["a:", "[::1]:8000", "a:b", "a:99999999999", ""])
def test_any_host_header_is_answered(phone, host):
    phone.request("GET", "/health", headers={"Host": host})
    assert phone.getresponse().status in (200, 400)
