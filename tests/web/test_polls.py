"""The short cut for polls agrees with the view that it stands before."""

import pytest
from flask import request_started

from referee.web import access
from tests.support.api_client import ApiGame


@pytest.fixture
def game(client):
    return ApiGame(client)


def poll(game, tag=""):
    return game.client.get(f"/en/games/{game.id}/board", headers={"If-None-Match": tag})


def test_nothing_new_is_answered_without_flask(app, game):
    tag, entered = poll(game).headers["ETag"], []
    with request_started.connected_to(lambda _: entered.append(True), app):
        assert poll(game, tag).status_code == 304
    assert not entered


def test_a_change_is_sent_and_a_deletion_is_told(app, game):
    tag = poll(game).headers["ETag"]
    game.add("Ann loses 1")
    changed = poll(game, tag)
    assert changed.status_code == 200
    with app.test_request_context(), access.open_game(game.id) as live:
        access.delete_game(live)
    assert poll(game, changed.headers["ETag"]).status_code == 404
