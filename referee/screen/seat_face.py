"""All that one seat shows, as a plain value."""

from typing import NamedTuple

from referee.catalog.sets import Border, Role
from referee.engine.sets.base.absence import ABSENT
from referee.engine.state.player import Tokens
from referee.engine.state.table import Table
from referee.explain.seats import SeatView
from referee.screen.names import NameParts, name_parts


class Counted(NamedTuple):
    term: str  # the id of the tokens' name and icon
    number: int


class CardFace(NamedTuple):
    id: str
    border: Border
    counters: tuple[Counted, ...]


class SeatFace(NamedTuple):
    """The macro that draws a seat gets this and nothing else, so equal faces are drawn once.

    A tap changes one or two seats, and each of a table's watchers then asks for the whole ring.
    """

    name: str
    name_parts: NameParts | None
    character: str
    borrowed: str | None  # the character whose ability it has for now
    role: Role | None
    alive: bool
    ghost: bool
    away: bool
    won: bool | None
    life: int
    max_life: int
    hand: int | None
    counters: tuple[Counted, ...]
    cards: tuple[CardFace, ...]
    inert: bool

    @property
    def row_length(self) -> float:
        """The room that its counters and cards need, in cards."""
        return 1.5 * len(self.counters) + sum(1.5 if one.counters else 1 for one in self.cards)


def face_of(table: Table, view: SeatView) -> SeatFace:
    player = view.player
    return SeatFace(
        player.name,
        name_parts(player.name, table.setup.names),
        player.character.id,
        player.abilities[-1].id if player.abilities else None,
        view.role,
        player.alive,
        player.lifeless,
        ABSENT in player.marks,
        view.won,
        player.life,
        player.max_life,
        player.hand,
        _counters(table, player.tokens),
        tuple(
            CardFace(one.id, one.border, _counters(table, on)) for one, on in player.in_play.items()
        ),
        view.inert,
    )


def _counters(table: Table, tokens: Tokens) -> tuple[Counted, ...]:
    if not tokens:
        return ()
    kinds = table.ruleset.tokens.values()
    return tuple(Counted(kind.term, tokens[kind.id]) for kind in kinds if tokens[kind.id])


def table_counters(table: Table) -> list[Counted]:
    kinds = table.ruleset.tokens.values()
    return [Counted(kind.term, table.tokens[kind.id]) for kind in kinds if kind.on_table]
