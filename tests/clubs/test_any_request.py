"""No request to a club's routes gives a 500, from an organiser or with a table's code."""

import re
from random import Random
from urllib.parse import quote

from tests.support.clubs import DAY, Organiser, form_fields
from tests.support.visitor import hidden_fields

GAME = "a:S+10 b:D+10 c:O10 d:O10 e:R10"
TEXTS = [
    "",
    "\0",
    "a\nb",
    "-1",
    "0",
    "1",
    "2",
    "6",
    "²",
    "9" * 5000,
    "{x}",
    "0000",
    "9999",
    "9999-12-31",
]
ACTIONS = [
    "present", "draw", "redraw", "move 1", "move 1 2 9", "move ² 0", "merge", "remove", "restore",
    "details", "entrants", "draw 2", "draw 0", "take-back 1", "drop 1", "undrop 9", "close",
    "duel 1 1",
]  # fmt: skip
FIELDS = [
    "name", "names", "day", "into", "round", "tables", "person", "was", "period", "scoring",
    "least", "skip", "player", "partner", "size", "tournament", "ending", "last_out", "role-0",
    "price-0", "name-0", "carried", "text", "confirm", "season_month", "0-sheriff", "key", "game",
    "strike",
]  # fmt: skip


def test_no_request_gives_a_500(app):
    chance, organiser, evening = Random(0), Organiser(app), str(DAY.toordinal())
    organiser.enter(GAME)
    organiser.do(f"/evenings/{evening}", action="present", names="a, b, c, d, e")
    organiser.do(f"/evenings/{evening}", action="draw", round=1, tables=1)
    organiser.do("/tournaments", name="Cup", auction="y", duels="y")
    organiser.do("/tournaments/1", action="entrants", names="a, b, c, d, e")
    organiser.do("/tournaments/1", action="draw 1")
    *_, table, code = organiser.table_addresses(f"{organiser.url}/tournaments/1")[0].split("/")
    token = hidden_fields(organiser.get("/en/clubs/"))["csrf_token"]
    rules = [
        rule
        for rule in app.url_map.iter_rules()
        if "<club_id>" in rule.rule and not rule.rule.endswith(("/delete", "/organisers"))
    ]

    for rule in rules * 15:
        number = evening if "evenings" in rule.rule else "1"
        sound = {
            "lang": "ru",
            "club_id": organiser.id,
            "number": number,
            "table": table,
            "code": code,
        }
        parts = {
            name: sound.get(name) if chance.random() < 0.9 else None for name in rule.arguments
        }
        path = re.sub(
            r"<(?:\w+:)?(\w+)>",
            lambda found, parts=parts: parts[found[1]] or quote(chance.choice(TEXTS)),
            rule.rule,
        )
        odd = {name: chance.choice(TEXTS) for name in chance.sample(FIELDS, 6)}
        form = form_fields(GAME, action=chance.choice(ACTIONS), csrf_token=token) | odd
        for method in rule.methods & {"GET", "POST"}:
            reply = organiser.client.open(path, method=method, query_string=odd, data=form)
            assert reply.status_code < 500, (method, path, odd)
