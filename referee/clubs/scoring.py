"""Scoring schemes. Each is a table of amounts, by table size and by how a seat's game ended."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import product
from operator import attrgetter, sub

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
_Ending = tuple[Role, bool, bool | None]  # a seat's role, whether it won, and whether it survived
_ENDINGS: list[_Ending] = list(product(Role, (True, False), (True, False, None)))
_BID = attrgetter("bid")


@dataclass(frozen=True)
class Scheme:
    """A way to score games. A table size that it has no amounts for pays nothing."""

    id: str
    amounts: Amounts
    less_bids: bool = False
    dollars: bool = False

    def payouts(self, outcome: Outcome) -> list[int]:
        """For each seat. One not known to have survived is paid as one that is out."""
        winner, seats, last_out, before_last = outcome
        usual = self._usual_payouts[len(seats), winner]
        paid = [usual[seat.role, seat.won, seat.alive] for seat in seats]
        for place in (last_out, before_last):
            if place is not None and (payee := _payee_for_falling_late(place, outcome)):
                paid[place] = self._amount(len(seats), payee)
        return paid

    def points(self, outcome: Outcome) -> list[int]:
        """For each seat."""
        payouts = self.payouts(outcome)
        return list(map(sub, payouts, map(_BID, outcome.seats))) if self.less_bids else payouts

    def _amount(self, size: int, payee: Payee) -> int:
        return self.amounts.get(size, {}).get(payee, 0)

    @cached_property
    def _usual_payouts(self) -> dict[tuple[int, Winner], dict[_Ending, int]]:
        """Worked out once, since a large club's standings ask for some 70,000 seats."""
        return {
            (size, winner): {
                one: self._amount(size, _usual_payee(winner, *one)) for one in _ENDINGS
            }
            for size, winner in product(TABLE_SIZES, Winner)
        }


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
    if outcome.seats[place].won:
        return None
    match outcome.winner, outcome.seats[place].role:
        case "law", "renegade" if place == outcome.last_out and may_end_in_duel(outcome):
            return Payee.RENEGADE_IN_DUEL
        case "renegade", "deputy":
            return Payee.DEPUTY_IN_LAST_THREE
    return None
