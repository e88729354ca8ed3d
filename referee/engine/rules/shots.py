"""Shots, and the defences against them."""

from collections.abc import Iterator

from referee.engine.action import Act
from referee.engine.hooks import Effect, Need
from referee.engine.lines import Flips, Move, Plays, Uses
from referee.engine.question import Flow
from referee.engine.rules.answers import Attacked, answer_with
from referee.engine.rules.damage import wound
from referee.engine.rules.lookup import check_not_idle
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say, say_n


class Tried:
    """A check made against a shot."""

    def __init__(self, effect: Effect, *, good: bool) -> None:
        self.effect = effect
        self.good = good


class Defence(Attacked[Act | Tried | bool]):
    source: Effect
    need = Need.MISS
    wrong_answer = "not-a-miss"

    def __init__(
        self, table: Table, player: Player, source: Effect, by: Player | None, needed: int = 1
    ) -> None:
        super().__init__(table, player)
        self.source = source
        self.opponent = by
        self.needed = needed
        self.tried: list[Effect] = []

    def prompt(self) -> Phrase:
        return say_n(
            "{player} needs {n} miss against {source}.",
            "{player} needs {n} misses against {source}.",
            self.needed,
            player=self.player,
            source=self.source,
        )

    def untried(self) -> Iterator[Effect]:
        """What the player may still "draw!" for."""
        effects = self.table.effects(self.player)
        return (one for one in effects if one.shot_check and one not in self.tried)

    def next_check(self) -> Effect | None:
        return next(self.untried(), None)

    def read(self, move: Move) -> Act | Tried | bool:
        if isinstance(move, Flips):
            return self._read_flip(move)
        if isinstance(move, (Plays, Uses)):
            return self.read_card(move)
        return self.read_outcome(move)

    def _read_flip(self, move: Flips) -> Tried:
        effect = self.next_check()
        if effect and effect.shot_check:
            return Tried(effect, good=effect.shot_check.read(self.table, move))
        for card in self.player.in_play:
            if card.shot_check:
                check_not_idle(self.table, self.player, card)
        if self.tried:
            phrase = say("{source} is checked only once against a shot.", source=self.tried[-1])
            raise Refusal("checked-already", phrase)
        phrase = say("{player} has nothing to “draw!” for against a shot.", player=self.player)
        raise Refusal("shots", phrase)

    def candidates(self) -> Iterator[Move]:
        yield from super().candidates()
        yield Flips(self.player.seat, True)
        yield Flips(self.player.seat, False)


def escapes(defence: Defence) -> Flow[bool]:
    """Take answers until the shot is cancelled or let through."""
    table = defence.table
    while defence.needed:
        table.release_empty_hands()
        answer = yield from defence
        if isinstance(answer, Act):
            yield from answer_with(table, answer)
            defence.needed -= 1
        elif isinstance(answer, Tried):
            table.has_discards = True
            defence.tried.append(answer.effect)
            defence.needed -= answer.good
        else:
            return answer is not False
    return True


def shoot(defence: Defence) -> Flow[None]:
    if not (yield from escapes(defence)):
        yield from wound(defence.table, defence.player, 1, defence.opponent)
    defence.table.release()
