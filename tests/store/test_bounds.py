"""Memory, the database and the work of a list all stay within bounds."""

import pytest

from referee.engine.lines import SetLife
from referee.history.edits import Add
from referee.history.repairs import Replace
from referee.record.reader import Record
from referee.store import cache, size
from referee.store import games as games_module
from referee.store.errors import JournalFull
from referee.store.games import new_secret
from referee.web import create_app
from tests.support.api_client import ApiGame
from tests.support.servers import HEADER

SETUP = Record(HEADER).setup
HUNDRED_LINES = (SetLife(0, 2),) * 100


def commit(games, id, change):
    with games.write(id) as live:
        live.commit(change, version=live.version)
        return live


@pytest.fixture
def loads(games, monkeypatch):
    """The ids of the games that have been loaded from the database."""
    ids, rematch_of = [], games.journal.rematch_of
    monkeypatch.setattr(games.journal, "rematch_of", lambda id: ids.append(id) or rematch_of(id))
    return ids


def test_memory_is_counted_in_lines_also_as_a_game_grows(games, game_id, loads, monkeypatch):
    monkeypatch.setattr(cache, "MOST_LINES", 150)
    games.start(other := new_secret(), "key", SETUP)
    for id in (game_id, other, game_id, other):
        games.exists(id)
    for id in (game_id, other):
        commit(games, id, Add(HUNDRED_LINES))
    games.exists(game_id)
    assert loads == [game_id, other, game_id]


@pytest.mark.parametrize(("limit", "most"), [("LINES", 450), ("BYTES", 7000)])
def test_replacing_one_entry_comes_to_an_end(games, game_id, monkeypatch, limit, most):
    monkeypatch.setattr(size, f"MAX_JOURNAL_{limit}", most)
    commit(games, game_id, Add(HUNDRED_LINES))
    for _ in range(3):
        commit(games, game_id, Replace(0, HUNDRED_LINES))
    with pytest.raises(JournalFull):
        commit(games, game_id, Replace(0, HUNDRED_LINES))


def test_a_list_loads_a_few_games_at_a_time_and_each_only_once(games, loads, monkeypatch):
    monkeypatch.setattr(cache, "MOST_GAMES", 1)
    monkeypatch.setattr(games_module, "_LINES_LOADED_FOR_A_LIST", 150)
    ids = [new_secret() for _ in range(3)]
    for id in ids:
        games.start(id, "key", SETUP, HUNDRED_LINES, browser="phone")

    def known():
        listed = games.of_browser("phone", 10)
        assert [game.names for game in listed] == [SETUP.names] * 3
        return [bool(game.overview) for game in listed]

    assert [known(), known(), known()] == [[True, True, False], [True] * 3, [True] * 3]
    assert loads == ids[::-1]
    commit(games, ids[2], Add(tuple(Record(HEADER + "Ann ends turn").lines())))
    assert games.of_browser("phone", 1)[0].overview.state.args["player"] == "Bob"


def test_an_address_that_has_sent_too_much_can_still_tap(tmp_path):
    client = create_app(tmp_path, {"UPLOAD_MB_PER_HOUR": 1}).test_client()
    game, padded = ApiGame(client), {"record": HEADER + "# padding\n" * 10, "note": "x" * 600_000}
    assert client.post("/api/v1/games", json=padded).status_code == 201
    refused = client.post("/api/v1/games", json=padded)
    assert (refused.status_code, "Too much was sent" in refused.json["error"]) == (429, True)
    assert game.add("Ann loses 1").status_code == 200


def test_games_leave_room_for_what_is_lent(games, game_id, loads, monkeypatch):
    monkeypatch.setattr(cache, "MOST_LINES", 150)
    commit(games, game_id, Add(HUNDRED_LINES))
    games.start(other := new_secret(), "key", SETUP)
    games.exists(other)
    games.lend_memory(100_000)
    games.exists(other)
    games.exists(game_id)
    assert loads == [game_id, other, game_id]
