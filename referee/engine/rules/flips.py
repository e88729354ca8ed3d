"""The one door for the "draw!" check. The code says "flip", since "draw" and "check" are taken."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.catalog.faces import RANKS, Face, Suit
from referee.engine.hooks.figures import CardsFlipped, SuitShown
from referee.engine.hooks.listeners import bearing_on, listeners, table_wide
from referee.engine.hooks.triggers import BeforeFlipCounts
from referee.engine.incidents import Flipped, Transfer, Why, Zone
from referee.engine.lines import Flips, Move
from referee.engine.question import Flow, Question
from referee.engine.rules.cards import transfer
from referee.engine.rules.events import is_lifted
from referee.engine.rules.suits import suit_of
from referee.engine.state.pieces import Effect
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal, Tone
from referee.phrase import Phrase, say


class Wanted(NamedTuple):
    """What a flip looks for."""

    suits: tuple[Suit, ...]
    ranks: tuple[str, ...] = RANKS
    match_is_good: bool = True

    def is_good(self, table: Table, face: Face) -> bool:
        matches = suit_of(table, face) in self.suits and face.rank in self.ranks
        return matches is self.match_is_good

    def read(self, table: Table, move: Flips) -> bool:
        """Whether the flip was good for its player."""
        if move.more:
            raise Refusal("draw-check", say("Give only the card that counts."))
        if isinstance(move.result, bool):
            if any(self.is_good(table, face) is move.result for face in table.ruleset.faces):
                return move.result
            raise Refusal("no-such-result", say("No card could give that result now."))
        faces = table.ruleset.faces_like(move.result)
        if move.result.rank:
            return self.is_good(table, move.result)
        results = {self.is_good(table, face) for face in faces}
        if len(results) > 1:
            raise Refusal("draw-check", say("The rank decides this check: give it with the suit."))
        return results.pop()

    def __str__(self) -> str:
        span = "" if self.ranks == RANKS else f"{self.ranks[0]}–{self.ranks[-1]}"
        return span + (
            "" if len(self.suits) == len(Suit) else "".join(s.symbol for s in self.suits)
        )


HEART = Wanted((Suit.HEARTS,))
RED = Wanted((Suit.HEARTS, Suit.DIAMONDS))
SPADE = Wanted((Suit.SPADES,))
NO_SPADE = Wanted((Suit.SPADES,), match_is_good=False)


class Outcome(NamedTuple):
    """How a flip went."""

    good: bool
    face: Face | None = None


class Flip(Question[Outcome]):
    """A flip that a player must make."""

    source: Effect
    wrong_answer = "check-is-due"

    def __init__(self, table: Table, player: Player, source: Effect, wanted: Wanted) -> None:
        super().__init__(table, player)
        self.source = source
        self.wanted = wanted

    def prompt(self) -> Phrase:
        return say("{player} must “draw!” for {source}.", player=self.player, source=self.source)

    def describe(self, *, good: bool) -> Phrase:
        """A result in a word or two."""
        return say("Success") if good else say("Failure")

    def read(self, move: Move) -> Outcome:
        if not isinstance(move, Flips):
            raise self.unexpected()
        good = self.wanted.read(self.table, move)
        return Outcome(good, move.result if isinstance(move.result, Face) else None)

    def candidates(self) -> Iterable[Move]:
        return [Flips(self.player.seat, True), Flips(self.player.seat, False)]

    def stands(self) -> bool:
        return super().stands() and not is_lifted(self.table, self.source)


def cards_flipped(table: Table, player: Player, count: int = 1) -> int:
    for effect in bearing_on(table, player, CardsFlipped):
        count = effect.cards_flipped(count)
    return count


def flip(question: Flip, outcome: Outcome | None = None) -> Flow[bool | None]:
    """Whether a flip was good; None if it became moot. One that is made void is asked again.

    `outcome` is the first try's, where another question has already taken it.
    """
    while outcome := outcome or (yield from question):
        tell_outcome(question, outcome)
        if (yield from counts(question.table, question.player, question.source)):
            return outcome.good
        outcome = None
    return None


def counts(table: Table, player: Player, source: Effect, cards: int = 1) -> Flow[bool]:
    """Tell everyone of the cards just turned up, discard them, and say whether they stand."""
    flipped = Flipped(player, source)
    for holder, effect in listeners(table, BeforeFlipCounts, table.turn.player):
        if not flipped.void:
            yield from effect.before_flip_counts(table, holder, flipped) or ()
    move = Transfer(Zone.DECK, Zone.DISCARDS, player, count=cards_flipped(table, player, cards))
    move.why = Why.EFFECT if flipped.void else Why.FLIP
    yield from transfer(table, move)
    return not flipped.void


def tell_outcome(question: Flip, outcome: Outcome) -> None:
    table, player, source = question.table, question.player, question.source
    if outcome.face:
        phrase = say(
            "{player} “draws!” {face} for {source}", player=player, face=outcome.face, source=source
        )
    else:
        phrase = say("{player} “draws!” for {source}", player=player, source=source)
    if outcome.good:
        phrase = say("{flip}, with luck.", flip=phrase)
    else:
        phrase = say("{flip}, with no luck.", flip=phrase)
    table.tell(phrase, tone=Tone.RETELLING)
    if len(question.wanted.suits) < len(Suit):
        for effect in table_wide(table, SuitShown):
            suit = effect.suit_shown(Suit.CLUBS).symbol
            table.tell(say("Under {event} every card is {suit}.", event=effect, suit=suit))
