"""The list of a club's games, and one result with its history."""

from datetime import UTC, datetime

from flask import request
from flask.typing import ResponseReturnValue

from referee.clubs.model import Club, Result
from referee.clubs.results import set_struck
from referee.clubs.statistics import Selection
from referee.phrase import say
from referee.web.views.clubs.access import current_club, fail, is_organiser
from referee.web.views.clubs.common import FORM, club_blueprint, club_page, edited, found, number_in
from referee.web.views.clubs.queries import asked_period, asked_scheme, asked_selection

blueprint = club_blueprint("results")

_PAGE = 25


@blueprint.get("/results")
def listing() -> ResponseReturnValue:
    club = current_club()
    period, selection = asked_period(club), asked_selection(club)
    if selection == Selection():
        games = [one for one in period.of(club.in_order) if not club.is_secret(one)]
    else:  # the games behind a figure, which a struck one is not among
        games = list(filter(selection.holds_for, period.of(club.counted)))
    skipped = number_in(request.args, "skip") or 0
    asked = {key: value for key, value in request.args.items() if key != "skip"}
    return club_page(
        "results.html",
        period=period,
        selection=selection,
        scheme=asked_scheme(club),
        count=sum(not one.struck for one in games),
        games=games[::-1][skipped : skipped + _PAGE],
        newer={**asked, "skip": max(0, skipped - _PAGE)} if skipped else None,
        older={**asked, "skip": skipped + _PAGE} if len(games) > skipped + _PAGE else None,
    )


@blueprint.route("/results/<int:number>", methods=FORM)
def page(number: int) -> ResponseReturnValue:
    def strike(club: Club) -> Club:
        return set_struck(club, number, datetime.now(UTC), struck="strike" in request.form)

    club = current_club()
    result = _readable(club, number)
    return edited(strike) or club_page("result.html", result=result)


def _readable(club: Club, number: int) -> Result:
    result = found(club.results, number)
    if club.is_secret(result) and not is_organiser():
        fail(403, say("A tournament's results stay secret until its last round is over."))
    return result
