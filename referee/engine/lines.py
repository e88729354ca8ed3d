"""The lines of a record, typed. A player is a place in the header; all else is an id."""

from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Final, Literal, NamedTuple

from referee.catalog.faces import Face
from referee.catalog.sets import Role
from referee.engine.position import Position

ABILITY: Final = "ability"
CHARACTER: Final = "character"  # as a place for tokens
DISCARD_PILE: Final = "discard"
HAND: Final = "hand"

Colour = Literal["red", "black"]


class Seen(NamedTuple):
    """A card as the referee saw it."""

    id: str
    face: Face | None = None


@dataclass(frozen=True, slots=True)
class _Move:
    """Something a player does, in answer to the open question."""

    verb: ClassVar[str]  # as facts/citations.toml names it
    player: int
    _: KW_ONLY
    allowed: bool = False  # the referee lets it stand, whatever its range and the turn's limits


@dataclass(frozen=True, slots=True)
class Draws(_Move):
    verb = "draws"
    source: int | Literal["discard"] | None = None
    taking: Seen | None = None
    showing: Face | Colour | None = None
    count: int | None = None

    @property
    def is_plain(self) -> bool:
        return self.source is None and self.showing is None and self.count is None


@dataclass(frozen=True, slots=True)
class CardMove(_Move):
    """A move with a card, an ability or an event. All of these take the same clauses."""

    thing: Seen
    target: int | None = None
    taking: Seen | None = None
    _: KW_ONLY
    standing_for: Seen | None = None  # as
    more_targets: tuple[int, ...] = ()
    names_hand: bool = False  # `taking hand`, which mostly goes without saying
    origin: Seen | None = None  # from
    along: tuple[Seen, ...] = ()  # with
    paying: tuple[Face | Seen, ...] = ()
    loading: tuple[Seen, ...] = ()


@dataclass(frozen=True, slots=True)
class Plays(CardMove):
    """A card from the hand."""

    verb = "plays"


@dataclass(frozen=True, slots=True)
class Uses(CardMove):
    """A card in play, an event in force, ABILITY, or one of several abilities by its character."""

    verb = "uses"


@dataclass(frozen=True, slots=True)
class Buys(CardMove):
    verb = "buys"


@dataclass(frozen=True, slots=True)
class Sells(CardMove):
    verb = "sells"


@dataclass(frozen=True, slots=True)
class Removes(CardMove):
    """Paying to have a card discarded from in front of the target."""

    verb = "removes"


@dataclass(frozen=True, slots=True)
class Flips(_Move):
    verb = "flips"
    result: Face | bool  # a bool says only whether it was good for the player
    more: tuple[Face, ...] = ()  # where several cards all count


@dataclass(frozen=True, slots=True)
class TakesHit(_Move):
    verb = "takes-hit"


@dataclass(frozen=True, slots=True)
class Dodges(_Move):
    verb = "dodges"


@dataclass(frozen=True, slots=True)
class Dies(_Move):
    verb = "dies"
    role: Role | None = None


@dataclass(frozen=True, slots=True)
class Discards(_Move):
    verb = "discards"
    count: int
    cards: tuple[Seen, ...] = ()
    loading: tuple[Seen, ...] = ()


@dataclass(frozen=True, slots=True)
class EndsTurn(_Move):
    verb = "ends-turn"


@dataclass(frozen=True, slots=True)
class RevealsEvent(_Move):
    verb = "reveals-event"
    event: str


@dataclass(frozen=True, slots=True)
class RevealsRole(_Move):
    verb = "reveals-role"
    role: Role


@dataclass(frozen=True, slots=True)
class RevealsCards(_Move):
    """Characters or cards that came off a pile of their own."""

    verb = "reveals-cards"
    things: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Chooses(_Move):
    verb = "chooses"
    thing: Seen | int  # a card, a character, a suit, HAND, or a number
    source: int | None = None


@dataclass(frozen=True, slots=True)
class ChoosesPlayer(_Move):
    verb = "chooses"
    chosen: int


@dataclass(frozen=True, slots=True)
class Passes(_Move):
    verb = "passes"


@dataclass(frozen=True, slots=True)
class Loses(_Move):
    verb = "loses"
    amount: int
    by: int | None = None


# Every kind of move. A `match` over it ends in `assert_never`, so a new kind is a type error
# wherever it isn't handled.
Move = (
    Draws
    | CardMove
    | Flips
    | TakesHit
    | Dodges
    | Dies
    | Discards
    | EndsTurn
    | RevealsEvent
    | RevealsRole
    | RevealsCards
    | Chooses
    | ChoosesPlayer
    | Passes
    | Loses
)


# `set` lines: each changes what it names and sets nothing off.


@dataclass(frozen=True, slots=True)
class SetLife:
    player: int
    life: int
    by: int | None = None


@dataclass(frozen=True, slots=True)
class ChangeLife:
    """Unlike a total, a change still counts after an earlier hit is repaired."""

    player: int
    amount: int


@dataclass(frozen=True, slots=True)
class SetHand:
    player: int
    count: int


@dataclass(frozen=True, slots=True)
class SetCards:
    player: int
    cards: tuple[Seen, ...]


@dataclass(frozen=True, slots=True)
class ChangeCards:
    """One card comes into play or leaves it, and the others stay as they are."""

    player: int
    card: Seen
    gains: bool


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
class SetGone:
    """Like SetOut, but it names who did it, and starts nobody's turn."""

    player: int
    role: Role | None = None
    by: int | None = None


@dataclass(frozen=True, slots=True)
class SetRole:
    player: int
    role: Role | None


@dataclass(frozen=True, slots=True)
class SetAbsent:
    """The player has left the table, or is back, and the character stays in the game."""

    player: int
    absent: bool = True


@dataclass(frozen=True, slots=True)
class SetTokens:
    """A set's tokens: on a player, on one of their cards, or with no player on the table."""

    player: int | None
    kind: str
    count: int
    card: Seen | None = None


@dataclass(frozen=True, slots=True)
class SetEvent:
    event: str | None
    revealed: bool = False  # it settles the question of which event comes next


@dataclass(frozen=True, slots=True)
class SetNextEvent:
    event: str | None


@dataclass(frozen=True, slots=True)
class SetTurn:
    player: int
    start: bool = False
    again: bool = False  # if the turn is already theirs, what they have used stays used


@dataclass(frozen=True, slots=True)
class SetPosition:
    position: Position


Correction = (
    SetLife
    | ChangeLife
    | SetHand
    | SetCards
    | ChangeCards
    | SetCharacter
    | SetSeats
    | SetOut
    | SetGone
    | SetRole
    | SetAbsent
    | SetTokens
    | SetEvent
    | SetNextEvent
    | SetTurn
    | SetPosition
)
Line = Move | Correction
