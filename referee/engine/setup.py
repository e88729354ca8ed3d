"""A game's header: who sits where, and what the table has agreed on."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from referee.catalog.sets import BASE, Role

ANYONE = "anyone"
ANYONE_LIFE = 4


class Seat(NamedTuple):
    name: str
    character: str = ANYONE
    role: Role | None = None


@dataclass(frozen=True)
class Setup:
    """All that a record's header says."""

    seats: tuple[Seat, ...]
    sets: tuple[str, ...] = (BASE,)
    simplified: bool = False
    counted: bool = True
    options: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()  # other than the simplified deck
    settings: tuple[tuple[str, str], ...] = ()  # header lines that a set adds
    bullets_only: bool = False  # how the table screen opens; the rules are the same

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)
