"""Standings over any games, by any scheme."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import compress
from operator import attrgetter
from typing import NamedTuple, Protocol

from referee.clubs.model import Club
from referee.clubs.outcomes import Outcome, Seat
from referee.clubs.scoring import Scheme
from referee.record.words import plain


class Played(Protocol):
    """A game with its people: a club's result, or a game in a chain of rematches."""

    @property
    def players(self) -> Sequence[int]: ...
    @property
    def outcome(self) -> Outcome: ...


class Standing(NamedTuple):
    person: int
    name: str
    games: int
    wins: int
    points: int
    place: int | None = None  # shared by those level; None with too few games to be ranked

    @property
    def average(self) -> float:
        return self.points / self.games


def standings(
    games: Iterable[Played],
    scheme: Scheme,
    name_of: Callable[[int], str | None],
    *,
    by_average: bool = False,
    least_games: int = 1,
) -> list[Standing]:
    """Best first, with wins breaking a tie. Whoever has no name is left out."""
    people: list[int] = []
    seats: list[Seat] = []
    scores: list[int] = []
    for game in games:
        people += game.players
        seats += game.outcome.seats
        scores += scheme.points(game.outcome)
    wins = Counter(compress(people, map(attrgetter("won"), seats)))
    points = dict.fromkeys(people, 0)
    for person, score in zip(people, scores, strict=True):
        points[person] += score
    named = [
        Standing(one, name, played, wins[one], points[one])
        for one, played in Counter(people).items()
        if (name := name_of(one))
    ]

    def merit(one: Standing) -> tuple[bool, float, int]:
        return one.games < least_games, -(one.average if by_average else one.points), -one.wins

    named.sort(key=lambda one: (merit(one), one.games, plain(one.name)))
    places: dict[object, int] = {}
    return [
        one._replace(
            place=places.setdefault(merit(one), place) if one.games >= least_games else None
        )
        for place, one in enumerate(named, 1)
    ]


def club_standings(
    club: Club,
    games: Iterable[Played],
    scheme: Scheme,
    *,
    by_average: bool = False,
    least_games: int = 1,
) -> list[Standing]:
    """Without those who have been removed from the roster."""
    names = {person.number: person.name for person in club.roster}
    return standings(games, scheme, names.get, by_average=by_average, least_games=least_games)


def unpaid(games: Iterable[Played], scheme: Scheme) -> int:
    """How many games were at a table of a size that the scheme has no amounts for."""
    return sum(len(game.players) not in scheme.amounts for game in games)
