"""Shots, and the defences against them."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.engine.action import Act, Need, Shot
from referee.engine.hooks.listeners import bearing_on, listeners
from referee.engine.hooks.triggers import BeforeShot
from referee.engine.incidents import Wound
from referee.engine.lines import CardMove, Flips, Move, TakesHit
from referee.engine.question import Flow
from referee.engine.rules.acts import carry_out, strike
from referee.engine.rules.answers import Attacked
from referee.engine.rules.damage import wound
from referee.engine.rules.flips import Flip, Outcome, Wanted, flip
from referee.engine.rules.lookup import check_not_idle
from referee.engine.rules.waiting import release, release_empty_hands
from referee.engine.state.pieces import Effect
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say, say_n


class FlipsForMiss(Effect):
    """The hook of something that its holder may flip for, once against each shot."""

    wanted: Wanted


class Tried(NamedTuple):
    """A flip made against a shot."""

    flip: Flip
    outcome: Outcome


class Defence(Attacked[Act | Tried | bool]):
    """The target's answers to one shot."""

    source: Effect
    shot: Shot
    need = Need.MISS
    wrong_answer = "not-a-miss"

    def __init__(self, table: Table, shot: Shot) -> None:
        super().__init__(table, shot.target)
        self.shot = shot
        self.source = shot.source
        self.opponent = shot.by
        self.act = shot.act
        self.tried: list[Effect] = []

    @property
    def needed(self) -> int:
        return self.shot.needed

    def prompt(self) -> Phrase:
        if cause := self.shot.unstoppable_by:
            return say(
                "{player} can't stop this shot ({source}).", player=self.player, source=cause
            )
        return say_n(
            "{player} needs {n} miss against {source}.",
            "{player} needs {n} misses against {source}.",
            self.needed,
            player=self.player,
            source=self.source,
        )

    def untried(self) -> list[FlipsForMiss]:
        """What the player may still flip for."""
        effects = bearing_on(self.table, self.player, FlipsForMiss)
        return [] if self.shot.unstoppable_by else [one for one in effects if one not in self.tried]

    def flip_due(self) -> Flip | None:
        """The flip that a `flips` line would be for."""
        return next(
            (Flip(self.table, self.player, one, one.wanted) for one in self.untried()), None
        )

    def read(self, move: Move) -> Act | Tried | bool:
        if self.shot.unstoppable_by and not isinstance(move, TakesHit):
            raise Refusal(self.shot.unstoppable_by.id, self.prompt())
        if isinstance(move, Flips):
            return self._read_flip(move)
        if isinstance(move, CardMove):
            return self.read_act(move)
        return self.read_outcome(move)

    def _read_flip(self, move: Flips) -> Tried:
        if due := self.flip_due():
            return Tried(due, due.read(move))
        for card in self.player.in_play:
            if isinstance(card, FlipsForMiss):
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
    """Take answers until the shot is cancelled, avoided or let through."""
    table, shot, first = defence.table, defence.shot, True
    while shot.needed > 0:
        if table.emptied:
            yield from release_empty_hands(table)
        if shot.act and shot.avoidable:
            struck = yield from strike(table, shot.act, shot.target, shot, first=first)
            if struck.avoided:
                return True
            if struck.target is not shot.target:
                defence.player = shot.target = struck.target
                continue
        if not shot.target.alive:
            return True
        answer, first = (yield from defence.ask()), False
        if isinstance(answer, Act):
            yield from carry_out(table, answer)
            shot.needed -= 1
        elif isinstance(answer, Tried):
            defence.tried.append(answer.flip.source)
            shot.needed -= bool((yield from flip(answer.flip, answer.outcome)))
        elif answer:
            shot.needed = 0
        else:
            return answer is None
    for step in shot.if_cancelled:
        yield from step() or ()
    return True


def shoot(table: Table, shot: Shot, defence: type[Defence] = Defence) -> Flow[None]:
    """One shot, from the hooks that shape it to all that waited for it."""
    for holder, effect in listeners(table, BeforeShot, shot.by or shot.target, shot.target):
        yield from effect.before_shot(table, holder, shot) or ()
    if not (yield from escapes(defence(table, shot))):
        yield from wound(table, Wound(shot.target, shot.damage, shot.by, shot.source, shot))
    yield from release(table)
