"""A player, and a player's turn."""

from dataclasses import dataclass, field
from enum import Enum, auto

from referee.catalog.sets import Role
from referee.engine.hooks import Card, Character, Effect


@dataclass(slots=True, eq=False)
class Player:
    seat: int  # in the header, by which lines name the player
    name: str
    character: Character
    role: Role | None  # as far as the record has said
    role_shown: bool = False
    alive: bool = True
    ghost: bool = False  # in the game for one turn, with no life to gain or lose
    life: int = 0
    hand: int | None = None  # None where hands are uncounted
    in_play: list[Card] = field(default_factory=list)
    borrowed: Character | None = None  # an ability held until the player's next phase 1

    def __str__(self) -> str:
        return self.name

    @property
    def max_life(self) -> int:
        return self.character.life + (self.role is Role.SHERIFF)

    def lacks(self, cards: int) -> bool:
        """Whether the hand is known to hold fewer cards than this."""
        return self.hand is not None and self.hand < cards

    def gain(self, cards: int) -> None:
        if self.hand is not None:
            self.hand += cards


class Phase(Enum):
    START = auto()  # events
    CHECKS = auto()  # "draw!" checks, then phase 1
    PLAY = auto()
    DISCARD = auto()
    END = auto()
    OVER = auto()


@dataclass(slots=True, eq=False)
class Turn:
    player: Player
    number: int
    phase: Phase = Phase.START
    extra: bool = False  # it follows the same player's own turn
    earns_extra: bool = False
    acts: int = 0
    bangs: int = 0
    used: list[Effect] = field(default_factory=list)
    checked: list[Card] = field(default_factory=list)
    put_down: list[Card] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)  # on its player, until it ends
