"""Who referees a game, and what is kept about them."""

import sqlite3
import stat
import sys
from contextlib import closing
from pathlib import Path

import pytest
from flask_wtf.csrf import generate_csrf

from referee.record.reader import Record
from referee.store.database import SQLITE_FILE
from referee.web import access, create_app, lan, public_links
from tests.support.servers import HEADER


@pytest.fixture
def new_phone(app):
    """`phone(action)` runs the action in a request of that phone's, and gives its result."""
    actions = []

    @app.get("/act")
    def act():
        return {"result": actions.pop()()}

    def make(base_url="http://table.test"):
        client = app.test_client()

        def phone(action):
            actions.append(action)
            phone.reply = client.get("/act", base_url=base_url)
            return phone.reply.json["result"]

        phone.client = client
        return phone

    return make


def start():
    return access.start_game(Record(HEADER).setup)


def on(game_id, function, *args):
    def action():
        with access.open_game(game_id) as live:
            return function(live, *args)

    return action


def listed():
    return [game.id for game in access.my_games()]


def test_only_the_browser_that_started_a_game_referees_and_lists_it(new_phone):
    owner, other, stranger = new_phone(), new_phone(), new_phone()
    game, other_game = owner(start), other(start)
    phones = owner, other, stranger
    assert [phone(on(game, access.is_referee)) for phone in phones] == [True, False, False]
    assert [phone(listed) for phone in phones] == [[game], [other_game], []]
    assert "Set-Cookie" not in stranger.reply.headers


def test_a_key_works_once_even_if_the_game_is_handed_back(new_phone):
    first, second, third = new_phone(), new_phone(), new_phone()
    game = first(start)
    key = first(on(game, access.handover_key))
    assert not second(on(game, access.claim, "wrong\0\ud800"))
    assert second(on(game, access.claim, key))
    assert not first(on(game, access.is_referee))
    assert first(listed) == second(listed) == [game]

    assert first(on(game, access.claim, second(on(game, access.handover_key))))
    assert not second(on(game, access.is_referee))
    assert not third(on(game, access.claim, key))


def test_the_database_holds_no_key_and_no_token(app, new_phone):
    phone = new_phone()
    key = phone(on(phone(start), access.handover_key))
    token = phone.client.get_cookie("referee_browser", "table.test").value
    with closing(sqlite3.connect(Path(app.instance_path, SQLITE_FILE))) as database:
        dump = "".join(database.iterdump())
    assert key not in dump
    assert token not in dump


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_cookies_last_and_are_secure_only_on_https(new_phone, scheme):
    phone = new_phone(f"{scheme}://table.test")
    phone(lambda: [start(), generate_csrf()])
    for name in ("referee_browser", "referee_session"):
        cookie = phone.client.get_cookie(name, "table.test")
        assert (cookie.http_only, cookie.same_site) == (True, "Lax")
        assert cookie.secure == (scheme == "https")
        assert cookie.expires


@pytest.mark.parametrize(
    ("host", "with_lan", "shared"),
    [
        ("localhost:8000", False, "192.0.2.7:8000"),
        ("127.0.0.1", False, "192.0.2.7"),
        ("[::1]:8000", False, "192.0.2.7:8000"),
        ("laptop:8000", True, "192.0.2.7:8000"),
        ("referee.example", False, "referee.example"),
    ],
)
def test_a_shared_link_has_an_address_that_other_phones_know(
    app, monkeypatch, host, with_lan, shared
):
    monkeypatch.setattr(lan, "lan_address", lambda: "192.0.2.7")
    app.config["LAN"] = with_lan
    with app.test_request_context(base_url=f"http://{host}"):
        assert public_links.public_url("/en/") == f"http://{shared}/en/"


def test_the_secret_key_is_made_once_and_kept_private(tmp_path, monkeypatch):
    monkeypatch.delenv("SECRET_KEY", raising=False)
    assert create_app(tmp_path).secret_key == create_app(tmp_path).secret_key
    if sys.platform != "win32":
        for name in ("secret_key", "referee.sqlite3"):
            assert stat.S_IMODE((tmp_path / name).stat().st_mode) == 0o600
    monkeypatch.setenv("SECRET_KEY", "from the environment")
    assert create_app(tmp_path).secret_key == "from the environment"
