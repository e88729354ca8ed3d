"""The JSON API for games and records. docs/api.md describes it."""

import json
from collections.abc import Callable, Iterator, Sequence

from flask import Response, g, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Forbidden, Unauthorized

from referee.engine.lines import Line
from referee.history.edits import Add
from referee.history.export import export
from referee.history.importing import entered_lines
from referee.history.replay import EntryRefused
from referee.phrase import say
from referee.record.grammar import Grammar
from referee.record.report import Remark, Report, check_record
from referee.record.state import Json, state_of
from referee.record.text import Unreadable, split_lines
from referee.store.errors import Stale
from referee.store.live import LiveGame
from referee.web.access import open_game, start_game_with_key
from referee.web.errors import STALE
from referee.web.json_api import Malformed, api_blueprint, bad_field, bearer_key, field, json_body

blueprint = api_blueprint("api")


@blueprint.post("/check")
def check() -> Json:
    return check_record(field(json_body(), "record", str)).as_json(g.voice)


@blueprint.post("/games")
def create() -> ResponseReturnValue:
    text = field(json_body(), "record", str)
    report = check_record(text)
    if report.problem or not report.game:
        return _refusal(report)
    game_id, key = start_game_with_key(report.game.setup, entered_lines(text))
    with open_game(game_id) as live:
        created = {"id": game_id, "key": key, **_snapshot(live)}
    return created, 201, {"Location": url_for(".state", game_id=game_id)}


@blueprint.get("/games/<game_id>")
def state(game_id: str) -> Response:
    def write(live: LiveGame, public: bool) -> str:
        return json.dumps(_snapshot(live, public=public))

    return _view(game_id, write, "application/json")


@blueprint.get("/games/<game_id>/record")
def record(game_id: str) -> Response:
    def write(live: LiveGame, public: bool) -> str:
        return export(live.history.replay, public=public)

    return _view(game_id, write, "text/plain; charset=utf-8")


@blueprint.post("/games/<game_id>/lines")
def append(game_id: str) -> ResponseReturnValue:
    key = bearer_key()
    if key is None:
        raise Unauthorized(www_authenticate=WWWAuthenticate("bearer"))
    body = json_body()
    version, texts = field(body, "version", int), field(body, "lines", list)
    request_id = None if body.get("request_id") is None else field(body, "request_id", str)
    if not texts or not all(isinstance(text, str) for text in texts):
        raise Malformed(bad_field("lines"))
    with open_game(game_id) as live:
        _require_key(live, key)
        answer = _enter(live, texts, version, request_id)
        # An answer tells of hidden roles, and the key may have moved on in another process.
        _require_key(live, key)
        return answer


def _enter(
    live: LiveGame, texts: Sequence[str], version: int, request_id: str | None
) -> ResponseReturnValue:
    if live.has_seen(request_id):
        return _snapshot(live)
    try:
        if version != live.version:
            raise Stale
        lines = _read_lines(live, texts)
        if lines:
            live.commit(Add(tuple(lines.values())), version=version, request_id=request_id)
    except Stale:
        return {"error": g.voice(STALE), **_snapshot(live)}, 409
    except Unreadable as error:
        return _refusal(Report("unreadable", Remark(error.line, error.phrase)))
    except EntryRefused as error:
        number, refusal = list(lines)[error.place], error.refusal
        return _refusal(Report("illegal", Remark(number, refusal.phrase, refusal.page)))
    return _snapshot(live)


def _read_lines(live: LiveGame, texts: Sequence[str]) -> dict[int, Line]:
    """The lines by their place in the request, from 1, without blanks and comments."""
    split_lines("\n".join(texts))  # refuses at once what no record could hold
    return dict(Grammar(live.history.setup).numbered(_single_lines(texts)))


def _single_lines(texts: Sequence[str]) -> Iterator[str]:
    for number, text in enumerate(texts, 1):
        if len(split_lines(text)) > 1:
            raise Unreadable(say("Send each line as an item of its own."), number)
        yield text


def _snapshot(live: LiveGame, *, public: bool = False) -> Json:
    return {"version": live.version, "state": state_of(live.game, public=public)}


def _refusal(report: Report) -> ResponseReturnValue:
    verdict = report.as_json(g.voice)
    problem = verdict["problem"]
    return {"error": problem["message"], "status": verdict["status"], "problem": problem}, 422


def _view(game_id: str, write: Callable[[LiveGame, bool], str], content_type: str) -> Response:
    key = bearer_key()
    with open_game(game_id) as live:
        public = key is None or not live.opens_with(key)
        response = Response(write(live, public), content_type=content_type)
    response.headers["Cache-Control"] = "private, no-cache"
    response.vary.add("Authorization")
    return response


def _require_key(live: LiveGame, key: str) -> None:
    if not live.opens_with(key):
        raise Forbidden
