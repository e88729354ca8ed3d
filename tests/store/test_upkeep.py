"""`referee list`, `referee delete` and `referee prune`, beside a running app."""

from datetime import timedelta

from sqlalchemy import insert, update

from referee.store.club_models import ClubRow
from referee.store.models import ChangeRow, GameRow
from referee.store.sql_journal import now
from tests.support.api_client import ApiGame


def execute(app, *statements):
    with app.extensions["database"].writing() as connection:
        for statement in statements:
            connection.execute(statement)


def test_what_is_listed_can_be_deleted(new_app, referee):
    app = new_app()
    game, kept = ApiGame(app.test_client()), ApiGame(app.test_client())
    club = {"id": "-club", "name": "Saloon\x1b[2J", "key_hash": "", "version": 1, "size": 1500}
    execute(app, insert(ClubRow).values(created=now(), **club))
    lines = referee("list")[1].splitlines()
    assert lines[0].split(maxsplit=6)[1::2] == [game.id, "1", "unfinished"]
    assert lines[0].endswith("Ann, Bob, Cy, Di")
    assert lines[2].endswith("2 kB  Saloon?[2J")
    assert lines[3].startswith("2 games and 1 club")

    code, said = referee("delete", "--", game.id, "mistyped", "-club")
    assert (code, "No game or club has the id mistyped." in said) == (1, True)
    assert (game.get().status_code, kept.get().status_code) == (404, 200)
    assert "1 game and 0 clubs" in referee("list")[1]


def test_only_idle_unfinished_games_are_pruned_and_only_when_confirmed(new_app, referee):
    app, long_ago = new_app(), now() - timedelta(days=40)
    games = abandoned, of_release_one, finished, resumed = [
        ApiGame(app.test_client()) for _ in range(4)
    ]
    finished.add("set Ann life 0 by Bob", "Ann dies")
    execute(
        app,
        update(GameRow).values(created=long_ago),
        update(ChangeRow).values(made=long_ago),
        update(ChangeRow).filter_by(game_id=of_release_one.id).values(made=None),
    )
    resumed.add("Ann loses 1")

    assert "Deleted 0" in referee("prune", "--yes")[1]
    said = referee("prune", "--days", 30)[1]
    assert (abandoned.id in said, "Found 2" in said) == (True, True)
    assert [game.get().status_code for game in games] == [200] * 4
    assert "Deleted 2" in referee("prune", "--days", 30, "--yes")[1]
    assert [game.get().status_code for game in games] == [404, 404, 200, 200]
