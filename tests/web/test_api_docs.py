"""The examples in docs/api.md, run in order."""

import json
import re
from pathlib import Path

DOC = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"```http\n(.*?)```", DOC, re.DOTALL)


def as_shown(actual, shown):
    """What came back, with what the example leaves out left out."""
    if isinstance(shown, str) and shown.endswith("...") and str(actual).startswith(shown[:-3]):
        return shown
    if isinstance(shown, dict) and isinstance(actual, dict):
        return {key: as_shown(value, shown.get(key)) for key, value in actual.items()}
    if isinstance(shown, list) and isinstance(actual, list):
        kept = actual[: len(shown)] if shown[-1:] == ["..."] else actual
        return [*map(as_shown, kept, shown), *kept[len(shown) :]]
    return actual


def test_every_example_gets_the_answer_shown(client):
    game = {}

    def filled(text):
        return re.sub(r"\b(ID|KEY)\b", lambda word: game[word[0].lower()], text)

    for request, response in zip(BLOCKS[::2], BLOCKS[1::2], strict=True):
        head, _, body = filled(request).partition("\n\n")
        first, *headers = head.splitlines()
        method, path = first.split()
        headers = [tuple(header.split(": ")) for header in headers]
        reply = client.open(
            path, method=method, headers=headers, data=body, content_type="application/json"
        )
        game = reply.json if reply.status_code == 201 else game
        status, _, shown = filled(response).partition("\n\n")
        assert reply.status_code == int(status), request
        if reply.is_json:
            assert as_shown(reply.json, json.loads(shown)) == json.loads(shown), request
        else:
            assert reply.text == shown, request


def test_every_route_has_an_example(app):
    for rule in app.url_map.iter_rules():
        if rule.rule.startswith("/api/") and not rule.rule.startswith("/api/v1/clubs"):
            path = rule.rule.replace("<game_id>", "ID")
            assert any(re.match(rf"\w+ {path}[?\n]", block) for block in BLOCKS), path
