"""A phone's polls for the board."""

import pytest

from referee.web import access
from tests.support.api_client import ApiGame


@pytest.fixture
def game(client):
    return ApiGame(client)


def poll(game, tag=""):
    return game.client.get(f"/en/games/{game.id}/board", headers={"If-None-Match": tag})


def test_nothing_new_is_not_sent_again(game):
    reply = poll(game, poll(game).headers["ETag"])
    assert (reply.status_code, reply.data) == (304, b"")


def test_a_change_is_sent_and_a_deletion_is_told(app, game):
    tag = poll(game).headers["ETag"]
    game.add("Ann loses 1")
    changed = poll(game, tag)
    assert changed.status_code == 200
    with app.test_request_context(), access.open_game(game.id) as live:
        access.delete_game(live)
    assert poll(game, changed.headers["ETag"]).status_code == 404
