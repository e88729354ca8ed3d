"""The hooks by which cards, abilities and events bend the core rules.

Effects hold no state of a game. `Table.effects(player)` lists those that bear on a player now, and
each hook is called with that player as its `holder`.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from referee.catalog.sets import CARDS, CHARACTERS, EVENTS, Border
from referee.engine.setup import ANYONE, ANYONE_LIFE
from referee.phrase import Phrase, Term

if TYPE_CHECKING:
    from referee.catalog.faces import Suit
    from referee.engine.action import Act, Action
    from referee.engine.question import AnyQuestion, Steps
    from referee.engine.rules.draw_phase import Drawing
    from referee.engine.rules.flips import Check
    from referee.engine.state.player import Player
    from referee.engine.state.table import Table


Hook = Callable[..., object]  # a method of Effect


class Need(Enum):
    """What a question wants of a card played in answer."""

    MISS = auto()
    RETURN_FIRE = auto()
    RESCUE = auto()


class Effect(Term):
    use: Action | None = None  # what `P uses ...` does
    stand_ins_for: tuple[Card, ...] = ()  # the holder may play other cards as these
    uses_per_turn: int | None = None  # counts its stand-ins too
    sight = 0  # the holder sees others this much closer
    cover = 0  # others see the holder this much farther
    reach: int | None = None
    shot_check: Check | None = None  # a "draw!" that the holder may try once a shot
    cards_flipped = 1  # for each of the holder's "draw!" checks
    drawing: Drawing | None = None  # another way to make phase 1
    asks_after_draw = False  # so the draw must be entered even when hands are uncounted
    inherits = False  # the holder gets the cards of the eliminated

    def hooks(self) -> set[Hook]:
        """Those that it overrides."""
        methods = {name: hook for name, hook in vars(Effect).items() if callable(hook)}
        return {hook for name, hook in methods.items() if getattr(type(self), name) is not hook}

    # Figures: each gets the value so far and returns it, changed or not.

    def bang_limit(self, limit: float) -> float:
        return limit

    def misses_needed(self, act: Act, needed: int) -> int:
        return needed

    def cards_drawn(self, holder: Player, count: int) -> int:
        return count

    def hand_limit(self, limit: int) -> int:
        return limit

    def healing(self, act: Act, amount: int) -> int:
        return amount

    # Permissions: these change nothing.

    def stands_in(self, held: Card, wanted: Card) -> bool:
        """Whether this card will do for one of `stand_ins_for`."""
        return True

    def check_act(self, table: Table, act: Act) -> None:
        """Raise a refusal if the holder may not do this."""

    def ignores(self, table: Table, act: Act) -> bool:
        """Whether another player's act leaves the holder untouched."""
        return False

    def idles_cards(self, table: Table, owner: Player) -> bool:
        """Asked of the event and the ability on turn: are this player's cards in play inert?"""
        return False

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        """A reminder to show while the holder is asked."""
        return None

    # Triggers.

    def turn_starts(self, table: Table, holder: Player) -> Steps:
        return None

    def before_draw(self, table: Table, holder: Player) -> Steps:
        return None

    def after_draw(self, table: Table, holder: Player) -> Steps:
        return None

    def turn_ends(self, table: Table, holder: Player) -> Steps:
        return None

    def answered(self, table: Table, act: Act) -> None:
        """The holder has played a card in answer."""

    def put_down(self, table: Table, card: Card, owner: Player) -> None:
        """The holder has put a card into play in front of `owner`."""

    def hand_emptied(self, table: Table, holder: Player) -> None:
        """The holder's hand ran out, and is still empty at a point of release."""

    def wounded(self, table: Table, holder: Player, amount: int, by: Player | None) -> None:
        """The holder has lost life and survived."""

    def other_eliminated(self, table: Table, holder: Player) -> None:
        """Another player has left the game."""


class Card(Effect):
    """A playing card. Its hooks count while it is in play and not inert."""

    def __init__(
        self,
        id: str,
        play: Action | None = None,
        *,
        use: Action | None = None,
        meets: Need | None = None,
        answer: Action | None = None,
        sight: int = 0,
        cover: int = 0,
    ) -> None:
        super().__init__(id)
        self.border = CARDS[id].border
        self.stays = self.border is not Border.BROWN
        self.reach = CARDS[id].reach
        self.play = play  # what playing it in phase 2 does
        self.use = use
        self.meets = meets  # from the hand if it is brown, else from the table
        self.answer = answer  # what else it does as an answer
        self.sight = sight
        self.cover = cover

    def check_owner(self, table: Table, owner: Player) -> None:
        """Raise a refusal if it can never lie in front of this player."""


class CheckedCard(Card):
    """A card in play that calls for a "draw!" before its holder's phase 1."""

    check: Check

    def describe(self, *, good: bool) -> Phrase:
        """A result in a word or two."""
        raise NotImplementedError

    def checked(self, table: Table, holder: Player, *, good: bool) -> Steps:
        raise NotImplementedError


class Character(Effect):
    """A character. Its hooks are its ability."""

    def __init__(self, id: str, *, sight: int = 0, cover: int = 0) -> None:
        super().__init__(id)
        self.life = ANYONE_LIFE if id == ANYONE else CHARACTERS[id].life
        self.sight = sight
        self.cover = cover


class Event(Effect):
    """An event. While it is in force its hooks count for every player."""

    silences_abilities = False
    every_suit: Suit | None = None
    turn_step = 1  # clockwise

    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.last = EVENTS[id].last

    def arrives(self, table: Table, revealer: Player) -> Steps:
        return None

    def seats_apart(self, seats: int) -> int:
        return seats

    def calls_back(self, table: Table, player: Player) -> bool:
        """Whether a player who is out gets the turn when it reaches their seat."""
        return False

    def bring_back(self, table: Table, player: Player) -> None:
        raise NotImplementedError


class Option(NamedTuple):
    """The other side of a disputed ruling, which a table may agree on."""

    id: str
    ruling: str
    label: Phrase
