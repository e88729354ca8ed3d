"""Two cards that come off a pile of their own."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, permutations

from referee.engine.lines import Move, RevealsCards
from referee.engine.rules.choices import Prompted
from referee.engine.state.pieces import Effect
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, Term, say


class RevealPair(Prompted[tuple[str, str]]):
    """Name two different things. `options` is a function because a correction may change them."""

    in_order = False  # which comes first matters

    def __init__(
        self,
        table: Table,
        player: Player,
        source: Effect,
        phrase: Phrase,
        options: Callable[[], Sequence[str]],
    ) -> None:
        super().__init__(table, player, source, phrase)
        self.options = options

    def read(self, move: Move) -> tuple[str, str]:
        if not isinstance(move, RevealsCards) or len(move.things) != 2:
            raise self.unexpected()
        first, second = move.things
        for id in move.things:
            if id not in self.options() or first == second:
                raise self.not_in_pile(id)
        return first, second

    def not_in_pile(self, id: str) -> Refusal:
        return Refusal(
            self.wrong_answer, say("{card} can't come off that pile now.", card=Term(id))
        )

    def candidates(self) -> Iterable[Move]:
        pairs = permutations if self.in_order else combinations
        return [RevealsCards(self.player.seat, pair) for pair in pairs(self.options(), 2)]
