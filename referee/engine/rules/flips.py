"""The "draw!" check."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.catalog.faces import RANKS, Face, Suit
from referee.engine.hooks import Effect
from referee.engine.lines import Flips, Move
from referee.engine.question import Flow, Question
from referee.engine.rules.victory import decided
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say


class Check(NamedTuple):
    suit: Suit
    ranks: tuple[str, ...] = RANKS
    match_is_good: bool = True

    def is_good(self, table: Table, face: Face) -> bool:
        matches = table.suit_of(face) is self.suit and face.rank in self.ranks
        return matches is self.match_is_good

    def read(self, table: Table, move: Flips) -> bool:
        """Whether the flip was good for its player."""
        if isinstance(move.result, bool):
            if any(self.is_good(table, face) is move.result for face in table.box.faces):
                return move.result
            raise Refusal("no-such-result", say("No card could give that result now."))
        faces = table.box.faces_like(move.result)
        if move.result.rank:
            return self.is_good(table, move.result)
        results = {self.is_good(table, face) for face in faces}
        if len(results) > 1:
            raise Refusal("draw-check", say("The rank decides this check: give it with the suit."))
        return results.pop()

    def __str__(self) -> str:
        span = "" if self.ranks == RANKS else f"{self.ranks[0]}–{self.ranks[-1]}"
        return span + self.suit.symbol


HEART = Check(Suit.HEARTS)


class Flip(Question[bool]):
    """A check that a player must make between cards."""

    source: Effect
    wrong_answer = "check-is-due"

    def __init__(self, table: Table, player: Player, source: Effect, check: Check) -> None:
        super().__init__(table, player)
        self.source = source
        self.check = check

    def prompt(self) -> Phrase:
        return say("{player} must “draw!” for {source}.", player=self.player, source=self.source)

    def describe(self, *, good: bool) -> Phrase:
        """A result in a word or two."""
        return say("Success") if good else say("Failure")

    def read(self, move: Move) -> bool:
        if not isinstance(move, Flips):
            raise self.unexpected()
        return self.check.read(self.table, move)

    def candidates(self) -> Iterable[Move]:
        return [Flips(self.player.seat, True), Flips(self.player.seat, False)]

    def stands(self) -> bool:
        in_force = self.source in self.table.effects(self.player)
        return super().stands() and in_force and not decided(self.table)

    def __iter__(self) -> Flow[bool | None]:
        good: bool | None = yield self
        self.table.has_discards |= good is not None
        return good
