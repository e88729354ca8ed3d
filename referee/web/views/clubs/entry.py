"""Entering and correcting a result by the form."""

from collections.abc import Callable
from datetime import UTC, datetime

from flask import g, request, url_for
from flask.typing import ResponseReturnValue

from referee.catalog.names import fold, name_of
from referee.catalog.sets import CHARACTERS, Role
from referee.clubs import results
from referee.clubs.model import Result, TableId, Tournament
from referee.clubs.outcomes import TEAMS, Winner
from referee.clubs.results import Report
from referee.clubs.roster import likeliest_first
from referee.store.clubs import StoredClub
from referee.store.games import new_secret
from referee.store.rows import digest
from referee.web.views.clubs.access import change_club, current_club, organises, require_organiser
from referee.web.views.clubs.common import FORM, club_blueprint, club_page, found, submitted, today
from referee.web.views.clubs.result_form import ResultForm, verdicts

blueprint = club_blueprint("entry")
blueprint.before_request(require_organiser)


@blueprint.route("/results/new", methods=FORM)
def new() -> ResponseReturnValue:
    def save() -> str:
        result = enter(ResultForm.posted().report())
        return url_for("club_results.page", number=result.number, saved="")

    return submitted(save) or form_page(ResultForm(), queued=True)


@blueprint.route("/results/<int:number>/correct", methods=FORM)
def correct(number: int) -> ResponseReturnValue:
    club = current_club()
    result = found(club.results, number)
    event = result.table and club.event_of(result.table)

    def save() -> str:
        report = ResultForm.posted().report(event.day if event else None)
        report = results.with_winners_kept(report, result.outcome)
        change_club(lambda club: results.correct(club, number, report, datetime.now(UTC)))
        return url_for("club_results.page", number=number)

    form = ResultForm.of_report(results.report_of(club, result))
    return submitted(save) or form_page(form, result.table, correcting=result)


def enter(
    report: Report,
    table: TableId | None = None,
    game: str | None = None,
    may: Callable[[StoredClub], bool] = organises,
) -> Result:
    """Once for each form. With the report in the digest, Back and a new game is a new request."""
    sent = digest(f"{request.form.get('request_id') or new_secret()} {report}")
    club = change_club(
        lambda club: results.enter(club, report, request=sent, table=table, game=game), may
    )
    return results.requested(club, sent) or club.results[max(club.results)]


def form_page(
    form: ResultForm, table: TableId | None = None, **context: object
) -> ResponseReturnValue:
    club = current_club()
    event = table and club.event_of(table)
    last = club.counted[-1].players if club.counted else ()
    return club_page(
        "result_form.html",
        form=ResultForm.posted() if request.method == "POST" else form,
        table=table,
        tournament=event if isinstance(event, Tournament) else None,
        today=today(),
        request_id=new_secret(),
        likely=likeliest_first(club),
        last_players=club.names(last),
        roles=list(Role),
        sides=TEAMS,
        other_winners=[winner for winner in Winner if winner not in TEAMS],
        characters=sorted(CHARACTERS, key=lambda id: fold(name_of(id, g.lang).text)),
        verdicts=verdicts(),
        **context,
    )
