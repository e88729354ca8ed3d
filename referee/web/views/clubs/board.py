"""A board for a television: the tables in play, the standings and the latest results, live."""

from flask import Response, make_response, request, url_for
from flask.typing import ResponseReturnValue

from referee.clubs import periods, rounds, tournament_scores
from referee.clubs.model import Club, Tournament
from referee.clubs.standings import club_standings
from referee.web.public_links import public_url, qr_code
from referee.web.views.clubs.access import current_club, stored_club
from referee.web.views.clubs.common import club_blueprint, club_page
from referee.web.views.clubs.tables import drawn_rounds

blueprint = club_blueprint("board")

_ROWS = 10
_LATEST = 4


@blueprint.get("/board")
def page() -> ResponseReturnValue:
    address = public_url(url_for("club_short.read", club_id=stored_club().id))
    return club_page("board.html", code=qr_code(address), **_contents(current_club()))


@blueprint.get("/board/live")
def live() -> Response:
    tag = str(stored_club().version)
    unchanged = request.if_none_match.contains_weak(tag)
    response = make_response(
        ("", 304) if unchanged else club_page("board_live.html", **_contents(current_club()))
    )
    response.set_etag(tag, weak=True)
    return response


def _contents(club: Club) -> dict[str, object]:
    event = rounds.current_event(club)
    tables = drawn_rounds(event)[-1] if event and event.rounds else []
    contents: dict[str, object] = {"event": event, "tables": tables}
    if isinstance(event, Tournament):
        if not event.closed:
            return contents
        ranked = tournament_scores.accounts(club, event)
        placings, duels = (
            tournament_scores.placings(event, ranked),
            tournament_scores.duels(event, ranked),
        )
        return contents | {"tables": [], "placings": placings[:_ROWS], "duels": duels}
    shown = [
        periods.evening(one.day) for one in club.counted[-1:] if not event or event.day == one.day
    ]
    shown += [periods.latest_season(club)] if club.counted else []
    standings = {
        one: club_standings(club, one.of(club.counted), club.scheme)[:_ROWS] for one in shown
    }
    return contents | {"standings": standings, "latest": club.counted[-_LATEST:][::-1]}
