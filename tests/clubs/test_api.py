"""The API for clubs, and its examples in docs/clubs.md."""

import json
import re
from pathlib import Path

import pytest

from tests.support.clubs import seats

DOC = (Path(__file__).parents[2] / "docs" / "clubs.md").read_text(encoding="utf-8")
GAME = "Ann:S+30 Bob:D Cy:O Di:O Ed:R10"


def body(game=GAME, **changes):
    listed = [
        {"player": name, "role": one.role, "alive": one.alive, "bid": one.bid}
        for name, one in seats(game).items()
    ]
    return {"date": "2026-12-25", "winner": "law", "seats": listed, **changes}


def with_first_seat(**changes):
    return body(seats=[body()["seats"][0] | changes, *body()["seats"][1:]])


@pytest.fixture
def club(client):
    created = client.post("/api/v1/clubs", json={"name": "The Saloon"}).json

    class Club:
        url = f"/api/v1/clubs/{created['id']}"

        def post(self, result, key=created["key"]):
            return client.post(
                f"{self.url}/results", json=result, headers={"Authorization": f"Bearer {key}"}
            )

        def standings(self, query=""):
            rows = client.get(f"{self.url}/standings?{query}").json["standings"]
            return [
                tuple(row[key] for key in ("player", "games", "wins", "points")) for row in rows
            ]

    return Club()


def test_championship_points_are_payouts_less_bids(club):
    assert club.post(body(last_out="ed")).status_code == 201
    assert club.standings("scoring=championship") == [
        ("Bob", 1, 1, 1200), ("Ann", 1, 1, 1170), ("Ed", 1, 0, 290), ("Cy", 1, 0, 0),
        ("Di", 1, 0, 0),
    ]  # fmt: skip


def test_a_name_is_one_person_however_it_is_spelled(club):
    club.post(body())
    club.post(body(GAME.replace("Ann", "ＡNN"), date="2025-01-01"))
    assert club.standings()[0] == ("Ann", 2, 2, 2)
    assert club.standings("period=2025")[0] == ("Ann", 1, 1, 1)


def test_a_request_sent_twice_counts_once(club):
    first, again = club.post(body(request_id="a")), club.post(body(request_id="a"))
    assert (again.status_code, again.json) == (201, first.json)
    club.post(body(request_id="b"))
    assert club.standings()[0] == ("Ann", 2, 2, 2)


def test_only_the_key_writes(club, client):
    assert client.post(f"{club.url}/results", json=body()).status_code == 401
    assert club.post(body(), key="wrong").status_code == 403
    assert club.standings() == []
    assert client.get(f"/api/v1/clubs/{'x' * 22}/standings").status_code == 404
    assert "wins, championship" in client.get(f"{club.url}/standings?scoring=elo").json["error"]


@pytest.mark.parametrize(
    ("result", "status", "reason"),
    [
        (body(winner="outlaws"), 422, "the winner is “The law”"),
        (body(winner="sheriff"), 422, "law, outlaws"),
        (body(last_out="Ann"), 422, "must be out"),
        (body(last_out="Zed"), 422, "Zed is not one"),
        (body(date="25.12.2026"), 422, "not a date"),
        (body(date="0001-01-01"), 422, "The year"),
        (body(seats=[]), 422, "3 to 8"),
        (body(seats=[one | {"character": "el-gringo"} for one in body()["seats"]]), 422, "both be"),
        (with_first_seat(player="bob"), 422, "Two players"),
        (with_first_seat(player="a\nb"), 422, "line break"),
        (with_first_seat(character="beer"), 422, "not a character"),
        (with_first_seat(bid=-10), 422, "price"),
        (with_first_seat(alive="yes"), 400, "alive"),
        (with_first_seat(bid=1.5), 400, "bid"),
        (body(seats=[1]), 400, "seats"),
    ],
)
def test_a_faulty_result_is_refused_and_leaves_nothing(club, client, result, status, reason):
    reply = club.post(result)
    assert reply.status_code == status
    assert reason in reply.json["error"]
    assert "Nobody yet" in client.get(f"{club.url.replace('api/v1', 'en')}/people").text


def test_the_documented_examples_get_the_answers_shown(client):
    blocks, created = re.findall(r"```http\n(.*?)```", DOC, re.DOTALL), {"id": "", "key": ""}

    def filled(text):
        return re.sub(r"\b(ID|KEY)\b", lambda word: created[word[0].lower()], text)

    assert len(blocks) == 6
    for request, response in zip(blocks[::2], blocks[1::2], strict=True):
        head, _, data = filled(request).partition("\n\n")
        first, *headers = head.splitlines()
        method, path = first.split()
        headers = [tuple(header.split(": ")) for header in headers]
        reply = client.open(
            path, method=method, headers=headers, data=data, content_type="application/json"
        )
        created = reply.json if "key" in reply.json else created
        status, _, shown = filled(response).partition("\n\n")
        assert (reply.status_code, reply.json) == (int(status), json.loads(shown))
