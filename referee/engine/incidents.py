"""What goes through each door. Listeners get it, and before it happens they may change it."""

from dataclasses import dataclass, field
from enum import Enum, auto

from referee.catalog.sets import Role
from referee.engine.action import Act, Shot
from referee.engine.state.pieces import Card, Effect
from referee.engine.state.player import Player, Tokens
from referee.engine.state.table import Deferred


@dataclass(slots=True, eq=False)
class Wound:
    victim: Player
    amount: int = 1
    by: Player | None = None  # who is responsible; nobody is, for what one brings on oneself
    source: Effect | None = None
    shot: Shot | None = None
    paid: bool = False  # given up by choice
    life_before: int = 0  # once the life is lost
    if_survived: list[Deferred] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Healing:
    player: Player
    amount: int
    act: Act | None = None


@dataclass(slots=True, eq=False)
class Strike:
    """An act reaches one of its targets, who has yet to answer it or be affected."""

    act: Act
    target: Player
    shot: Shot | None = None
    first: bool = True  # the target has given no answer so far
    avoided: bool = False


@dataclass(slots=True, eq=False)
class Flipped:
    """Cards are turned up for a "draw!", and have yet to count."""

    player: Player
    source: Effect
    void: bool = False


@dataclass(slots=True, eq=False)
class Departure:
    """A player is leaving the game, and still has their cards."""

    player: Player
    by: Player | None = None
    role: Role | None = None  # where it is an elimination that may be rewarded


class Zone(Enum):
    DECK = auto()
    DISCARDS = auto()
    HAND = auto()
    IN_PLAY = auto()
    SUPPLY = auto()  # any pile that a set keeps apart from the deck


class Why(Enum):
    EFFECT = auto()
    PLAYED = auto()
    HAND_LIMIT = auto()
    FLIP = auto()


@dataclass(slots=True, eq=False)
class Transfer:
    """Cards go from one place to another."""

    origin: Zone
    destination: Zone
    owner: Player | None = None  # of the origin, or who turned the cards up
    receiver: Player | None = None
    count: int = 1
    card: Card | None = None  # where everyone sees which it is
    why: Why = Why.EFFECT
    picked_by: Player | None = None  # who chose to take or discard it from its owner
    tokens: Tokens | None = None  # that it brings along into play
    cancelled: bool = False
