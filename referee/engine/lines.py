"""The lines of a record, typed. A player is a place in the header; all else is an id."""

from dataclasses import KW_ONLY, dataclass
from typing import Final, Literal, NamedTuple

from referee.catalog.faces import Face
from referee.catalog.sets import Role

ABILITY: Final = "ability"
DISCARD_PILE: Final = "discard"
HAND: Final = "hand"

Colour = Literal["red", "black"]


class Seen(NamedTuple):
    """A card as the referee saw it."""

    id: str
    face: Face | None = None


@dataclass(frozen=True, slots=True)
class Move:
    """Something a player does, in answer to the open question."""

    player: int
    _: KW_ONLY
    allowed: bool = False  # the referee lets it stand, whatever its range and the turn's limits


@dataclass(frozen=True, slots=True)
class Draws(Move):
    source: int | Literal["discard"] | None = None
    taking: Seen | None = None
    showing: Face | Colour | None = None
    count: int | None = None

    @property
    def is_plain(self) -> bool:
        return self.source is None and self.showing is None and self.count is None


@dataclass(frozen=True, slots=True)
class Plays(Move):
    card: Seen
    target: int | None = None
    taking: Seen | None = None
    standing_for: Seen | None = None


@dataclass(frozen=True, slots=True)
class Uses(Move):
    thing: Seen  # a card in play, the event in force, or ABILITY
    target: int | None = None
    taking: Seen | None = None
    paying: tuple[Face, ...] = ()


@dataclass(frozen=True, slots=True)
class Flips(Move):
    result: Face | bool  # a bool says only whether it was good for the player


@dataclass(frozen=True, slots=True)
class TakesHit(Move):
    pass


@dataclass(frozen=True, slots=True)
class Dodges(Move):
    pass


@dataclass(frozen=True, slots=True)
class Dies(Move):
    role: Role | None = None


@dataclass(frozen=True, slots=True)
class Discards(Move):
    count: int
    cards: tuple[Seen, ...] = ()


@dataclass(frozen=True, slots=True)
class EndsTurn(Move):
    pass


@dataclass(frozen=True, slots=True)
class RevealsEvent(Move):
    event: str


@dataclass(frozen=True, slots=True)
class RevealsRole(Move):
    role: Role


@dataclass(frozen=True, slots=True)
class Chooses(Move):
    thing: Seen | int  # a card, a character, a suit, HAND, or a number
    source: int | None = None


@dataclass(frozen=True, slots=True)
class Passes(Move):
    pass


@dataclass(frozen=True, slots=True)
class Loses(Move):
    amount: int
    by: int | None = None


# `set` lines: each changes what it names and sets nothing off.


@dataclass(frozen=True, slots=True)
class SetLife:
    player: int
    life: int
    by: int | None = None


@dataclass(frozen=True, slots=True)
class SetHand:
    player: int
    count: int


@dataclass(frozen=True, slots=True)
class SetCards:
    player: int
    cards: tuple[Seen, ...]


@dataclass(frozen=True, slots=True)
class SetCharacter:
    player: int
    character: str


@dataclass(frozen=True, slots=True)
class SetSeats:
    players: tuple[int, ...]  # all of them, clockwise


@dataclass(frozen=True, slots=True)
class SetOut:
    player: int
    role: Role | None = None


@dataclass(frozen=True, slots=True)
class SetEvent:
    event: str | None


@dataclass(frozen=True, slots=True)
class SetNextEvent:
    event: str | None


@dataclass(frozen=True, slots=True)
class SetTurn:
    player: int
    start: bool = False


Correction = (
    SetLife
    | SetHand
    | SetCards
    | SetCharacter
    | SetSeats
    | SetOut
    | SetEvent
    | SetNextEvent
    | SetTurn
)
Line = Move | Correction
