"""Checking a header and seating its players."""

from collections import Counter
from functools import cache

from referee.catalog.sets import Role
from referee.engine.hooks.listeners import bearing_on
from referee.engine.hooks.triggers import Seated
from referee.engine.rules.custom_cards import CustomCard
from referee.engine.rules.victory import victory_rules
from referee.engine.sets import EXPANSIONS, VARIANTS
from referee.engine.setup import Seat, Setup
from referee.engine.state.ruleset import Ruleset
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal, SeatRefusal
from referee.phrase import Term, say


@cache
def ruleset_for(
    sets: tuple[str, ...], variants: tuple[str, ...] = (), *, simplified: bool = False
) -> Ruleset:
    ids = tuple(id for id in EXPANSIONS if id in sets)
    parts = [*(EXPANSIONS[id] for id in ids), *(VARIANTS[id] for id in variants)]
    return Ruleset(ids, parts, CustomCard, simplified=simplified)


def seat_players(setup: Setup) -> Table:
    """The table at the start of the game. Raises SeatRefusal."""
    ruleset = ruleset_for(setup.sets, setup.variants, simplified=setup.simplified)
    number = 0
    try:
        for number in range(len(setup.seats)):
            _check_seat(ruleset, setup.seats, number)
        if len(setup.seats) not in ruleset.role_mixes:
            raise _wrong_count(ruleset, setup.seats)
        table = Table(setup, ruleset)
        table.turn.player = victory_rules(table).open(table)
    except Refusal as refusal:
        raise SeatRefusal(number, refusal.code, refusal.phrase) from None
    for player in table.players:
        for effect in bearing_on(table, player, Seated):
            effect.seated(table, player)
    return table


def _check_seat(ruleset: Ruleset, seats: tuple[Seat, ...], number: int) -> None:
    seat, earlier = seats[number], seats[:number]
    if number == max(ruleset.role_mixes):
        raise _wrong_count(ruleset, seats)
    ruleset.free_character(seat.character, (other.character for other in earlier))
    if seat.role:
        mix = ruleset.role_mixes.get(len(seats)) or ruleset.role_mixes[max(ruleset.role_mixes)]
        taken: Counter[Role | None] = Counter(other.role for other in earlier)
        if taken[seat.role] >= mix[seat.role]:
            phrase = say(
                "Too many players are {role}: this game has {count}.",
                role=Term(seat.role),
                count=mix[seat.role],
            )
            raise Refusal("roles", phrase)


def _wrong_count(ruleset: Ruleset, seats: tuple[Seat, ...]) -> Refusal:
    phrase = say(
        "These sets take {least} to {most} players, not {count}.",
        least=min(ruleset.role_mixes),
        most=max(ruleset.role_mixes),
        count=len(seats),
    )
    return Refusal("roles", phrase)
