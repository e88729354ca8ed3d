"""Chances: things that a player may do at one moment, and that lapse if the game goes on."""

from collections.abc import Iterator

from referee.engine.action import Act, Action, draft
from referee.engine.lines import ABILITY, CardMove, Move, Passes, Plays, Seen, Uses
from referee.engine.question import Flow
from referee.engine.rules.acts import carry_out
from referee.engine.rules.answers import ActQuestion
from referee.engine.rules.events import is_lifted
from referee.engine.rules.lookup import check_not_idle
from referee.engine.state.pieces import Card, Character, Effect
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.phrase import Phrase, say


class Chance(ActQuestion[Act | None]):
    """A reaction. The game doesn't stop for it, and the next line may still take it up."""

    source: Effect
    optional = True

    def __init__(self, table: Table, player: Player, source: Effect, action: Action) -> None:
        super().__init__(table, player)
        self.source = source
        self.wrong_answer = source.id
        self.action = action

    @property
    def bare_move(self) -> CardMove:
        source, seat = self.source, self.player.seat
        if isinstance(source, Card) and not source.stays:
            return Plays(seat, Seen(source.id))
        return Uses(seat, Seen(ABILITY if isinstance(source, Character) else source.id))

    def prompt(self) -> Phrase:
        return say("{player} may use {source} now.", player=self.player, source=self.source)

    def waits(self) -> bool:
        return False

    def claims(self, line: object) -> bool:
        if not (isinstance(line, Passes | CardMove) and line.player == self.player.seat):
            return False
        if isinstance(line, Passes):
            return True
        bare = self.bare_move
        return type(line) is type(bare) and line.thing.id in (bare.thing.id, self.source.id)

    def read(self, move: Move) -> Act | None:
        if isinstance(move, CardMove) and self.claims(move):
            return self.read_act(move)
        if isinstance(move, Passes):
            return None
        raise self.unexpected()

    def draft(self, move: CardMove) -> Act:
        if isinstance(self.source, Card):
            self.table.ruleset.card(move.thing)
            if self.source in self.player.in_play:
                check_not_idle(self.table, self.player, self.source)
        return draft(self.player, self.source, self.action, move)

    def bare_moves(self) -> list[CardMove]:
        return [self.bare_move]

    def candidates(self) -> Iterator[Move]:
        yield from self.act_candidates()
        yield Passes(self.player.seat)

    def stands(self) -> bool:
        return super().stands() and not is_lifted(self.table, self.source)


class Offer(Chance):
    """A chance that the game stops for, unless all that the player could do is pass."""

    def waits(self) -> bool:
        return any(map(self.accepts, self.act_candidates()))

    def reopens_for(self, line: object) -> bool:
        return True  # a correction may give the player something to do


def offer(chance: Chance) -> Flow[Act | None]:
    """Give a chance, and carry out the act if it is taken."""
    act = (yield from chance) if chance.player.alive else None
    if act:
        yield from carry_out(chance.table, act)
    return act
