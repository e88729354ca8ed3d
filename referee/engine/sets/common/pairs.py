"""Two cards that come off a pile of their own."""

from collections.abc import Iterable
from itertools import combinations, permutations

from referee.engine.lines import Move, RevealsCards
from referee.engine.rules.choices import Among
from referee.engine.verdicts import Refusal
from referee.phrase import Term, say


class RevealPair(Among[tuple[str, str], str]):
    """Name two different things."""

    in_order = False  # which comes first matters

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
