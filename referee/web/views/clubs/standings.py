"""A club's standings, and how often each side and character wins."""

from flask.typing import ResponseReturnValue

from referee.clubs import periods, statistics
from referee.clubs.standings import unpaid
from referee.web.views.clubs.access import current_club
from referee.web.views.clubs.common import club_blueprint, club_page
from referee.web.views.clubs.queries import asked_period, asked_ranking, periods_on_offer

blueprint = club_blueprint("standings")


@blueprint.get("/standings")
def page() -> ResponseReturnValue:
    club = current_club()
    ranking = asked_ranking(club)
    latest = [periods.evening(one.day) for one in club.counted[-1:]]
    return club_page(
        "standings.html",
        ranking=ranking,
        rows=ranking.of(club),
        unpaid=unpaid(ranking.period.of(club.counted), ranking.scheme),
        shortcuts=[*latest, periods.latest_season(club), periods.ALL_TIME] if latest else [],
        periods=periods_on_offer(club, ranking.period),
    )


@blueprint.get("/statistics")
def rates() -> ResponseReturnValue:
    club = current_club()
    period = asked_period(club)
    games = period.of(club.counted)
    return club_page(
        "statistics.html",
        period=period,
        periods=periods_on_offer(club, period),
        games=len(games),
        sides=statistics.by_side(games),
        sizes=statistics.by_side_and_size(games),
        characters=statistics.by_character(seat for one in games for seat in one.outcome.seats),
    )
