"""The table screen's routes: who may tap, and what a repeated, stale or broken tap does."""

import pytest
from flask import url_for

from referee.record.reader import Record
from referee.web.access import start_game

RECORD = """hands: uncounted
player "<b>Ann</b>": anyone, sheriff
player Bob: anyone, renegade
player Cy: anyone
player Di: anyone
"""


@pytest.fixture
def url(app, client):
    app.config["WTF_CSRF_ENABLED"] = False
    client.set_cookie("referee_browser", "token")
    with app.test_request_context(headers={"Cookie": "referee_browser=token"}):
        return url_for("table.screen", lang="en", game_id=start_game(Record(RECORD).setup))


def version(client, url):
    return client.get(url.replace("/en/", "/api/v1/")).json["version"]


def tap(client, url, request_id="r1", **fields):
    data = {"version": version(client, url), "request_id": request_id, **fields}
    return client.post(f"{url}/tap", data=data)


def test_a_resent_tap_counts_once(client, url):
    start = version(client, url)
    for _ in range(2):
        assert tap(client, url, tap="end", version=start).status_code == 200
    assert version(client, url) == start + 1


def test_every_board_makes_a_table_of_release_1_0_load_itself_again(client, url):
    reload = '<meta http-equiv="refresh" content="0">'
    assert client.get(f"{url}/board").text.endswith(reload)
    assert tap(client, url, tap="end").text.endswith(reload)
    assert tap(client, url, "r2", tap="end", version=0).json["board"].endswith(reload)
    assert reload not in client.get(url).text


def test_a_resend_after_someone_else_wrote_is_stale(client, url):
    """Or the taps queued behind it would be entered on a table that their maker never saw."""
    start = version(client, url)
    tap(client, url, tap="end")
    tap(client, url, "r2", tap="end")
    reply = tap(client, url, tap="end", version=start)
    assert (reply.status_code, reply.json["taken"]) == (409, True)
    assert version(client, url) == start + 2


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"tap": "end", "version": 99}, 409),
        ({"tap": "no/such"}, 409),
        ({"step": "undo"}, 409),
        ({"tap": "fix/seat-0/up"}, 422),
        ({"intent": "hit", "player": 0, "target": 2}, 422),
        ({"intent": "hit", "player": 0, "target": 9}, 400),
        ({"intent": "dance", "player": 0, "target": 1}, 400),
        ({"tap": "end", "request_id": "\0"}, 400),
        ({}, 400),
    ],
)
def test_a_bad_tap_changes_nothing(client, url, fields, status):
    start = version(client, url)
    assert tap(client, url, **fields).status_code == status
    assert version(client, url) == start


def test_a_watcher_cannot_tap_and_sees_no_hidden_role(app, url):
    watcher = app.test_client()
    assert tap(watcher, url, tap="end").status_code == 403
    for path in ("", "/board", "/board?tap=seat-1", "/recent"):
        assert "renegade" not in watcher.get(url + path).text.lower()


def test_an_unchanged_board_is_not_sent_again(client, url):
    headers = {"If-None-Match": client.get(f"{url}/board").headers["ETag"]}
    assert client.get(f"{url}/board", headers=headers).status_code == 304
    tap(client, url, tap="end")
    assert client.get(f"{url}/board", headers=headers).status_code == 200


def test_names_stay_text(client, url):
    pages = [tap(client, url, tap="seat-1/hit"), client.get(url), client.get(f"{url}/recent")]
    for page in pages:
        assert "&lt;b&gt;Ann" in page.text
        assert "<b>Ann" not in page.text
