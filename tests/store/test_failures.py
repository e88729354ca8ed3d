"""When the database fails, the error is clear and the game is as it was."""

import sqlite3

import pytest
from sqlalchemy import event

from referee.store.errors import CannotRun
from referee.web import create_app
from tests.support.api_client import ApiGame
from tests.support.postgres import postgres_database
from tests.support.servers import HEADER


def engine_of(app):
    return app.extensions["database"].engine


def test_a_locked_database(new_app):
    app = new_app(LOCK_SECONDS=0.05)
    game, engine = ApiGame(app.test_client()), engine_of(app)
    before = game.get().json
    with engine.connect() as blocker:
        lock = "BEGIN IMMEDIATE" if engine.name == "sqlite" else "LOCK changes IN EXCLUSIVE MODE"
        blocker.exec_driver_sql(lock)
        reply = game.add("Ann loses 1", request_id="tap")
        assert (reply.status_code, "locked" in reply.json["error"]) == (503, True)
        assert game.get().json == before
    assert game.add("Ann loses 1", request_id="tap").json["state"]["players"][0]["life"] == 4


def test_a_full_disk(app, client):
    game = ApiGame(client)

    def allow_no_more_pages(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")  # SQLite then fails as on a full disk

    event.listen(engine_of(app), "checkout", allow_no_more_pages)
    before, batch = game.get().json, ["set Ann life 2"] * 1000
    reply = game.add(*batch, request_id="tap")
    assert (reply.status_code, "disk is full" in reply.json["error"]) == (503, True)
    assert game.get().json == before

    event.remove(engine_of(app), "checkout", allow_no_more_pages)
    engine_of(app).dispose()
    assert game.add(*batch, request_id="tap").json["version"] == before["version"] + 1


def test_a_database_that_cannot_be_reached(app, client):
    game = ApiGame(client)

    def refuse(*_):
        raise sqlite3.OperationalError("unable to open database file")

    engine_of(app).dispose()
    event.listen(engine_of(app), "do_connect", refuse)
    reply = game.add("Ann loses 1")
    assert (reply.status_code, "can't be reached" in reply.json["error"]) == (503, True)
    assert client.get("/en/rules/distance").status_code == 200

    event.remove(engine_of(app), "do_connect", refuse)
    assert game.get().json["state"]["players"][0]["life"] == 5


@pytest.mark.parametrize(
    ("pragma", "value"), [("journal_mode", "wal"), ("synchronous", 2), ("foreign_keys", 1)]
)
def test_sqlite_is_set_to_lose_nothing(app, pragma, value):
    with engine_of(app).connect() as connection:
        assert connection.exec_driver_sql(f"PRAGMA {pragma}").scalar() == value


def test_the_home_page_opens_without_the_database(app, client, caplog):
    app.config["WTF_CSRF_ENABLED"] = False
    game = client.post("/en/games/import", data={"text": HEADER}).location

    def refuse(*_):
        raise sqlite3.OperationalError("unable to open database file")

    engine_of(app).dispose()
    event.listen(engine_of(app), "do_connect", refuse)
    home = client.get("/en/")
    assert (home.status_code, "out of reach" in home.text) == (200, True)
    assert client.get(game).status_code == 503
    assert "can't be reached" in client.get("/health").json["error"]
    assert "GET /<lang:lang>/games/<game_id>: unable to open database file" in caplog.text
    assert game.rpartition("/")[2] not in caplog.text


def test_health_tells_of_a_failed_write_until_one_succeeds(new_app):
    app = new_app(LOCK_SECONDS=0.05)
    game, engine = ApiGame(app.test_client()), engine_of(app)
    with engine.connect() as blocker:
        lock = "BEGIN IMMEDIATE" if engine.name == "sqlite" else "LOCK changes IN EXCLUSIVE MODE"
        blocker.exec_driver_sql(lock)
        game.add("Ann loses 1")
    assert "locked" in game.client.get("/health").json["error"]
    game.add("Ann loses 1")
    assert game.client.get("/health").json == {"status": "ok"}


@pytest.mark.postgres
def test_a_database_that_is_not_in_utf8_is_named(tmp_path):
    with (
        postgres_database("ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0") as url,
        pytest.raises(CannotRun, match="encoding is SQL_ASCII"),
    ):
        create_app(tmp_path, {"DATABASE_URL": url})
