"""How often people, roles, sides and characters win, and the games behind each rate."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from referee.catalog.sets import Role
from referee.clubs.model import Result
from referee.clubs.outcomes import SIDES, TEAMS, Seat, Winner

_K = TypeVar("_K")

FORM_WINDOW = 10
_LEAST_MEETINGS = 3
_MOST_COMPANIONS = 3


class Rate(NamedTuple, Generic[_K]):
    of: _K
    wins: int
    games: int

    @property
    def share(self) -> float:
        return self.wins / self.games if self.games else 0


class Companions(NamedTuple):
    """Those who win most often on a person's side, and against them. The wins are theirs."""

    partners: list[Rate[int]]
    nemeses: list[Rate[int]]


class Selection(NamedTuple):
    """Which games a figure is made of. What is said of a seat holds for one and the same seat."""

    player: int | None = None
    role: str | None = None
    character: str | None = None
    won: bool | None = None
    partner: int | None = None
    rival: int | None = None
    winner: str | None = None
    size: int | None = None
    tournament: int | None = None

    def holds_for(self, result: Result) -> bool:
        return (
            self.winner in (None, result.outcome.winner)
            and self.size in (None, len(result.players))
            and self._is_in_tournament(result)
            and all(one is None or one in result.players for one in self._people)
            and any(self._holds_for_seat(result, person, seat) for person, seat in _seats(result))
        )

    @property
    def _people(self) -> tuple[int | None, ...]:
        return self.player, self.partner, self.rival

    def _is_in_tournament(self, result: Result) -> bool:
        event = result.table and (result.table.kind, result.table.event)
        return self.tournament is None or event == ("tournament", self.tournament)

    def _holds_for_seat(self, result: Result, person: int, seat: Seat) -> bool:
        return (
            self.player in (None, person)
            and self.role in (None, seat.role)
            and self.character in (None, seat.character)
            and self.won in (None, seat.won)
            and (self.partner is None or self.partner in _others(result, person, allied=True))
            and (self.rival is None or self.rival in _others(result, person, allied=False))
        )


def seat_in(result: Result, person: int) -> Seat:
    return result.outcome.seats[result.players.index(person)]


def by_role(seats: Iterable[Seat]) -> list[Rate[Role]]:
    found = {rate.of: rate for rate in _rates((seat.role, seat.won) for seat in seats)}
    return [found[role] for role in Role if role in found]


def by_character(seats: Iterable[Seat]) -> list[Rate[str]]:
    """The most played first."""
    rates = _rates((seat.character, seat.won) for seat in seats if seat.character)
    return sorted(rates, key=lambda rate: (-rate.games, -rate.wins, rate.of))


def by_side(results: Sequence[Result]) -> list[Rate[Winner]]:
    wins = Counter(result.outcome.winner for result in results)
    sides = [side for side in Winner if wins[side] or side in TEAMS]
    return [Rate(side, wins[side], len(results)) for side in sides]


def by_side_and_size(results: Sequence[Result]) -> dict[int, list[Rate[Winner]]]:
    sizes = sorted({len(result.players) for result in results})
    return {size: by_side([one for one in results if len(one.players) == size]) for size in sizes}


def form(seats: Sequence[Seat], games: int) -> list[float]:
    """After each of the last so many games, the share of wins in the few up to it."""
    ends = range(1, len(seats) + 1)[-games:]
    windows = (seats[max(0, end - FORM_WINDOW) : end] for end in ends)
    return [sum(seat.won for seat in window) / len(window) for window in windows]


def companions(results: Iterable[Result], person: int) -> Companions:
    beside: list[tuple[int, bool]] = []
    against: list[tuple[int, bool]] = []
    for result in results:
        for other, allied, won in _meetings(result, person):
            (beside if allied else against).append((other, won))
    return Companions(_strongest(beside), _strongest(against))


def _strongest(meetings: Iterable[tuple[int, bool]]) -> list[Rate[int]]:
    rates = [rate for rate in _rates(meetings) if rate.wins and rate.games >= _LEAST_MEETINGS]
    # With a win and a loss added to each, 9 of 10 comes before 3 of 3.
    rates.sort(key=lambda rate: (-(rate.wins + 1) / (rate.games + 2), -rate.games))
    return rates[:_MOST_COMPANIONS]


def _rates(games: Iterable[tuple[_K, bool]]) -> list[Rate[_K]]:
    counts = Counter(games)
    keys = dict.fromkeys(key for key, _ in counts)
    return [Rate(key, counts[key, True], counts[key, True] + counts[key, False]) for key in keys]


def _seats(result: Result) -> Iterator[tuple[int, Seat]]:
    return zip(result.players, result.outcome.seats, strict=True)


def _others(result: Result, person: int, *, allied: bool) -> list[int]:
    return [other for other, is_ally, _ in _meetings(result, person) if is_ally == allied]


def _meetings(result: Result, person: int) -> Iterator[tuple[int, bool, bool]]:
    """Each other player, whether they were on this person's side, and whether they won."""
    own, winner = seat_in(result, person), result.outcome.winner
    for other, seat in _seats(result):
        if other != person:
            yield other, _are_allies(winner, own, seat), seat.won


def _are_allies(winner: Winner, first: Seat, second: Seat) -> bool:
    if first.won or second.won or winner not in TEAMS:
        return first.won and second.won
    return SIDES[first.role] is SIDES[second.role] is not Winner.RENEGADE
