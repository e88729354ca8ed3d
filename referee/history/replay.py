"""A game with the account of how each entry went."""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace
from typing import NamedTuple, Self

from referee.engine.game import Game
from referee.engine.lines import Line, Move, SetTurn
from referee.engine.setup import Setup
from referee.engine.verdicts import Happening, Refusal, Waivable
from referee.history.resync import Awaited, answer_awaited, turn_correction_for

Entry = tuple[Line, ...]  # the lines of one tap or one request


class Logged(NamedTuple):
    """How one line went."""

    line: Line
    happenings: list[Happening]
    misfit: Refusal | None = None  # why it no longer fits, after a repair or a rule fix
    taken: bool = True  # a misfit is let stand where it can be, and passed over otherwise
    awaited: Awaited | None = None  # the open question that stood in a misfit's way

    @property
    def implied(self) -> bool:
        """Whether nobody entered it: it gives the turn to the player of the next line."""
        return self.taken and self.misfit is not None and isinstance(self.line, SetTurn)


class Step(NamedTuple):
    """How one entry went. One that was struck has no lines."""

    logged: list[Logged]
    turn: int  # the number of the turn in which it began
    player: int  # whose turn that was
    lives: tuple[int, ...]  # everyone's, after it
    lines_taken: int = 0  # by the game, from its start to the end of this entry
    fits: bool = True


class EntryRefused(Exception):
    def __init__(self, place: int, refusal: Refusal) -> None:
        super().__init__(refusal.code)
        self.place = place  # of the line within its entry, from 0
        self.refusal = refusal


class Replay:
    """The game that some entries lead to, and a step for each of them."""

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
                    self.game.go_back_to(before)
                raise EntryRefused(place, refusal) from None
        return self._log(logged, turn.number, turn.player.seat, fits=True)

    def add_stored(self, entry: Entry) -> Step:
        """Take as much as still fits of an entry that was accepted once, and mark the rest."""
        turn, fits = self.game.table.turn, True
        logged: list[Logged] = []
        for line in entry:
            fitted = self._fit(line)
            fits = fits and fitted.misfit is None
            if not fitted.taken and (resync := turn_correction_for(self.game, line)):
                happenings = self.game.enter(resync)
                logged.append(Logged(resync, happenings, fitted.misfit, awaited=fitted.awaited))
                turn, fitted = self.game.table.turn, self._fit(line)
            logged.append(fitted)
        return self._log(logged, turn.number, turn.player.seat, fits=fits)

    def logged(self) -> Iterator[Logged]:
        for step in self.steps:
            yield from step.logged

    def lines_before(self, index: int) -> int:
        """How many lines the game had taken when it came to an entry."""
        return self.steps[index - 1].lines_taken if index else 0

    def game_at(self, index: int) -> Game:
        """A new game, as this one was when it came to an entry."""
        return self.game.after(self.lines_before(index))

    def rewound(self, entries: int) -> Self:
        """A new replay of fewer than so many entries, to which the rest can be added again.

        It stops before the last that the game took, whose account a later line may have cut short.
        """
        taken = self.lines_before(entries)
        while entries and self.lines_before(entries) == taken:
            entries -= 1
        earlier = copy(self)
        earlier.game, earlier.steps = self.game_at(entries), self.steps[:entries]
        return earlier

    def _fit(self, line: Line) -> Logged:
        try:
            return Logged(line, self.game.enter(line))
        except Refusal as refusal:
            refusal.__traceback__ = None  # it is kept, and its frames needn't be
            if isinstance(refusal, Waivable) and isinstance(line, Move) and not line.allowed:
                waived = self._fit(replace(line, allowed=True))
                return waived._replace(misfit=refusal, line=waived.line if waived.taken else line)
            return Logged(line, [], refusal, taken=False, awaited=answer_awaited(self.game, line))

    def _log(self, logged: list[Logged], turn: int, player: int, *, fits: bool) -> Step:
        lives = tuple(one.life for one in self.game.table.players)
        self.steps.append(Step(logged, turn, player, lives, len(self.game.lines), fits))
        return self.steps[-1]
