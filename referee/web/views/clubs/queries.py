"""What an address asks of a club's games: a period, a scheme, and which of them."""

from typing import NamedTuple

from flask import request

from referee.catalog.sets import CHARACTERS, Role
from referee.clubs import periods
from referee.clubs.model import Club
from referee.clubs.outcomes import Winner
from referee.clubs.periods import Period
from referee.clubs.scoring import Scheme
from referee.clubs.standings import Standing, club_standings
from referee.clubs.statistics import Selection
from referee.web.queries import one_of
from referee.web.views.clubs.common import number_in

_EVENINGS_ON_OFFER = 60


class Ranking(NamedTuple):
    """How standings are to be worked out."""

    period: Period
    scheme: Scheme
    by_average: bool
    least_games: int

    def of(self, club: Club) -> list[Standing]:
        games = self.period.of(club.counted)
        return club_standings(
            club, games, self.scheme, by_average=self.by_average, least_games=self.least_games
        )


def asked_period(club: Club, default: Period = periods.ALL_TIME) -> Period:
    return periods.parse(club, request.args.get("period", "")) or default


def periods_on_offer(club: Club, chosen: Period) -> list[Period]:
    evenings = periods.evenings_played(club)[:_EVENINGS_ON_OFFER]
    return list(dict.fromkeys([periods.ALL_TIME, *periods.seasons_played(club), *evenings, chosen]))


def asked_scheme(club: Club) -> Scheme:
    return club.schemes.get(request.args.get("scoring", ""), club.scheme)


def asked_ranking(club: Club) -> Ranking:
    return Ranking(
        asked_period(club, periods.latest_season(club)),
        asked_scheme(club),
        by_average=request.args.get("by") == "average",
        least_games=number_in(request.args, "least") or 1,
    )


def asked_selection(club: Club) -> Selection:
    def person(name: str) -> int | None:
        number = number_in(request.args, name)
        return number if number in club.people else None

    return Selection(
        player=person("player"),
        role=one_of("role", *Role),
        character=one_of("character", *CHARACTERS),
        won={"yes": True, "no": False}.get(request.args.get("won", "")),
        partner=person("partner"),
        rival=person("rival"),
        winner=one_of("winner", *Winner),
        size=number_in(request.args, "size"),
        tournament=number_in(request.args, "tournament"),
    )
