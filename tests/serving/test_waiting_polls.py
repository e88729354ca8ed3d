"""A watcher's poll waits for its game to change."""

import select
import signal
import sys
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

import pytest

from tests.support.servers import Server, server_with, start_game


@pytest.fixture(scope="module")
def instance(tmp_path_factory):
    return tmp_path_factory.mktemp("instance")


@pytest.fixture(scope="module")
def server(instance):
    with server_with(instance, "waiting_polls", LONGEST_WAIT_SECONDS=600) as one:
        yield one


@contextmanager
def poll(server, game_id, tag, prefer="wait=600"):
    headers = {"If-None-Match": tag, "Prefer": prefer}
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as phone:
        phone.request("GET", f"/en/games/{game_id}/board", headers=headers)
        yield phone


def tag_of(game):
    return f'W/"{game.first_version}-watcher"'


def is_waiting(phone):
    return not select.select([phone.sock], [], [], 0.5)[0]


def test_it_waits_for_its_own_game(server):
    game, other = start_game(server), start_game(server)
    with poll(server, game.id, tag_of(game)) as phone:
        other.add(server, other.first_version, "Ann plays barrel")
        assert is_waiting(phone)
        game.add(server, game.first_version, "Ann plays mustang")
        reply = phone.getresponse()
        assert (reply.status, b"Mustang" in reply.read()) == (200, True)


def test_it_hears_of_a_change_that_another_process_stored(server, instance):
    game = start_game(server)
    with Server(instance) as second, poll(server, game.id, tag_of(game)) as phone:
        assert is_waiting(phone)
        game.add(second, game.first_version, "Ann plays mustang")
        assert b"Mustang" in phone.getresponse().read()


@pytest.mark.parametrize("prefer", ["wait=1", "wait=0", "wait=soon", "wait=" + "9" * 5000, ""])
def test_with_no_news_it_is_told_so_in_the_end(server, prefer):
    game = start_game(server)
    with poll(server, game.id, tag_of(game), prefer) as phone:
        assert phone.getresponse().status == 304


@pytest.mark.parametrize("tag", ['"0-watcher"', '"99-watcher"', '"nonsense"', ""])
def test_one_that_is_behind_gets_the_board(server, tag):
    with poll(server, start_game(server).id, tag) as phone:
        assert phone.getresponse().status == 200


@pytest.mark.parametrize("game_id", ["a" * 22, "%00"])
def test_one_for_no_game_is_not_kept(server, game_id):
    with poll(server, game_id, '"1-watcher"') as phone:
        assert phone.getresponse().status == 404


def test_when_full_those_that_wait_make_room_for_a_visitor(tmp_path):
    with server_with(tmp_path, "http_server", MOST_CONNECTIONS=5) as server, ExitStack() as stack:
        game = start_game(server)
        crowd = [stack.enter_context(poll(server, game.id, tag_of(game))) for _ in range(5)]
        assert any(map(is_waiting, crowd))
        assert server.request("/health").status == 200


@pytest.mark.skipif(sys.platform == "win32", reason="there SIGTERM kills at once")
def test_it_is_answered_when_the_server_stops(tmp_path):
    with server_with(tmp_path, "waiting_polls", LONGEST_WAIT_SECONDS=600) as server:
        game = start_game(server)
        with poll(server, game.id, tag_of(game)) as phone:
            server.request("/health")  # answered only after the poll has been read
            assert is_waiting(phone)
            server.process.send_signal(signal.SIGTERM)
            assert phone.getresponse().status == 304
        assert server.process.wait() == 0
