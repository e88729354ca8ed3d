"""A club's first page."""

from flask import g
from flask.typing import ResponseReturnValue

from referee.clubs import periods
from referee.clubs.rounds import current_event
from referee.clubs.standings import club_standings
from referee.engine.sets import OPTIONS
from referee.web.views.clubs.access import current_club, remember
from referee.web.views.clubs.common import club_blueprint, club_page

blueprint = club_blueprint("home")

_LEADERS = 5
_LATEST = 3


@blueprint.get("/")
def page() -> ResponseReturnValue:
    club = current_club()
    remember(g.club_id)
    season = periods.latest_season(club)
    return club_page(
        "club.html",
        season=season,
        leaders=club_standings(club, season.of(club.counted), club.scheme)[:_LEADERS],
        latest=club.counted[-_LATEST:][::-1],
        event=current_event(club),
        options=[OPTIONS[id] for id in club.settings.options if id in OPTIONS],
    )
