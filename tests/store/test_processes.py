"""Real servers on one database: killed, started together, and racing."""

import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

import pytest

from tests.support.servers import Server, start_game


@pytest.fixture
def pair(database_url, tmp_path):
    """Both start at once on an empty database, so both set out to migrate it."""
    first, second = (Server(tmp_path, DATABASE_URL=database_url) for _ in range(2))
    try:
        with first, second:
            yield first, second
    finally:
        second.kill()


def eventually(condition):
    for _ in range(200):
        if condition():
            return True
        time.sleep(0.05)
    return False


def test_every_confirmed_entry_survives_kill_9(database_url, tmp_path):
    confirmed, under_way = [], threading.Event()

    def tap_until_cut_off():
        for version in range(game.first_version, 5000):
            try:
                confirmed.append(game.add(server, version, "set Ann life 2").json["version"])
            except (OSError, HTTPException):
                return
            if len(confirmed) == 30:
                under_way.set()

    with Server(tmp_path, DATABASE_URL=database_url) as server, ThreadPoolExecutor() as pool:
        game = start_game(server)
        tapping = pool.submit(tap_until_cut_off)
        assert under_way.wait(60)
        server.kill()
        tapping.result()
    with Server(tmp_path, DATABASE_URL=database_url) as server:
        version = game.get(server).json["version"]
        assert version - confirmed[-1] in (0, 1)  # one more may be stored, but not yet confirmed
        assert game.get(server, "/record").text.count("life 2") == version - game.first_version
        assert game.add(server, version, "Ann ends turn").status == 200


def test_of_racing_writers_exactly_one_succeeds(pair):
    game, writers, rounds = start_game(pair[0]), pair * 2, 25
    starting_line = threading.Barrier(len(writers))

    def write(server, life, version):
        starting_line.wait(60)
        return game.add(server, version, f"set Ann life {life}")

    with ThreadPoolExecutor(len(writers)) as pool:
        for version in range(game.first_version, game.first_version + rounds):
            replies = list(pool.map(write, writers, range(1, 5), [version] * 4))
            assert sorted(reply.status for reply in replies) == [200, 409, 409, 409]
            assert all(reply.json["state"] == replies[0].json["state"] for reply in replies)
    assert {game.get(server, "/record").text.count("set Ann") for server in pair} == {rounds}


def test_two_processes_serve_one_game(pair):
    game = start_game(pair[0])
    for tap in range(10):
        version = game.first_version + tap
        for server in pair[tap % 2], pair[1 - tap % 2]:  # the second is a resend
            reply = game.add(server, version, "set Ann life 2", request_id=str(tap))
            assert (reply.status, reply.json["version"]) == (200, version + 1)
    game.add(pair[0], version + 1, "Ann ends turn")
    assert eventually(lambda: game.get(pair[1]).json["state"]["turn"] == "Bob")


if sys.platform == "linux":

    def test_a_write_that_the_system_cuts_short_changes_nothing(tmp_path):
        import resource

        with Server(tmp_path) as server:
            game, batch = start_game(server), ["set Ann life 2"] * 1000
            before, pid = game.get(server).json, server.process.pid
            limits = resource.prlimit(pid, resource.RLIMIT_FSIZE)
            room = (tmp_path / "referee.sqlite3-wal").stat().st_size + 5000
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (room, limits[1]))
            reply = game.add(server, game.first_version, *batch)
            assert (reply.status, "disk" in reply.json["error"]) == (503, True)
            assert game.get(server).json == before

            resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)
            assert game.add(server, game.first_version, *batch).status == 200
