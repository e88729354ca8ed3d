"""The things that can bear on a game: cards, characters, events, marks and a set's own rules.

There is one object for each, shared by all games, so it holds only what is printed on it. What it
does comes from the hooks that its class inherits, and what it must remember is kept on the table.
"""

from collections.abc import Mapping
from typing import NamedTuple

from referee.catalog.custom import custom_life, is_custom_card
from referee.catalog.sets import BASE, CARDS, CHARACTERS, EVENTS, Border, CardFacts
from referee.engine.setup import ANYONE, ANYONE_LIFE
from referee.phrase import Phrase, Term


class Effect(Term):
    """Anything that may inherit hooks."""

    sight = 0  # its holder sees others this much closer
    cover = 0  # others see its holder this much farther

    @property
    def hooks(self) -> tuple[type, ...]:
        return type(self).__mro__


class Card(Effect):
    """A card of any pile. Its hooks count while it is in play and not inert."""

    exposed = True  # other cards can take or discard it
    brings_back = False  # it can go in front of a player who is out
    starting_tokens: Mapping[str, int] = {}

    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.facts = CardFacts(id, BASE, Border.BLUE) if is_custom_card(id) else CARDS[id]
        self.border = self.facts.border
        self.reach = self.facts.reach
        self.stays = self.border not in (Border.BROWN, Border.PLAIN)
        self.counts_as_blue = self.border is Border.BLUE


class Character(Effect):
    """A character. Its hooks are its ability."""

    def __init__(self, id: str, *, sight: int = 0, cover: int = 0) -> None:
        super().__init__(id)
        self.life = ANYONE_LIFE if id == ANYONE else custom_life(id) or CHARACTERS[id].life
        self.sight = sight
        self.cover = cover


class Event(Effect):
    """An event. While it is in force its hooks count for every player."""

    deck: str  # the id of the pile that it comes from

    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.last = EVENTS[id].last


class Mark(Effect):
    """A lasting effect on a player or on a turn. It goes by the name of what caused it."""

    lifeless = False  # it keeps its holder in the game with no life points

    def __init__(self, source: str, key: str | None = None) -> None:
        super().__init__(source)
        self.key = key or source  # what a position calls it


class SetRule(Effect):
    """A rule that holds for every player whenever its set is played."""


class Option(NamedTuple):
    """The other side of a disputed ruling, which a table may agree on."""

    id: str
    ruling: str
    label: Phrase


class TokenKind(NamedTuple):
    """Tokens that everyone can see and count, so that they are shown and can be corrected."""

    id: str  # its word in a record
    term: str  # the id of its name and icon
    on_players: bool = False
    on_cards: bool = False  # those that come into play with some
    on_table: bool = False
    most: int | None = None  # in one place
    note: str | None = None  # a note of the table's that goes with it, naming a card
