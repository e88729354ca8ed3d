"""Ranks and suits."""

from enum import StrEnum
from typing import NamedTuple

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")


class Suit(StrEnum):
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"
    SPADES = "spades"

    @property
    def letter(self) -> str:
        return self.name[0]

    @property
    def symbol(self) -> str:
        return {"H": "♥", "D": "♦", "C": "♣", "S": "♠"}[self.letter]

    @property
    def is_red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


class Face(NamedTuple):
    """A card's rank and suit. The rank is None where only the suit was seen."""

    rank: str | None
    suit: Suit

    @classmethod
    def from_code(cls, code: str) -> "Face":
        """Read the facts' spelling, such as `10S`."""
        return cls(code[:-1], _SUITS_BY_LETTER[code[-1]])

    def fits(self, printed: "Face") -> bool:
        return self.suit is printed.suit and self.rank in (None, printed.rank)

    def __str__(self) -> str:
        return f"{self.rank or ''}{self.suit.symbol}"


_SUITS_BY_LETTER = {suit.letter: suit for suit in Suit}
