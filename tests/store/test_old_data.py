"""What earlier releases wrote must open in this one. Add to fixtures/; never change what is there.

A release's folder has a dump of its database, and each game's export with the state it ended in.
From 1.1 it has clubs too, each with its export and its standings.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from referee.clubs.archive import read_archive
from referee.history.edits import Undo
from referee.record.report import check_record
from referee.record.state import state_of
from referee.store.database import SQLITE_FILE
from referee.web import create_app
from referee.web.access import is_referee, my_games, open_game

RELEASES = sorted(Path(__file__).with_name("fixtures").iterdir())
WITH_CLUBS = [release for release in RELEASES if (release / "clubs.json").exists()]


def each(releases):
    return pytest.mark.parametrize("release", releases, ids=lambda release: release.name)


def games_of(release):
    return json.loads((release / "games.json").read_text(encoding="utf-8"))


@pytest.fixture
def app(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / SQLITE_FILE)) as database:
        database.executescript((release / "database.sql").read_text(encoding="utf-8"))
    return create_app(tmp_path)


@each(RELEASES)
def test_its_database_opens_and_its_keys_and_cookies_still_work(release, app):
    for game in games_of(release):
        url, key = f"/api/v1/games/{game['id']}", {"Authorization": f"Bearer {game['key']}"}
        reply = app.test_client().get(url, headers=key).json
        assert reply["version"] == game["version"]
        assert reply["state"] == game["state"]
        with (
            app.test_request_context(headers={"Cookie": game["cookie"]}),
            open_game(game["id"]) as live,
        ):
            assert is_referee(live)
            assert game["id"] in [listed.id for listed in my_games()]
            live.commit(Undo(), version=live.version)


@each(RELEASES)
def test_its_records_read_as_they_did(release):
    for game in games_of(release):
        report = check_record((release / game["record"]).read_bytes())
        assert report.status == "legal"
        assert state_of(report.game) == game["state"]


@each(WITH_CLUBS)
def test_its_clubs_open_from_the_database_and_from_their_exports(release, app):
    for club in json.loads((release / "clubs.json").read_text(encoding="utf-8")):
        client = app.test_client()
        standings = client.get(f"/api/v1/clubs/{club['id']}/standings").json["standings"]
        assert standings == club["standings"]
        client.set_cookie(*club["cookie"].split("=", 1))
        exported = client.get(f"/en/clubs/{club['id']}/export").data
        assert read_archive(exported) == read_archive((release / club["export"]).read_bytes())
