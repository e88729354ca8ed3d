"""A database that stalls holds up only those who must write to it, and not for long."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

import pytest
from sqlalchemy import event, make_url

from referee.store.errors import Locked, NoAnswer
from referee.store.gate import Gate
from tests.support.api_client import ApiGame

PATIENCE = 60


@contextmanager
def write_held_up(app, write):
    """Start a write, and keep it at the database until the block ends."""
    arrived, released = threading.Event(), threading.Event()

    def hold(connection, cursor, statement, *_):
        if statement.startswith("INSERT"):
            arrived.set()
            released.wait(PATIENCE)

    event.listen(app.extensions["database"].engine, "before_cursor_execute", hold)
    with ThreadPoolExecutor() as threads:
        writing = threads.submit(write)
        try:
            assert arrived.wait(PATIENCE)
            yield writing
        finally:
            released.set()


def test_readers_see_the_stored_game_while_a_write_is_held_up(app):
    game = ApiGame(app.test_client())
    before, watcher = game.get().json, app.test_client()
    with write_held_up(app, lambda: game.add("Ann loses 1")) as writing:
        assert watcher.get(game.url).json == before
        assert 'data-life="5"' in watcher.get(f"/en/games/{game.id}/board").text
        assert not writing.done()
    assert watcher.get(game.url).json["state"]["players"][0]["life"] == 4


def test_a_full_gate_turns_callers_away_with_the_last_cause():
    gate = Gate(1)
    with gate.passing(), pytest.raises(NoAnswer), gate.passing():
        pass
    with pytest.raises(Locked), gate.passing():
        raise Locked
    with gate.passing(), pytest.raises(Locked), gate.passing():
        pass
    assert gate.failure_within(PATIENCE) is None


class Relay:
    """Stands before PostgreSQL. Frozen, it keeps connections open and passes nothing on."""

    def __init__(self, database_url):
        url = make_url(database_url)
        self._host = url.query.get("host", url.host or "localhost")
        self._port = int(url.query.get("port", url.port or 5432))
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._lines = []
        self.flowing = threading.Event()
        self.flowing.set()
        here = url.difference_update_query(["host", "port"])
        here = here.set(host="127.0.0.1", port=self._listener.getsockname()[1])
        self.url = here.render_as_string(hide_password=False)
        threading.Thread(target=self._accept, daemon=True).start()

    def hang_up(self):
        for line in self._lines:
            with suppress(OSError), line:
                line.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.flowing.set()
        self.hang_up()
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, server = self._listener.accept()[0], self._connect()
                self._lines += [client, server]
                for ends in ((client, server), (server, client)):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _connect(self):
        if not self._host.startswith("/"):
            return socket.create_connection((self._host, self._port))
        server = socket.socket(socket.AF_UNIX)
        server.connect(f"{self._host}/.s.PGSQL.{self._port}")
        return server

    def _pass_on(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                self.flowing.wait()
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)


@pytest.fixture
def relay(database_url):
    with closing(Relay(database_url)) as relay:
        yield relay


@pytest.mark.parametrize(
    "database_url", [pytest.param("postgres", marks=pytest.mark.postgres)], indirect=True
)
class TestOnPostgres:
    def test_a_frozen_server_is_given_up_and_taken_back(self, new_app, relay):
        client = new_app(DATABASE_URL=relay.url).test_client()
        game = ApiGame(client)
        before = game.get().json
        relay.flowing.clear()
        for _ in ("on an open connection", "while connecting"):
            reply = game.add("Ann loses 1", request_id="tap")
            assert (reply.status_code, "database" in reply.json["error"]) == (503, True)
        assert game.get().json == before
        assert client.get("/health").status_code == 503
        relay.flowing.set()
        assert game.add("Ann loses 1", request_id="tap").json["version"] == before["version"] + 1
        assert client.get("/health").status_code == 200

    def test_a_commit_whose_answer_is_lost_counts_once(self, new_app, relay):
        app = new_app(DATABASE_URL=relay.url)
        game, engine = ApiGame(app.test_client()), app.extensions["database"].engine
        event.listen(engine, "commit", lambda _: relay.flowing.clear(), once=True)
        assert "isn't answering" in game.add("Ann loses 1", request_id="tap").json["error"]
        relay.flowing.set()
        assert game.add("Ann loses 1", request_id="tap").json["state"]["players"][0]["life"] == 4

    def test_a_restart_costs_no_tap(self, new_app, relay):
        game = ApiGame(new_app(DATABASE_URL=relay.url).test_client())
        relay.hang_up()
        assert game.add("Ann loses 1").status_code == 200
