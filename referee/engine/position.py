"""A position: all that bears on the next move, as plain ids and numbers.

It is to a game what FEN is to chess. `rules/positions.py` takes one from a table and lays it out
again, and `record/positions.py` writes it as one line of a record.
"""

from typing import NamedTuple

from referee.catalog.sets import Role

Counts = tuple[tuple[str, int], ...]  # sorted, and without zeros
Notes = tuple[tuple[str, str], ...]


class PlayerPosition(NamedTuple):
    seat: int
    character: str
    role: Role | None = None
    role_shown: bool = False
    alive: bool = True
    life: int = 0
    hand: int | None = None
    in_play: tuple[tuple[str, Counts], ...] = ()  # each card with its tokens
    abilities: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    tokens: Counts = ()


class TurnPosition(NamedTuple):
    seat: int
    number: int
    phase: str
    extra: str | None = None
    used: Counts = ()
    checked: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    tokens: Counts = ()
    notes: Notes = ()


class PilePosition(NamedTuple):
    deck: str
    current: str | None = None
    next: str | None = None
    past: tuple[str, ...] = ()
    complete: bool = True


class FallPosition(NamedTuple):
    seat: int
    by: int | None
    turn: int


class Position(NamedTuple):
    """The table between two cards. A card that is half resolved is not part of it."""

    players: tuple[PlayerPosition, ...]  # clockwise, as they sit now
    turn: TurnPosition
    piles: tuple[PilePosition, ...] = ()
    falls: tuple[FallPosition, ...] = ()
    tokens: Counts = ()
    notes: Notes = ()

    @property
    def events(self) -> list[str]:
        return [pile.current for pile in self.piles if pile.current]

    def public(self) -> "Position":
        """Without the roles that the table hasn't seen."""
        players = (one if one.role_shown else one._replace(role=None) for one in self.players)
        return self._replace(players=tuple(players))
