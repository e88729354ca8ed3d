"""A player, and a player's turn."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum, auto

from referee.catalog.sets import Role
from referee.engine.state.pieces import Card, Character, Effect, Mark

Tokens = Counter[str]  # whatever a set counts, by names of its own


@dataclass(slots=True, eq=False)
class Player:
    """One seat. Being in the game, having life and having shown a role are separate facts."""

    seat: int  # in the header, by which lines name the player
    name: str
    character: Character
    role: Role | None  # as far as the record has said
    role_shown: bool = False
    alive: bool = True  # in the game
    life: int = 0
    hand: int | None = None  # None where hands are uncounted
    in_play: dict[Card, Tokens] = field(default_factory=dict)  # each card with what lies on it
    abilities: list[Character] = field(default_factory=list)  # beside the character's own
    marks: list[Mark] = field(default_factory=list)
    tokens: Tokens = field(default_factory=Counter)
    hooks: set[type] = field(default_factory=set, repr=False)  # of every piece they have had

    def __str__(self) -> str:
        return self.name

    @property
    def max_life(self) -> int:
        return self.character.life + (self.role is Role.SHERIFF)

    @property
    def kept_in_by(self) -> Mark | None:
        """The mark that keeps the player in the game with no life to gain or lose, if any."""
        return next((mark for mark in self.marks if mark.lifeless), None) if self.marks else None

    @property
    def lifeless(self) -> bool:
        return self.kept_in_by is not None

    @property
    def exposed_cards(self) -> list[Card]:
        return [card for card in self.in_play if card.exposed]

    def lacks(self, cards: int) -> bool:
        """Whether the hand is known to hold fewer cards than this."""
        return self.hand is not None and self.hand < cards


class Phase(StrEnum):
    DEAL = auto()  # before the game's first turn
    START = auto()  # events
    CHECKS = auto()  # "draw!" checks
    DRAW = auto()
    PLAY = auto()
    DISCARD = auto()
    END = auto()
    LOST = auto()  # it ends without having been played
    OVER = auto()


@dataclass(slots=True, eq=False)
class Turn:
    """One turn, with all that is forgotten when it ends."""

    player: Player
    number: int
    phase: Phase = Phase.START
    extra: Mark | None = None  # what earned it, if it follows the same player's own turn
    called_back_by: Effect | None = None  # what is about to bring its player back into the game
    used: Tokens = field(default_factory=Counter)  # how often each thing was played or used
    checked: list[Card] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)  # on its player
    tokens: Tokens = field(default_factory=Counter)
    notes: dict[str, str] = field(default_factory=dict)
