"""The JSON API for clubs. docs/clubs.md describes it."""

from collections.abc import Collection
from datetime import date
from typing import Any, TypeVar

from flask import Response, g, request, url_for
from flask.typing import ResponseReturnValue

from referee.catalog.sets import CHARACTERS, Role
from referee.clubs import periods, results
from referee.clubs.errors import Refused
from referee.clubs.model import Club, Settings
from referee.clubs.outcomes import MOST_BID, Seat, Winner, judge
from referee.clubs.settings import checked_settings
from referee.clubs.standings import club_standings
from referee.engine.setup import ANYONE
from referee.phrase import say
from referee.record.state import Json
from referee.store.rows import digest
from referee.web.errors import error_response
from referee.web.json_api import Malformed, api_blueprint, bad_field, bearer_key, field, json_body
from referee.web.views.clubs.access import change_club, clubs, fail, start_club, stored_club
from referee.web.views.games.common import keep_private

_T = TypeVar("_T")

blueprint = api_blueprint("club_api", "/clubs")
blueprint.after_request(keep_private)

_NEEDS_KEY = say("This needs the club's key.")


@blueprint.errorhandler(Refused)
def _explain(refusal: Refused) -> Response:
    return error_response(422, refusal.phrase)


@blueprint.post("")
def create() -> ResponseReturnValue:
    id, key = start_club(Club(checked_settings(Settings(field(json_body(), "name", str)))))
    return {"id": id, "key": key}, 201, {"Location": url_for(".standings", club_id=id)}


@blueprint.post("/<club_id>/results")
def add_result(club_id: str) -> ResponseReturnValue:
    g.club_id, key = club_id, bearer_key()
    if key is None:
        return error_response(401, _NEEDS_KEY), {"WWW-Authenticate": "Bearer"}
    if not stored_club().opens_with(key):
        fail(403, _NEEDS_KEY)
    body = json_body()
    request_id = _optional(body, "request_id", str)
    sent = None if request_id is None else digest(request_id)

    def enter(club: Club) -> Club:
        return (
            club
            if results.requested(club, sent)
            else results.enter(club, _report(body), request=sent)
        )

    club = change_club(enter, may=lambda stored: stored.opens_with(key))
    result = results.requested(club, sent) or club.results[max(club.results)]
    seats = zip(club.names(result.players), result.outcome.seats, strict=True)
    winners = [name for name, seat in seats if seat.won]
    return {"number": result.number, "winner": result.outcome.winner, "winners": winners}, 201


@blueprint.get("/<club_id>/standings")
def standings(club_id: str) -> Json:
    club = clubs().read(club_id).club
    scoring = request.args.get("scoring") or club.scheme.id
    period = periods.parse(club, request.args.get("period") or periods.ALL_TIME.key)
    if scoring not in club.schemes:
        raise Malformed(
            say("“{field}” must be one of: {values}.", field="scoring", values=list(club.schemes))
        )
    if period is None:
        raise Malformed(bad_field("period"))
    rows = club_standings(club, period.of(club.counted), club.schemes[scoring])
    return {
        "standings": [
            {"player": row.name, "games": row.games, "wins": row.wins, "points": row.points}
            for row in rows
        ]
    }


def _report(body: Json) -> results.Report:
    day, stated = _day(field(body, "date", str)), _one_of(body, "winner", list(Winner))
    listed: list[Any] = field(body, "seats", list)
    if not all(isinstance(seat, dict) for seat in listed):
        raise Malformed(bad_field("seats"))
    names = tuple(field(seat, "player", str) for seat in listed)
    fallen = (
        results.seat_of(names, _optional(body, key, str)) for key in ("last_out", "before_last")
    )
    return results.Report(day, names, judge(list(map(_seat, listed)), Winner(stated), *fallen))


def _seat(seat: Json) -> Seat:
    role, alive = Role(_one_of(seat, "role", list(Role))), seat.get("alive")
    character, bid = _optional(seat, "character", str), _optional(seat, "bid", int) or 0
    if not isinstance(alive, bool):
        raise Malformed(bad_field("alive"))
    if character and character not in (ANYONE, *CHARACTERS):
        raise Refused(say("“{text}” is not a character.", text=character[:40]))
    if not 0 <= bid <= MOST_BID:
        raise Refused(say("“{text}” is not a price in whole dollars.", text=str(bid)[:40]))
    return Seat(role, alive, character if character in CHARACTERS else None, bid)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refused(
            say("“{text}” is not a date. Write it like 2026-12-25.", text=text[:40])
        ) from None


def _one_of(body: Json, name: str, values: Collection[str]) -> str:
    value = field(body, name, str)
    if value not in values:
        raise Refused(say("“{field}” must be one of: {values}.", field=name, values=list(values)))
    return value


def _optional(body: Json, name: str, kind: type[_T]) -> _T | None:
    return None if body.get(name) is None else field(body, name, kind)
