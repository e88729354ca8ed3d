"""Hooks that change a figure. Each gets the value so far and returns it, and changes nothing."""

from referee.catalog.faces import Suit
from referee.engine.state.player import Player
from referee.engine.state.table import Table


class ShotLimit:
    def shot_limit(self, limit: float) -> float:
        """How many BANG! cards the holder may play in a turn."""
        raise NotImplementedError


class CardsDrawn:
    def cards_drawn(self, table: Table, holder: Player, count: int) -> int:
        """In phase 1."""
        raise NotImplementedError


class HandLimit:
    def hand_limit(self, limit: int) -> int:
        raise NotImplementedError


class CardsFlipped:
    def cards_flipped(self, count: int) -> int:
        """For each of the holder's "draw!" checks."""
        raise NotImplementedError


class SuitShown:
    def suit_shown(self, suit: Suit) -> Suit:
        """The suit that a card counts as. Only an event or a set's rule has this hook."""
        raise NotImplementedError


class SeatsApart:
    def seats_apart(self, seats: int) -> int:
        """How many seats from the holder another player counts as sitting."""
        raise NotImplementedError


class TurnStep:
    def turn_step(self, step: int) -> int:
        """1 if turns go clockwise, and -1 if not."""
        raise NotImplementedError
