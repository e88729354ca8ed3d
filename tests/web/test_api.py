"""The API beyond its documented examples."""

import pytest

from referee.record.report import check_record
from referee.web import create_app
from tests.support.api_client import ApiGame
from tests.support.servers import HEADER


@pytest.fixture
def game(client):
    return ApiGame(client)


@pytest.mark.parametrize("headers", [None, {"Authorization": "Bearer wrong"}])
@pytest.mark.parametrize("part", ["", "/record"])
def test_hidden_roles_show_only_with_the_key(game, part, headers):
    private, public = game.get(part, game.with_key), game.get(part, headers)
    assert "renegade" in private.text
    assert "renegade" not in public.text
    assert "outlaw" not in public.text
    assert private.headers["ETag"] != public.headers["ETag"]
    assert "Authorization" in public.vary


def test_a_role_is_public_once_its_player_is_out(game):
    game.add("Ann loses 1", "set Bob life 0", "Bob dies")
    roles = [player["role"] for player in game.get().json["state"]["players"]]
    assert roles == ["sheriff", "outlaw", None, None]
    assert check_record(game.get("/record").text).status == "legal"


@pytest.mark.parametrize(("headers", "status"), [({}, 401), ({"Authorization": "Bearer x"}, 403)])
def test_without_the_key_a_guess_at_a_role_learns_nothing(game, headers, status):
    guesses = [
        game.add(f"set Cy out as {role}", headers=headers, version=version)
        for role in ("renegade", "outlaw")
        for version in (0, game.version)
    ]
    assert {(guess.status_code, guess.text) for guess in guesses} == {(status, guesses[0].text)}
    assert game.get().json["version"] == game.version


def test_one_games_key_does_not_open_another(client, game):
    assert game.add("Ann loses 1", headers=ApiGame(client).with_key).status_code == 403


def test_a_poll_is_not_modified_until_the_game_is(game):
    seen = {"If-None-Match": game.get().headers["ETag"]}
    assert game.get(headers=seen).status_code == 304
    game.add("set Ann life 5")
    assert game.get(headers=seen).status_code == 200


@pytest.mark.parametrize(
    ("bad", "status"),
    [
        ("Ann plays Jail on Ann", "illegal"),
        ("Ann plays Bier Bier", "unreadable"),
        ("player Eve: anyone", "unreadable"),
        ("Ann loses 1 # and\nAnn ends turn", "unreadable"),
        ("Ann\0 plays \ud800", "unreadable"),
    ],
)
def test_one_bad_line_refuses_them_all(game, bad, status):
    before = game.get().json
    reply = game.add("Ann plays Barrel", "# a comment", bad, request_id="tap")
    assert (reply.status_code, reply.json["status"]) == (422, status)
    assert reply.json["problem"]["line"] == 3
    assert game.get().json == before
    assert game.add("Ann plays Barrel", request_id="tap").json["version"] == before["version"] + 1


def test_problems_are_in_the_language_asked_for(client):
    reply = client.post("/api/v1/check?lang=it", json={"record": HEADER + "Bob draws"})
    assert reply.json["problem"]["rule"].startswith("/it/")


@pytest.mark.parametrize("record", ["", HEADER + "Bob draws", HEADER + "#" * 1_000_000], ids=len)
def test_a_game_starts_only_from_a_legal_record(client, record):
    reply = client.post("/api/v1/games", json={"record": record})
    assert (reply.status_code, bool(reply.json["problem"]["message"])) == (422, True)


@pytest.mark.parametrize(
    "fields",
    [{"version": "1"}, {"version": True}, {"lines": []}, {"lines": [1]}, {"request_id": 7}],
    ids=str,
)
def test_a_field_of_the_wrong_type_is_named(client, game, fields):
    body = {"version": game.version, "lines": ["Ann loses 1"], **fields}
    reply = client.post(f"{game.url}/lines", json=body, headers=game.with_key)
    assert (reply.status_code, next(iter(fields)) in reply.json["error"]) == (400, True)


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("GET", "/nothing", "", 404),
        ("GET", "/games/" + "a" * 22, "", 404),
        ("GET", "/games", "", 405),
        ("POST", "/check", "[" * 100_000, 400),
        ("POST", "/check", "9" * 5000, 400),
        ("POST", "/check", b"\xff\xfe\xfd", 400),
        ("POST", "/check", " " * 7_000_000, 413),
    ],
    ids=lambda value: str(value)[:12],
)
def test_errors_are_json(client, method, path, body, status):
    reply = client.open(f"/api/v1{path}", method=method, data=body, content_type="application/json")
    assert (reply.status_code, list(reply.json)) == (status, ["error"])


def test_a_form_on_another_site_cannot_start_a_game(client):
    reply = client.post("/api/v1/games", data='{"record": ""}', content_type="text/plain")
    assert reply.status_code == 415


def test_new_games_are_limited_for_each_address(tmp_path):
    client = create_app(tmp_path, {"NEW_GAMES_PER_HOUR": 2}).test_client()

    def start(address):
        environ = {"REMOTE_ADDR": address}
        return client.post("/api/v1/games", json={"record": HEADER}, environ_base=environ)

    replies = [start(f"2001:db8::{host}") for host in (1, 2, 3)]
    assert [reply.status_code for reply in replies] == [201, 201, 429]
    assert 0 < int(replies[-1].headers["Retry-After"]) <= 1800
    assert start("2001:db8:1::1").status_code == 201
