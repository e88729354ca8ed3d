"""Getting games back with a recovery link."""

import re

import pytest

from referee.web import access, create_app
from tests.support.servers import HEADER


@pytest.fixture
def app(tmp_path):
    return create_app(tmp_path, {"TESTING": True, "WTF_CSRF_ENABLED": False})


def start(browser):
    return browser.post("/en/games/import", data={"text": HEADER}).location


def link_of(browser):
    page = browser.get("/en/games/recovery-link")
    assert page.cache_control.no_store
    return re.search(r"http://\S+/recover#[\w-]+", page.text)[0]


def recover(browser, link):
    return browser.post("/en/games/recover", data={"key": link}).status_code


def referees(browser, game):
    return "referee" in browser.get(f"{game}/board").headers["ETag"]


def test_a_link_moves_earlier_and_later_games_once(app):
    lost, new, thief = (app.test_client() for _ in range(3))
    earlier, link, later, own = start(lost), link_of(lost), start(lost), start(new)
    assert [recover(new, link), recover(new, link), recover(thief, link)] == [200, 200, 422]
    for game in (earlier, later, own):
        assert [referees(one, game) for one in (lost, new, thief)] == [False, True, False]
        assert game in new.get("/en/games/").text
    assert new.get_cookie(access.COOKIE).value not in link


def test_trying_a_link_where_it_was_made_leaves_it_working(app, client):
    game, link, new = start(client), link_of(client), app.test_client()
    assert (recover(client, link), referees(client, game)) == (200, True)
    assert (recover(new, link), referees(new, game)) == (200, True)


@pytest.mark.parametrize("link", ["", "http://localhost/recover#mistyped", "\0🤠"])
def test_a_wrong_link_is_refused(app, client, link):
    start(client)
    assert recover(app.test_client(), link) == 422
