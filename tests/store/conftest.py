"""A test that uses these runs on SQLite, and again on PostgreSQL when that is selected."""

import pytest

from referee.cli import main
from referee.record.reader import Record
from referee.store.games import new_secret
from referee.web import create_app
from tests.support.postgres import postgres_database
from tests.support.servers import HEADER


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'games.sqlite3'}"
        return
    with postgres_database() as url:
        yield url


@pytest.fixture
def new_app(database_url, tmp_path):
    """Each app has its own memory of the one database, as another process would."""
    apps = []

    def make(**config):
        apps.append(create_app(tmp_path, {"TESTING": True, "DATABASE_URL": database_url, **config}))
        return apps[-1]

    yield make
    for app in apps:
        app.extensions["database"].close()


@pytest.fixture
def new_games(new_app):
    return lambda **config: new_app(**config).extensions["games"]


@pytest.fixture
def games(new_games):
    return new_games()


@pytest.fixture
def game_id(games):
    id = new_secret()
    games.start(id, "key", Record(HEADER).setup, browser="phone")
    return id


@pytest.fixture
def referee(database_url, tmp_path, monkeypatch, capsys):
    """Runs a command on the database under test, and gives its exit code and output."""

    def run(command, *args, url=database_url, instance=tmp_path):
        monkeypatch.setenv("DATABASE_URL", url)
        code = main([command, "--instance", str(instance), *map(str, args)])
        monkeypatch.delenv("DATABASE_URL")
        return code, "".join(capsys.readouterr())

    return run
