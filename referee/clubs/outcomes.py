"""How a game ended, seat by seat, and whether a game can end that way. No people appear here."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from referee.catalog.sets import SETS, Role, role_mixes
from referee.clubs.errors import Refused
from referee.phrase import Phrase, Term, say

ROLE_MIXES = {players: +Counter(mix) for players, mix in role_mixes(SETS).items()}
TABLE_SIZES = tuple(ROLE_MIXES)
MOST_BID = 1_000_000


class Winner(StrEnum):
    LAW = "law"
    OUTLAWS = "outlaws"
    RENEGADE = "renegade"
    SURVIVOR = "survivor"  # under Wild West Show's last event, whatever their role
    NOBODY = "nobody"  # under that event too, if the last players fall together


TEAMS = (Winner.LAW, Winner.OUTLAWS, Winner.RENEGADE)
SIDES = {
    Role.SHERIFF: Winner.LAW,
    Role.DEPUTY: Winner.LAW,
    Role.OUTLAW: Winner.OUTLAWS,
    Role.RENEGADE: Winner.RENEGADE,
}
# With three players, who hunts each role.
_HUNTERS = {Role.RENEGADE: Role.DEPUTY, Role.OUTLAW: Role.RENEGADE, Role.DEPUTY: Role.OUTLAW}


class Seat(NamedTuple):
    """One seat at the end of a game."""

    role: Role
    alive: bool | None  # None where an old sheet didn't record it
    character: str | None = None
    bid: int = 0
    won: bool = False


class Outcome(NamedTuple):
    """A finished game. The last two to fall are given by seat, where they are known."""

    winner: Winner
    seats: tuple[Seat, ...]
    last_out: int | None = None
    before_last: int | None = None


def headline(winner: Winner) -> Phrase:
    return {
        Winner.LAW: say("The law wins!"),
        Winner.OUTLAWS: say("The Outlaws win!"),
        Winner.RENEGADE: say("The Renegade wins!"),
        Winner.SURVIVOR: say("The last one standing wins!"),
        Winner.NOBODY: say("Nobody wins."),
    }[winner]


def side_name(winner: Winner) -> Phrase:
    return {
        Winner.LAW: say("The law"),
        Winner.OUTLAWS: say("The Outlaws"),
        Winner.RENEGADE: say("The Renegade"),
        Winner.SURVIVOR: say("The last one standing"),
        Winner.NOBODY: say("Nobody"),
    }[winner]


def judge(
    seats: Sequence[Seat],
    stated: Winner | None = None,
    last_out: int | None = None,
    before_last: int | None = None,
) -> Outcome:
    """Work out who won, and check it against the `stated` winner. Raises Refused."""
    _check_roles([seat.role for seat in seats])
    _check_characters(seats)
    if stated and stated not in TEAMS:
        winner, seats = (
            _last_standing(seats),
            [one._replace(alive=bool(one.alive)) for one in seats],
        )
    elif any(seat.alive is None for seat in seats):
        winner, seats = _from_winner(seats, stated)
    else:
        winner = _winning_side(seats)
    if stated and stated is not winner:
        phrase = say(
            "With these survivors the winner is “{found}”, not “{stated}”.",
            found=side_name(winner),
            stated=side_name(stated),
        )
        raise Refused(phrase)
    fallen = [place for place in (last_out, before_last) if place is not None]
    if any(seats[place].alive for place in fallen) or len(set(fallen)) < len(fallen):
        raise Refused(say("Whoever fell last, or just before, must be out of the game."))
    judged = tuple(seat._replace(won=_has_won(seat, winner)) for seat in seats)
    return Outcome(winner, judged, last_out, before_last)


def _check_roles(roles: Sequence[Role]) -> None:
    mix = ROLE_MIXES.get(len(roles))
    if mix is None:
        phrase = say(
            "A game has {least} to {most} players, not {count}.",
            least=min(TABLE_SIZES),
            most=max(TABLE_SIZES),
            count=len(roles),
        )
        raise Refused(phrase)
    if Counter(roles) != mix:
        raise Refused(wrong_roles(len(roles)))


def wrong_roles(size: int) -> Phrase:
    mix = ROLE_MIXES[size].items()
    cards = [say("{role}\u00a0×\u00a0{count}", role=Term(role), count=count) for role, count in mix]
    return say("A table of {count} has these roles: {cards}.", count=size, cards=cards)


def may_end_in_duel(outcome: Outcome) -> bool:
    """Whether the Sheriff won alone, and so may have met a Renegade one-on-one at the last."""
    living = [seat.role for seat in outcome.seats if seat.alive]
    return outcome.winner is Winner.LAW and living == [Role.SHERIFF]


def _check_characters(seats: Sequence[Seat]) -> None:
    for id, count in Counter(seat.character for seat in seats).items():
        if id and count > 1:
            raise Refused(say("Two players can't both be {character}.", character=Term(id)))


def _winning_side(seats: Sequence[Seat]) -> Winner:
    living = [seat.role for seat in seats if seat.alive]
    if not living:
        raise Refused(say("Somebody must have survived."))
    if Role.SHERIFF not in ROLE_MIXES[len(seats)]:
        return _winner_of_three(living)
    if Role.SHERIFF not in living:
        return Winner.RENEGADE if living == [Role.RENEGADE] else Winner.OUTLAWS
    if any(SIDES[role] is not Winner.LAW for role in living):
        raise Refused(say("The game isn't over while the Sheriff and an enemy are both alive."))
    return Winner.LAW


def _winner_of_three(living: Sequence[Role]) -> Winner:
    """With two left, the game can only have ended by a hunter eliminating their own target."""
    fallen = [role for role in _HUNTERS if role not in living]
    if not fallen:
        raise Refused(say("The game isn't over while everybody is alive."))
    return SIDES[living[0] if len(living) == 1 else _HUNTERS[fallen[0]]]


def _last_standing(seats: Sequence[Seat]) -> Winner:
    living = sum(bool(seat.alive) for seat in seats)
    if living > 1:
        raise Refused(say("The last one standing must be the only survivor."))
    return Winner.SURVIVOR if living else Winner.NOBODY


def _from_winner(seats: Sequence[Seat], winner: Winner | None) -> tuple[Winner, list[Seat]]:
    """For a game whose survivors went unrecorded: fill in those that its winner implies."""
    if winner is None:
        raise Refused(say("Give the winner, or who survived."))
    filled = []
    for seat in seats:
        alive = _implied_alive(seat, seats, winner)
        if None not in (alive, seat.alive) and alive != seat.alive:
            raise Refused(
                say("These survivors don't fit the winner “{stated}”.", stated=side_name(winner))
            )
        filled.append(seat if alive is None else seat._replace(alive=alive))
    if winner is Winner.RENEGADE and sum(bool(seat.alive) for seat in filled) != 1:
        raise Refused(say("Say which Renegade survived."))
    return winner, filled


def _implied_alive(seat: Seat, seats: Sequence[Seat], winner: Winner) -> bool | None:
    mix, on_winning_side = ROLE_MIXES[len(seats)], SIDES[seat.role] is winner
    if Role.SHERIFF not in mix:
        return on_winning_side or None
    if seat.role is Role.SHERIFF:
        return on_winning_side
    if winner is Winner.OUTLAWS:
        return None
    if not on_winning_side:
        return False
    return True if winner is Winner.RENEGADE and mix[Role.RENEGADE] == 1 else None


def _has_won(seat: Seat, winner: Winner) -> bool:
    if winner is Winner.SURVIVOR:
        return bool(seat.alive)
    # Two Renegades are rivals. Everyone else wins with their side, alive or not.
    return SIDES[seat.role] is winner and (winner is not Winner.RENEGADE or bool(seat.alive))
