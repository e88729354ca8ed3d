"""The engine asks one player one question at a time.

A rule that needs answers is a generator, a `Flow`, and writes `answer = yield from question`. The
answer is None when the question lapsed, or a correction made it moot.
"""

from collections.abc import Generator, Iterable
from typing import Any, Generic, TypeVar

from referee.engine.hooks import Effect
from referee.engine.lines import Move
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import FaceNeeded, Refusal
from referee.phrase import Phrase, say

T = TypeVar("T")

Flow = Generator["AnyQuestion", Any, T]
Steps = Flow[None] | None  # what a hook returns: None if it has nothing to ask


class Question(Generic[T]):
    source: Effect | None = None  # the card, ability or event that raised it
    opponent: Player | None = None
    wrong_answer = "one-effect-at-a-time"  # the code of the refusal

    def __init__(self, table: Table, player: Player) -> None:
        self.table = table
        self.player = player

    def __iter__(self) -> Flow[T | None]:
        answer: T | None = yield self
        return answer

    def prompt(self) -> Phrase:
        raise NotImplementedError

    def read(self, move: Move) -> T:
        """What a move means here. Raises a refusal, and never changes the table."""
        raise NotImplementedError

    def candidates(self) -> Iterable[Move]:
        """Every move worth putting to `read`."""
        raise NotImplementedError

    def stands(self) -> bool:
        """Whether it is still open after a correction."""
        return self.player.alive

    def lapses_for(self, move: Move) -> bool:
        """Whether this move leaves the question unanswered and goes on to the next."""
        return False

    def successor(self) -> "AnyQuestion | None":
        """The question that follows if this one lapses, where that is sure beforehand."""
        return None

    def is_open_to(self, move: Move) -> bool:
        """Whether the move is this player's to make."""
        return move.player == self.player.seat

    def accepts(self, move: Move) -> bool:
        """Whether a move is legal, or would be with the right copy of its card."""
        try:
            self.read(move)
        except Refusal as refusal:
            return isinstance(refusal, FaceNeeded)
        return True

    def answers(self) -> list[Move]:
        return [move for move in self.candidates() if self.accepts(move)]

    def unexpected(self) -> Refusal:
        phrase = say("That doesn't answer what is open now. {prompt}", prompt=self.prompt())
        return Refusal(self.wrong_answer, phrase)


AnyQuestion = Question[Any]
