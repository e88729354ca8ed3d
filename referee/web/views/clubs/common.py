"""What a club's pages share: their addresses, how they are drawn, and how they take a form."""

import re
from collections.abc import Callable, Mapping
from datetime import date, datetime, timedelta
from typing import Any, TypeVar

from flask import Blueprint, abort, g, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.clubs.errors import Refused
from referee.clubs.model import Club
from referee.clubs.results import checked_day
from referee.clubs.roster import enrol, set_removed
from referee.phrase import say
from referee.web.errors import error_response
from referee.web.views.clubs import wording
from referee.web.views.clubs.access import change_club, current_club, is_organiser
from referee.web.views.games.common import keep_private

_T = TypeVar("_T")

FORM = ["GET", "POST"]
_EVENING_ENDS = timedelta(hours=5)  # after midnight; static/js/clubs/today.js agrees
_NAME_SEPARATORS = re.compile(r"[,;，；、\t]")


def club_blueprint(name: str) -> Blueprint:
    """Views don't receive the club's id: it is `g.club_id`, and `url_for` fills it in."""
    blueprint = Blueprint(f"club_{name}", __name__, url_prefix="/<lang:lang>/clubs/<club_id>")
    blueprint.after_request(keep_private)

    @blueprint.url_value_preprocessor
    def take_id(endpoint: str | None, values: dict[str, Any] | None) -> None:
        g.club_id = (values or {}).pop("club_id")

    @blueprint.url_defaults
    def fill_in_id(endpoint: str, values: dict[str, Any]) -> None:
        values.setdefault("club_id", g.get("club_id"))

    return blueprint


def club_page(template: str, **context: object) -> ResponseReturnValue:
    return page(template, club=current_club(), organiser=is_organiser(), **context)


def page(template: str, **context: object) -> ResponseReturnValue:
    """With the reason, if the form that was just posted has been refused."""
    refusal = g.get("refusal")
    html = render_template(f"clubs/{template}", refusal=refusal, words=wording, **context)
    return html, 422 if refusal else 200


def submitted(act: Callable[[], str]) -> ResponseReturnValue | None:
    """On a POST, act and go to the address that it gives. None means that the page is to be drawn.

    A script that asks for JSON is given that address, or the refusal.
    """
    if request.method != "POST":
        return None
    by_script = request.accept_mimetypes.best == "application/json"
    try:
        address = act()
    except Refused as refusal:
        g.refusal = refusal.phrase
        return error_response(422, refusal.phrase) if by_script else None
    return jsonify(location=address) if by_script else redirect(address, 303)


def edited(edit: Callable[[Club], Club], anchor: str | None = None) -> ResponseReturnValue | None:
    """On a POST, let an organiser edit the club, and come back to the same page."""

    def act() -> str:
        change_club(edit)
        return url_for(request.endpoint or "", **request.view_args or {}, _anchor=anchor)

    return submitted(act)


def found(things: Mapping[int, _T], number: int | None) -> _T:
    return things[number] if number is not None and number in things else abort(404)


def number_in(values: Mapping[str, str], name: str) -> int | None:
    text = values.get(name, "")
    return int(text) if re.fullmatch(r"\d{1,7}", text, re.ASCII) else None


def today() -> date:
    """By the server's clock, for a phone that runs no script to give its own."""
    return (datetime.now() - _EVENING_ENDS).date()


def posted_day() -> date:
    text = request.form.get("day", "")
    try:
        return checked_day(date.fromisoformat(text)) if text else today()
    except ValueError:
        raise Refused(
            say("“{text}” is not a date. Write it like 2026-12-25.", text=text[:40])
        ) from None


def add_typed_names(club: Club) -> tuple[Club, tuple[int, ...]]:
    """The people in the form's `names`: one a line, or on a single line with commas between."""
    lines = request.form.get("names", "").strip().splitlines()
    names = _NAME_SEPARATORS.split(lines[0]) if len(lines) == 1 else lines
    club, people = enrol(club, filter(str.strip, names))
    return set_removed(club, people, removed=False), people


def picked_people(club: Club, chosen: tuple[int, ...]) -> tuple[Club, list[int]]:
    """Apply what a picker has changed, so that two organisers don't undo each other's ticks."""
    ticked, before = set(request.form.getlist("person")), set(request.form.getlist("was"))
    club, typed = add_typed_names(club)
    kept = [one for one in chosen if str(one) not in before - ticked]
    added = [one for one in club.people if str(one) in ticked - before]
    return club, list(dict.fromkeys([*kept, *added, *typed]))
