"""The engine asks one player one question at a time.

A rule that needs answers is a generator, a `Flow`, and writes `answer = yield from question`. The
answer is None when the question lapsed, or a correction made it moot.
"""

from collections.abc import Generator, Iterable
from typing import Any, Generic, TypeVar

from referee.engine.lines import Move
from referee.engine.state.pieces import Effect
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import FaceNeeded, Refusal
from referee.phrase import Phrase, say

T = TypeVar("T")

Flow = Generator["AnyQuestion", Any, T]
Steps = Flow[None] | None  # what a hook returns: None if it has nothing to do that could ask


class Question(Generic[T]):
    """Something that one player must, or may, answer with a move."""

    source: Effect | None = None  # the card, ability or event that raised it
    opponent: Player | None = None
    wrong_answer = "one-effect-at-a-time"  # the code of the refusal
    between_cards = False  # the table alone is enough to ask it again

    # How it lapses; docs/architecture.md has the whole of it.
    optional = False  # a move that it doesn't take leaves it unanswered, and the game goes on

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

    def waits(self) -> bool:
        """Whether the game stops to ask it. If not, it lapses at once, and a line may claim it."""
        return True

    def claims(self, line: object) -> bool:
        """If it is optional: whether a line is meant for it, by the line's words alone."""
        return True

    def lapses_for(self, move: Move) -> bool:
        return self.optional and not self.claims(move)

    def reopens_for(self, line: object) -> bool:
        """After it has lapsed at once: whether the next line needs it open again."""
        return self.claims(line)

    def is_open_to(self, move: Move) -> bool:
        """Whether the move is this player's to make."""
        return move.player == self.player.seat

    def label(self, move: Move) -> Phrase | None:
        """Words for an answer's button, where the move alone doesn't say enough."""
        return None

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
