"""The position, and the small steps by which the rules change it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from referee.catalog.faces import Face, Suit
from referee.engine.hooks import Card, Effect, Event, Hook, Option
from referee.engine.setup import Setup
from referee.engine.state.player import Player, Turn
from referee.engine.verdicts import Happening
from referee.phrase import Phrase, Term, say, say_n

if TYPE_CHECKING:
    from referee.engine.rules.victory import Side
    from referee.engine.state.ruleset import Box


class Fall(NamedTuple):
    player: Player
    by: Player | None
    turn: int


class Table:
    def __init__(self, setup: Setup, box: Box) -> None:
        self.setup = setup
        self.box = box
        self.contest = box.contests[len(setup.seats)]
        self.players = [
            Player(number, seat.name, box.character(seat.character), seat.role)
            for number, seat in enumerate(setup.seats)
        ]
        self.ring = list(self.players)  # clockwise, as they sit now
        for player in self.players:
            player.life = player.max_life
            player.hand = player.life if setup.counted else None
        self.turn = Turn(self.contest.open(self), number=1)
        self.has_discards = False
        self.event: Event | None = None
        self.next_event: Event | None = None
        self.past_events: list[Event] = []
        self.events_complete = True  # no correction has skipped any
        self.spent: set[Effect] = set()  # effects that work once a game
        self.dying: dict[Player, Player | None] = {}  # and who is responsible
        self.falls: list[Fall] = []
        self.winner: Side | None = None
        self.unjudged = False  # who is in the game has changed since `winner` was worked out
        self.happenings: list[Happening] = []
        self._emptied: list[Player] = []
        self._deferred: list[Callable[[], None]] = []

    # Who is where.

    def living(self) -> list[Player]:
        return [player for player in self.ring if player.alive]

    def others(self, player: Player) -> list[Player]:
        """Everyone else in the game, clockwise from the player's left."""
        place = self.ring.index(player)
        return [other for other in self.ring[place + 1 :] + self.ring[:place] if other.alive]

    # What is in force. Rules read abilities and cards only through these.

    def powers(self, player: Player) -> list[Effect]:
        """The player's working abilities, then the event."""
        event = self.event
        if event and event.silences_abilities:
            return [event]
        powers: list[Effect] = [player.character]
        if player.borrowed:
            powers.append(player.borrowed)
        if event:
            powers.append(event)
        return powers

    def idled_by(self, owner: Player) -> Effect | None:
        """What makes this player's cards in play inert, if anything."""
        if Effect.idles_cards in self.box.hooks:
            for power in self.powers(self.turn.player):
                if power.idles_cards(self, owner):
                    return power
        return None

    def working_cards(self, player: Player) -> Sequence[Card]:
        return () if player.in_play and self.idled_by(player) else player.in_play

    def effects(self, player: Player, hook: Hook | None = None) -> Sequence[Effect]:
        """All that bears on a player. Naming the hook to be called spares sets that lack it."""
        if hook and hook not in self.box.hooks and not self.turn.effects:
            return ()
        effects = self.powers(player)
        if player.in_play and not self.idled_by(player):
            effects += player.in_play
        if self.turn.effects and player is self.turn.player:
            effects += self.turn.effects
        return effects

    def suit_of(self, face: Face) -> Suit:
        return (self.event and self.event.every_suit) or face.suit

    def agreed(self, option: Option) -> bool:
        return option.id in self.setup.options

    # Steps.

    def tell(self, phrase: Phrase, code: str | None = None) -> None:
        self.happenings.append(Happening(phrase, code))

    def tell_idle(self, phrase: Phrase, code: str) -> None:
        self.happenings.append(Happening(phrase, code, idle=True))

    def draw(self, player: Player, count: int, source: Term) -> None:
        player.gain(count)
        self.tell(
            say_n(
                "{player} draws {n} card ({source}).",
                "{player} draws {n} cards ({source}).",
                count,
                player=player,
                source=source,
            )
        )

    def take_from_hand(self, player: Player, count: int) -> None:
        if player.hand:
            player.hand -= count
            if not player.hand:
                self._emptied.append(player)

    def discard_from_hand(self, player: Player, count: int) -> None:
        self.take_from_hand(player, count)
        self.has_discards = True

    def discard_from_play(self, owner: Player, card: Card) -> None:
        owner.in_play.remove(card)
        self.has_discards = True

    def heal(self, player: Player, amount: int) -> bool:
        """Give back life up to the maximum, and say whether there was any to give."""
        amount = 0 if player.ghost else min(amount, player.max_life - player.life)
        if amount:
            player.life += amount
            self.tell(
                say_n(
                    "{player} regains {n} bullet.",
                    "{player} regains {n} bullets.",
                    amount,
                    player=player,
                )
            )
        return amount > 0

    def remove(self, player: Player) -> None:
        """Take a player out of the game, with no consequences."""
        player.alive = player.ghost = False
        player.life = 0
        player.hand = 0 if self.setup.counted else None
        player.in_play = []
        player.borrowed = None
        self.dying.pop(player, None)
        self.unjudged = True

    def restore(self, player: Player, life: int) -> None:
        """Put a player back into the game; with no life, as a ghost."""
        if not player.alive:
            self.tell(say("{player} is back in the game.", player=player))
        player.alive = True
        player.ghost = not life
        player.life = life
        self.unjudged = True

    # Triggers that wait for a named point.

    def recheck_hands(self, *players: Player) -> None:
        """Their abilities have changed, so a hand that was already empty may count now."""
        self._emptied += players
        self.release_empty_hands()

    def release_empty_hands(self) -> None:
        while self._emptied:
            player = self._emptied.pop(0)
            if player.alive and player.hand == 0:
                for effect in self.effects(player):
                    effect.hand_emptied(self, player)

    def defer(self, step: Callable[[], None]) -> None:
        """Put a step off until the attack now under way is settled."""
        self._deferred.append(step)

    def release(self) -> None:
        """An attack or a whole card is settled: everything that waited happens."""
        while self._deferred:
            self._deferred.pop(0)()
        if self._emptied:
            self.release_empty_hands()

    def drop_waiting_triggers(self) -> None:
        self._emptied.clear()
        self._deferred.clear()
