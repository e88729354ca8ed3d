"""Checking a header and seating its players."""

from collections import Counter
from functools import cache

from referee.catalog.sets import Role
from referee.engine.sets import RULE_SETS
from referee.engine.setup import Seat, Setup
from referee.engine.state.ruleset import Box
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal, SeatRefusal
from referee.phrase import Term, say


@cache
def open_box(sets: tuple[str, ...], *, simplified: bool = False) -> Box:
    return Box({id: RULE_SETS[id] for id in RULE_SETS if id in sets}, simplified=simplified)


def seat_players(setup: Setup) -> Table:
    """The table at the start of the game. Raises SeatRefusal."""
    box = open_box(setup.sets, simplified=setup.simplified)
    number = 0
    try:
        for number in range(len(setup.seats)):
            _check_seat(box, setup.seats, number)
        if len(setup.seats) not in box.role_mixes:
            raise _wrong_count(box, setup.seats)
        return Table(setup, box)
    except Refusal as refusal:
        raise SeatRefusal(number, refusal.code, refusal.phrase) from None


def _check_seat(box: Box, seats: tuple[Seat, ...], number: int) -> None:
    seat, earlier = seats[number], seats[:number]
    if number == max(box.role_mixes):
        raise _wrong_count(box, seats)
    box.free_character(seat.character, (other.character for other in earlier))
    if seat.role:
        mix = box.role_mixes.get(len(seats)) or box.role_mixes[max(box.role_mixes)]
        taken: Counter[Role | None] = Counter(other.role for other in earlier)
        if taken[seat.role] >= mix[seat.role]:
            phrase = say(
                "Too many players are {role}: this game has {count}.",
                role=Term(seat.role),
                count=mix[seat.role],
            )
            raise Refusal("roles", phrase)


def _wrong_count(box: Box, seats: tuple[Seat, ...]) -> Refusal:
    phrase = say(
        "These sets take {least} to {most} players, not {count}.",
        least=min(box.role_mixes),
        most=max(box.role_mixes),
        count=len(seats),
    )
    return Refusal("roles", phrase)
