"""`referee backup` and `referee restore`."""

import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from referee.cli import main
from referee.store import copying
from referee.store.club_models import ClubRow
from referee.store.copying import tables_of
from referee.store.database import SQLITE_FILE
from referee.store.models import Model
from referee.store.sql_journal import now
from referee.web import create_app
from tests.support.api_client import ApiGame


def filled(app):
    game = ApiGame(app.test_client())
    game.add("Ann loses 1", request_id="first")
    club = {"id": game.id, "name": "Клуб 🤠", "key_hash": "", "version": 1, "size": 0}
    with app.extensions["database"].writing() as connection:
        connection.execute(ClubRow.__table__.insert(), club | {"created": now()})
    return game


def rows_of(app):
    with app.extensions["database"].reading() as connection:
        return {one.name: set(connection.execute(one.select())) for one in tables_of(connection)}


def stop(app):
    app.extensions["database"].close()


def test_everything_moves_to_sqlite_and_back(new_app, referee, tmp_path):
    app, file, other = new_app(), tmp_path / "a ?#%.backup", tmp_path / "other"
    game, rows = filled(app), rows_of(app)
    assert rows.keys() == Model.metadata.tables.keys()
    code, said = referee("backup", file)
    assert (code, "1 game and 1 club" in said) == (0, True)
    stop(app)

    assert referee("restore", file, url="", instance=other)[0] == 0
    assert rows_of(create_app(other)) == rows
    assert referee("backup", tmp_path / "again", url="", instance=other)[0] == 0
    assert referee("restore", tmp_path / "again")[0] == 0
    game.client = (app := new_app()).test_client()
    assert rows_of(app) == rows
    assert game.add("Ann loses 1").json["state"]["players"][0]["life"] == 3


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(new_app, referee, tmp_path, monkeypatch):
    app = new_app()
    filled(app)
    rows, batches = rows_of(app), copying._batches

    def start_a_game_meanwhile(connection, table):
        ApiGame(app.test_client())
        return batches(connection, table)

    monkeypatch.setattr(copying, "_batches", start_a_game_meanwhile)
    (tmp_path / "copy").mkdir()
    assert referee("backup", tmp_path / "copy" / SQLITE_FILE)[0] == 0
    assert rows_of(create_app(tmp_path / "copy")) == rows


def test_a_restore_keeps_what_was_there_and_can_be_taken_back(new_app, referee, tmp_path):
    app = new_app()
    filled(app)
    earlier = rows_of(app)
    referee("backup", tmp_path / "backup")
    filled(app)
    later = rows_of(app)
    code, said = referee("restore", tmp_path / "backup")
    assert (code, "Stop it first" in said, rows_of(app)) == (1, True, later)
    stop(app)

    _, said = referee("restore", tmp_path / "backup")
    app = new_app()
    assert rows_of(app) == earlier
    stop(app)
    assert referee("restore", said.partition("now in ")[2].strip())[0] == 0
    assert rows_of(new_app()) == later
    assert len(list(tmp_path.glob("before-restore-*.sqlite3"))) == 2


def cut_short(file):
    file.write_bytes(file.read_bytes()[:-5000])


def made_by_a_newer_release(file):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'future'")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (cut_short, "is damaged"),
        (lambda file: file.write_text("player Ann: anyone\n" * 50), "is not a back-up"),
        (lambda file: file.write_bytes(b""), "nothing of Referee's"),
        (made_by_a_newer_release, "newer Referee"),
        (Path.unlink, "There is no file"),
    ],
)
def test_a_bad_backup_changes_nothing(new_app, referee, tmp_path, spoil, message):
    app, file = new_app(), tmp_path / "backup"
    filled(app)
    rows = rows_of(app)
    stop(app)
    referee("backup", file)
    spoil(file)
    code, said = referee("restore", file)
    assert (code, message in said) == (1, True), said
    assert rows_of(new_app()) == rows
    assert not [*tmp_path.glob("*.partial*"), *tmp_path.glob("before-restore*")]


def test_a_backup_of_release_one_is_restored_and_left_as_it_is(new_app, referee, tmp_path):
    file, dump = tmp_path / "old", Path(__file__).with_name("fixtures") / "1.0" / "database.sql"
    with closing(sqlite3.connect(file)) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
        changes = set(database.execute("SELECT * FROM changes"))
    before = file.read_bytes()
    assert referee("restore", file)[0] == 0
    assert {row[:-1] for row in rows_of(new_app())["changes"]} == changes
    assert file.read_bytes() == before


def test_a_backup_writes_nothing_rather_than_a_wrong_file(app, tmp_path, monkeypatch, capsys):
    def fails(instance, file, message):
        assert main(["backup", "--instance", str(instance), str(file)]) == 1
        assert message in capsys.readouterr().err

    ApiGame(app.test_client())
    fails(tmp_path / "mistyped", tmp_path / "backup", "There is no database")
    fails(app.instance_path, tmp_path / "no" / "backup", "There is no folder")
    fails(app.instance_path, Path(app.instance_path, SQLITE_FILE), "exists already")
    unequal = count()
    monkeypatch.setattr(copying, "_fingerprint", lambda row: next(unequal))
    fails(app.instance_path, tmp_path / "backup", "differs from the original")
    assert [path.name for path in tmp_path.iterdir()] == ["instance"]


def test_a_damaged_database_is_set_aside_whole(app, tmp_path):
    game, database = ApiGame(app.test_client()), Path(app.instance_path, SQLITE_FILE)
    where = ["--instance", app.instance_path, str(tmp_path / "backup")]
    main(["backup", *where])
    stop(app)
    cut_short(database)
    damaged = database.read_bytes()
    assert main(["restore", *where]) == 0
    assert [one.read_bytes() for one in database.parent.glob("before-restore*")] == [damaged]
    assert create_app(database.parent).test_client().get(game.url).status_code == 200
