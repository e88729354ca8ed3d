"""A club's name, house rules and scoring, and deleting it."""

import re
from dataclasses import replace

from flask import g, request, url_for
from flask.typing import ResponseReturnValue

from referee.catalog.sets import BASE, SETS
from referee.clubs.errors import Refused
from referee.clubs.model import Club, Settings
from referee.clubs.outcomes import TABLE_SIZES
from referee.clubs.scoring import ANY_SIZE, OWN, Payee
from referee.clubs.settings import MOST_NOTES, checked_settings
from referee.engine.sets import OPTIONS
from referee.phrase import say
from referee.web.views.clubs import access
from referee.web.views.clubs.common import FORM, club_blueprint, club_page, number_in, submitted

blueprint = club_blueprint("settings")
blueprint.before_request(access.require_organiser)

_SIZES = (ANY_SIZE, *TABLE_SIZES)


@blueprint.route("/settings", methods=FORM)
def page() -> ResponseReturnValue:
    def save() -> str:
        access.change_club(lambda club: _with(club, _posted(club.settings)))
        return url_for("club_home.page")

    saved = access.current_club().settings
    return submitted(save) or club_page(
        "settings.html",
        settings=_posted(saved) if request.method == "POST" else saved,
        expansions=[facts for id, facts in SETS.items() if id != BASE],
        options=OPTIONS.values(),
        most_notes=MOST_NOTES,
    )


@blueprint.route("/scoring", methods=FORM)
def own_table() -> ResponseReturnValue:
    def save() -> str:
        access.change_club(lambda club: _with(club, _with_posted_table(club.settings)))
        return url_for("club_standings.page")

    return submitted(save) or club_page("own_table.html", sizes=_SIZES, payees=list(Payee))


@blueprint.route("/delete", methods=FORM)
def delete() -> ResponseReturnValue:
    def delete_for_good() -> str:
        access.clubs().delete(g.club_id)
        access.forget(g.club_id)
        return url_for("clubs.listing")

    return submitted(delete_for_good) or club_page("delete.html")


def _with(club: Club, settings: Settings) -> Club:
    return replace(club, settings=checked_settings(settings))


def _posted(settings: Settings) -> Settings:
    form = request.form
    return replace(
        settings,
        name=form.get("name", ""),
        notes=form.get("notes", ""),
        sets=tuple(form.getlist("sets")),
        options=tuple(form.getlist("options")),
        scoring=form.get("scoring", ""),
        season_month=number_in(form, "season_month") or 1,
    )


def _with_posted_table(settings: Settings) -> Settings:
    amounts: dict[int, dict[Payee, int]] = {size: {} for size in _SIZES}
    for size in _SIZES:
        for payee in Payee:
            if text := request.form.get(f"{size}-{payee}", "").strip().replace("−", "-"):
                if not re.fullmatch(r"-?\d{1,9}", text, re.ASCII):
                    raise Refused(say("“{text}” is not a whole number.", text=text[:40]))
                amounts[size][payee] = int(text)
    less_bids = "less_bids" in request.form
    return replace(settings, own_amounts=amounts, own_less_bids=less_bids, scoring=OWN)
