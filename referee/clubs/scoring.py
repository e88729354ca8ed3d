"""Scoring schemes. Each is a table of amounts, by table size and by how a seat's game ended."""

from collections.abc import Mapping
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from referee.catalog.sets import Role, read_facts
from referee.clubs.outcomes import TABLE_SIZES, Outcome, Winner, may_end_in_duel
from referee.phrase import say

WINS, CHAMPIONSHIP, OWN = "wins", "championship", "own"
ANY_SIZE = 0  # in place of a table size: the amounts that hold unless a size has its own


class Payee(StrEnum):
    """A line of a scheme's table. Every seat of every game falls under exactly one."""

    SHERIFF = "sheriff"
    DEPUTY = "deputy"
    DEPUTY_OUT = "deputy-out"
    RENEGADE_IN_DUEL = "renegade-in-duel"
    OUTLAW = "outlaw"
    OUTLAW_OUT = "outlaw-out"
    RENEGADE_ALIVE = "renegade-alive"
    RENEGADE = "renegade"
    BEATEN_SHERIFF = "beaten-sheriff"
    DEPUTY_IN_LAST_THREE = "deputy-in-last-three"
    SURVIVOR = "survivor"
    ANYONE_ELSE = "anyone-else"


PAYEE_NAMES = {
    Payee.SHERIFF: say("The law wins: Sheriff"),
    Payee.DEPUTY: say("The law wins: Deputy, alive"),
    Payee.DEPUTY_OUT: say("The law wins: Deputy, out"),
    Payee.RENEGADE_IN_DUEL: say("The law wins: Renegade who lost the last one-on-one"),
    Payee.OUTLAW: say("The Outlaws win: Outlaw, alive"),
    Payee.OUTLAW_OUT: say("The Outlaws win: Outlaw, out"),
    Payee.RENEGADE_ALIVE: say("The Outlaws win: Renegade, alive"),
    Payee.RENEGADE: say("The Renegade wins: Renegade"),
    Payee.BEATEN_SHERIFF: say("The Renegade wins: Sheriff"),
    Payee.DEPUTY_IN_LAST_THREE: say("The Renegade wins: Deputy among the last three"),
    Payee.SURVIVOR: say("The last one standing"),
    Payee.ANYONE_ELSE: say("Anyone else"),
}
SCHEME_NAMES = {
    WINS: say("Wins"),
    CHAMPIONSHIP: say("Championship dollars"),
    "czech": say("Czech points"),
    "older": say("The older formula"),
    OWN: say("The club's own table"),
}
SCHEME_NOTES = {
    CHAMPIONSHIP: say("The 2025–26 payouts for tables of 5 to 7, less auction prices."),
    "czech": say("The points of the Czech tournament of 2018, for tables of 4 and 5."),
    "older": say(
        "These amounts are not confirmed as official: the table was missing from the 2010 copy "
        "of the system, and some are from memory."
    ),
}

Amounts = Mapping[int, Mapping[Payee, int]]  # by table size


class Scheme(NamedTuple):
    """A way to score games. A table size that it has no amounts for pays nothing."""

    id: str
    amounts: Amounts
    less_bids: bool = False
    dollars: bool = False

    def payouts(self, outcome: Outcome) -> list[int]:
        amounts = self.amounts.get(len(outcome.seats), {})
        return [amounts.get(payee, 0) for payee in payees(outcome)]

    def points(self, outcome: Outcome) -> list[int]:
        """For each seat."""
        payouts = self.payouts(outcome)
        if not self.less_bids:
            return payouts
        return [paid - seat.bid for paid, seat in zip(payouts, outcome.seats, strict=True)]


def by_size(amounts: Amounts) -> Amounts:
    """With the amounts for any size spelled out for each."""
    if ANY_SIZE not in amounts:
        return amounts
    return {size: {**amounts[ANY_SIZE], **amounts.get(size, {})} for size in TABLE_SIZES}


def _read_schemes() -> dict[str, Scheme]:
    schemes = {}
    for id, facts in read_facts("scoring.toml").items():
        amounts = {
            size: {Payee(payee): row[column] for payee, row in facts["pays"].items()}
            for column, size in enumerate(facts.get("players", [ANY_SIZE]))
        }
        flags = facts.get("less_bids", False), facts.get("dollars", False)
        schemes[id] = Scheme(id, by_size(amounts), *flags)
    return schemes


SCHEMES = _read_schemes()


def payees(outcome: Outcome) -> list[Payee]:
    """The line under which each seat is paid. One not known to have survived counts as out."""
    usual = _USUAL_PAYEES[outcome.winner]
    found = [usual[seat.role, seat.won, seat.alive] for seat in outcome.seats]
    for place in (outcome.last_out, outcome.before_last):
        if place is not None and not outcome.seats[place].won:
            found[place] = _payee_for_falling_late(place, outcome) or found[place]
    return found


def _usual_payee(winner: Winner, role: Role, won: bool, alive: bool | None) -> Payee:
    # A winner goes by side and not by role, since a Shadow Renegade wins with the side he joined.
    match winner, role:
        case "outlaws", _ if won:
            return Payee.OUTLAW if alive else Payee.OUTLAW_OUT
        case "law", "sheriff" if won:
            return Payee.SHERIFF
        case "law", _ if won:
            return Payee.DEPUTY if alive else Payee.DEPUTY_OUT
        case _ if won:
            return Payee.RENEGADE if winner == "renegade" else Payee.SURVIVOR
        case "outlaws", "renegade" if alive:
            return Payee.RENEGADE_ALIVE
        case "renegade", "sheriff":
            return Payee.BEATEN_SHERIFF
    return Payee.ANYONE_ELSE


def _payee_for_falling_late(place: int, outcome: Outcome) -> Payee | None:
    match outcome.winner, outcome.seats[place].role:
        case "law", "renegade" if place == outcome.last_out and may_end_in_duel(outcome):
            return Payee.RENEGADE_IN_DUEL
        case "renegade", "deputy":
            return Payee.DEPUTY_IN_LAST_THREE
    return None


# Worked out once, since a large club's standings ask for a hundred thousand seats.
_USUAL_PAYEES = {
    winner: {
        ending: _usual_payee(winner, *ending)
        for ending in product(Role, (True, False), (True, False, None))
    }
    for winner in Winner
}
