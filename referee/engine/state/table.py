"""The table: all the state of one game."""

from collections import Counter
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from referee.engine.setup import Setup
from referee.engine.state.pieces import Card, Character, Effect, Event, Mark, Option
from referee.engine.state.player import Phase, Player, Tokens, Turn
from referee.engine.state.ruleset import Ruleset
from referee.engine.verdicts import Happening, LifeChange, Tone
from referee.phrase import Phrase

Deferred = Callable[[], Generator[Any, Any, None] | None]  # a step that may ask questions


class Fall(NamedTuple):
    """An elimination."""

    player: Player
    by: Player | None
    turn: int


class Blow(NamedTuple):
    """What took a dying player's last life."""

    by: Player | None = None
    source: Effect | None = None


@dataclass(slots=True)
class Pile:
    """One pile of events."""

    current: Event | None = None
    next: Event | None = None  # where it lies face up, and the referee has noted it
    past: list[Event] = field(default_factory=list)
    complete: bool = True  # no correction has skipped any


class Table:
    """The players, the turn, the events, and whatever the sets keep. It knows no rule."""

    def __init__(self, setup: Setup, ruleset: Ruleset) -> None:
        self.setup = setup
        self.ruleset = ruleset
        self.players = [
            Player(number, seat.name, ruleset.character(seat.character), seat.role)
            for number, seat in enumerate(setup.seats)
        ]
        self.ring = list(self.players)  # clockwise, as they sit now
        self.held_hooks: set[type] = set()  # of all the pieces that any player has had
        for player in self.players:
            self._note_hooks(player, player.character)
            player.life = player.max_life
            player.hand = player.life if setup.counted else None
        self.turn = Turn(self.players[0], number=1, phase=Phase.DEAL)
        self.piles = {event.deck: Pile() for event in ruleset.events.values()}
        self.tokens: Tokens = Counter()
        self.notes: dict[str, str] = {}
        self.falls: list[Fall] = []
        self.winner: str | None = None
        self.unjudged = False  # who is in the game has changed since `winner` was worked out
        self.happenings: list[Happening] = []
        # Only while a card is being resolved.
        self.dying: dict[Player, Blow] = {}
        self.emptied: list[Player] = []
        self.deferred: list[Deferred] = []

    def living(self) -> list[Player]:
        return [player for player in self.ring if player.alive]

    def others(self, player: Player) -> list[Player]:
        """Everyone else in the game, clockwise from the player's left."""
        place = self.ring.index(player)
        return [other for other in self.ring[place + 1 :] + self.ring[:place] if other.alive]

    def clockwise(self, first: Player) -> list[Player]:
        """Everyone in the game, from a seat on."""
        return [first, *self.others(first)] if first.alive else self.others(first)

    @property
    def events(self) -> list[Event]:
        """Those in force, one at most for each pile."""
        return [pile.current for pile in self.piles.values() if pile.current]

    @property
    def next_event(self) -> Event | None:
        return next((pile.next for pile in self.piles.values() if pile.next), None)

    def agreed(self, option: Option) -> bool:
        return option.id in self.setup.options

    def tell(
        self,
        phrase: Phrase,
        code: str | None = None,
        tone: Tone = Tone.PLAIN,
        life: LifeChange | None = None,
    ) -> None:
        turn = self.turn
        self.happenings.append(Happening(phrase, code, tone, turn.number, turn.player.seat, life))

    def tell_idle(self, phrase: Phrase, code: str) -> None:
        self.tell(phrase, code, Tone.IDLE)

    # A player gets a piece only through these, which note its hooks for `hooks/listeners.py`.

    def give_character(self, player: Player, character: Character) -> None:
        """In place of the one they had, and of any abilities beside it."""
        player.character, player.abilities = character, []
        self._note_hooks(player, character)

    def give_ability(self, player: Player, ability: Character) -> None:
        player.abilities.append(ability)
        self._note_hooks(player, ability)

    def give_card(self, player: Player, card: Card, tokens: Tokens) -> None:
        """Put a card in front of a player, with no consequences."""
        player.in_play[card] = tokens
        self._note_hooks(player, card)

    def mark_player(self, player: Player, mark: Mark) -> None:
        player.marks.append(mark)
        self._note_hooks(player, mark)

    def mark_turn(self, mark: Mark) -> None:
        self.turn.marks.append(mark)
        self._note_hooks(self.turn.player, mark)

    def _note_hooks(self, player: Player, piece: Effect) -> None:
        player.hooks.update(piece.hooks)
        self.held_hooks.update(piece.hooks)

    def remove(self, player: Player) -> None:
        """Take a player out of the game, with no consequences."""
        player.alive = False
        player.life = 0
        player.hand = 0 if self.setup.counted else None
        player.in_play, player.abilities, player.marks = {}, [], []
        for name in player.tokens.keys() - self.ruleset.kept_tokens:
            del player.tokens[name]
        self.dying.pop(player, None)
        self.unjudged = True

    def restore(self, player: Player, life: int) -> None:
        """Put a player into the game with this much life, with no consequences."""
        player.alive = True
        player.life = life
        player.marks = [mark for mark in player.marks if not mark.lifeless]
        self.dying.pop(player, None)
        self.unjudged = True
