"""A game with the account of how each entry went."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from referee.engine.game import Game
from referee.engine.lines import Line, Move
from referee.engine.setup import Setup
from referee.engine.verdicts import Happening, Refusal, Waivable
from referee.history.resync import turn_correction_for

Entry = tuple[Line, ...]  # the lines of one tap or one request


class Logged(NamedTuple):
    line: Line
    happenings: list[Happening]
    misfit: Refusal | None = None  # why it no longer fits, after a repair or a rule fix
    taken: bool = True  # a misfit is let stand where it can be, and passed over otherwise


class Step(NamedTuple):
    """How one entry went. One that was struck has no lines."""

    logged: list[Logged]
    turn: int  # the number of the turn in which it began
    player: int  # whose turn that was
    lives: tuple[int, ...]  # everyone's, after it

    @property
    def fits(self) -> bool:
        return not any(one.misfit for one in self.logged)


class EntryRefused(Exception):
    def __init__(self, place: int, refusal: Refusal) -> None:
        super().__init__(refusal.code)
        self.place = place  # of the line within its entry, from 0
        self.refusal = refusal


class Replay:
    def __init__(self, setup: Setup, entries: Iterable[Entry] = ()) -> None:
        self.game = Game(setup)
        self.steps: list[Step] = []
        for entry in entries:
            self.add_stored(entry)

    def add(self, entry: Entry) -> Step:
        """Take all of a new entry's lines, or raise EntryRefused and take none."""
        turn, before = self.game.table.turn, len(self.game.lines)
        logged: list[Logged] = []
        for place, line in enumerate(entry):
            try:
                logged.append(Logged(line, self.game.enter(line)))
            except Refusal as refusal:
                if place:
                    self.game = Game(self.game.setup, self.game.lines[:before])
                raise EntryRefused(place, refusal) from None
        return self._log(logged, turn.number, turn.player.seat)

    def add_stored(self, entry: Entry) -> Step:
        """Take as much as still fits of an entry that was accepted once, and mark the rest."""
        turn = self.game.table.turn
        logged: list[Logged] = []
        for line in entry:
            fitted = self._fit(line)
            if not fitted.taken and (resync := turn_correction_for(self.game, line)):
                logged.append(Logged(resync, self.game.enter(resync), fitted.misfit))
                turn, fitted = self.game.table.turn, self._fit(line)
            logged.append(fitted)
        return self._log(logged, turn.number, turn.player.seat)

    def logged(self) -> Iterator[Logged]:
        for step in self.steps:
            yield from step.logged

    def _fit(self, line: Line) -> Logged:
        try:
            return Logged(line, self.game.enter(line))
        except Refusal as refusal:
            refusal.__traceback__ = None  # it is kept, and its frames needn't be
            if isinstance(refusal, Waivable) and isinstance(line, Move):
                return self._fit(replace(line, allowed=True))._replace(misfit=refusal)
            return Logged(line, [], refusal, taken=False)

    def _log(self, logged: list[Logged], turn: int, player: int) -> Step:
        lives = tuple(one.life for one in self.game.table.players)
        self.steps.append(Step(logged, turn, player, lives))
        return self.steps[-1]
