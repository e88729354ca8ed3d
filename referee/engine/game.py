"""A game: lines go in, and the table and the open question follow."""

from collections.abc import Iterable, Sequence
from typing import Any

from referee.engine.citing import context_of
from referee.engine.hooks.listeners import table_wide
from referee.engine.hooks.permissions import Interrupts, OpensRoles
from referee.engine.lines import (
    Correction,
    Line,
    Loses,
    Move,
    RevealsRole,
    SetEvent,
    SetPosition,
    SetTurn,
    Uses,
)
from referee.engine.position import Position
from referee.engine.question import AnyQuestion, Flow
from referee.engine.rules.acts import perform
from referee.engine.rules.choices import ShowRole
from referee.engine.rules.corrections import correct
from referee.engine.rules.damage import rescue
from referee.engine.rules.events import Reveal
from referee.engine.rules.legality import read_interruption
from referee.engine.rules.lookup import check_alive
from referee.engine.rules.positions import lay_out, position_of
from referee.engine.rules.turns import play_turns
from referee.engine.rules.victory import leader
from referee.engine.rules.waiting import release
from referee.engine.seating import seat_players
from referee.engine.setup import Setup
from referee.engine.state.player import Player
from referee.engine.state.roles import check_role, show_role
from referee.engine.state.table import Table
from referee.engine.verdicts import Happening, Refusal
from referee.phrase import say

_LINES_BETWEEN_MILESTONES = 100


class Game:
    """Runs the rules' flows, and feeds them lines.

    Generators can't be copied or turned back. So a game remembers when it was last between two
    cards, and goes back by laying out that position and entering the few lines since. Milestones,
    positions kept every so many lines, make going far back as cheap.
    """

    question: AnyQuestion | None  # None when the game is over
    lapsed: list[AnyQuestion]  # the chances that the last line gave, which the next may take up

    def __init__(self, setup: Setup, lines: Iterable[Line] = ()) -> None:
        self.setup = setup
        self.table = seat_players(setup)
        self.lines: list[Line] = []
        self.revision = 0  # rises whenever the table or the question may have changed
        self._saved: tuple[int, Position] | None = None  # with the number of lines before it
        self._milestones: list[tuple[int, Position]] = []
        self._rested = 0  # the number of lines when it was last between cards
        self._run(list(lines))

    def enter(self, line: Line) -> list[Happening]:
        """Take a line and return what follows from it. A refused line changes nothing.

        A line that takes up a chance cuts short the list that was returned for the line before.
        """
        earlier = self.table.happenings
        reopens = bool(self.lapsed) and any(one.reopens_for(line) for one in self.lapsed)
        if reopens:
            self._rewind(line)
        until_then, asked = self.table.happenings, self.question
        try:
            self._take(line, None)
        except Refusal:
            if reopens or self.question is not asked:
                self._rewind(None)  # a question lapsed, or was opened again, for nothing
            self.table.happenings = earlier
            raise
        if reopens:
            earlier[:] = until_then
        return self.table.happenings

    def context(self, line: Line) -> set[str]:
        """What bears on a line now, for choosing the page that its verdict cites."""
        return context_of(self.table, self.question, line)

    def snapshot(self) -> tuple[Line, ...]:
        """Lines that give this same game: its last position between cards, and those since."""
        return (SetPosition(self._last_position()), *self.lines[self._rested :])

    def fork(self, lines: Sequence[Line] = (), upcoming: Line | None = None) -> "Game":
        """Another game like this one, with more lines. It stops at a chance for `upcoming`."""
        other = Game(self.setup)
        other.lines = self.lines[: self._rested]
        other._milestones = list(self._milestones)
        other._saved, other._rested = (self._rested, self._last_position()), self._rested
        lay_out(other.table, other._saved[1])
        other._run([*self.lines[self._rested :], *lines], upcoming)
        return other

    def after(self, count: int) -> "Game":
        """Another game, as this one was after its first so many lines."""
        other = Game(self.setup)
        other.lines, other._milestones = self.lines[:count], self._milestones
        other._saved = self._saved
        other.go_back_to(count)
        return other

    def go_back_to(self, kept: int) -> None:
        """Go back to how it was after its first so many lines."""
        self._milestones = [one for one in self._milestones if one[0] <= kept]
        if kept < (self._saved[0] if self._saved else 0):
            self._saved = self._milestones[-1] if self._milestones else None
        since = self.lines[self._saved[0] if self._saved else 0 : kept]
        del self.lines[kept - len(since) :]
        self._rested = len(self.lines)
        self._flow.close()
        lay_out(self.table, self._start_position())
        self._run(since)

    # Going back.

    def _start_position(self) -> Position:
        return self._saved[1] if self._saved else position_of(seat_players(self.setup))

    def _last_position(self) -> Position:
        if self._saved is None or self._saved[0] != self._rested:
            self._saved = self._rested, position_of(self._table_at_rest())
        return self._saved[1]

    def _table_at_rest(self) -> Table:
        if self._rested == len(self.lines) and self._is_at_rest():
            return self.table
        if self._saved is None and not self._rested:
            return seat_players(self.setup)
        trial, start = Game(self.setup), self._saved[0] if self._saved else 0
        lay_out(trial.table, self._start_position())
        trial._run(self.lines[start : self._rested])
        return trial.table

    def _is_at_rest(self) -> bool:
        question, table = self.question, self.table
        busy = self.lapsed or self._interrupted or self._moved_on or table.deferred or table.emptied
        return not busy and (question is None or question.between_cards) and not table.dying

    def _rewind(self, upcoming: Line | None) -> None:
        """Come to the present again, this time stopping at any chance that `upcoming` wants."""
        position, since = self._last_position(), self.lines[self._rested :]
        del self.lines[self._rested :]
        self._flow.close()
        lay_out(self.table, position)
        self._run(since, upcoming)

    def _run(self, lines: Sequence[Line], upcoming: Line | None = None) -> None:
        """Start from the table as it stands. Each line's successor is known, so none goes back."""
        self.revision += 1
        following = [*lines, upcoming]
        self.lapsed, self._upcoming, self._moved_on = [], following[0], False
        self.table.happenings = []
        self._start(play_turns(self.table))
        for line, after in zip(lines, following[1:], strict=True):
            self._take(line, after)

    # One line.

    def _take(self, line: Line, upcoming: Line | None) -> None:
        self.revision += 1
        self.table.happenings = []
        lapsed, self.lapsed, self._upcoming = self.lapsed, [], upcoming
        try:
            if isinstance(line, Move):
                self._move(line)
            else:
                self._correct(line)
        except Refusal as refusal:
            self.lapsed = lapsed
            refusal.context = refusal.context or self.context(line)
            raise
        self.lines.append(line)
        self._moved_on = False
        if self._is_at_rest():
            self._rested = len(self.lines)
            passed = self._milestones[-1][0] if self._milestones else 0
            if self._rested >= passed + _LINES_BETWEEN_MILESTONES:
                self._saved = self._rested, position_of(self.table)
                self._milestones.append(self._saved)

    def _move(self, move: Move) -> None:
        if isinstance(move, RevealsRole) and not isinstance(self.question, ShowRole):
            self._reveal_role(move)
            return
        upcoming, claimed = self._upcoming, None
        while question := self.question:
            if flow := self._interruption(question, move):
                self._interrupt(flow)
                return
            if not question.lapses_for(move):
                try:
                    answer = self._read(move, question)
                except Refusal as refusal:
                    # It may yet suit a later question. If not, this is the reason to give.
                    refusal.context = self.context(move)
                    claimed = claimed or refusal
                    if not question.optional:
                        raise claimed from None
                else:
                    self._advance(answer)
                    return
            self._upcoming, self._moved_on = move, True
            self._advance(None)
            self._upcoming, self.lapsed = upcoming, []
        raise claimed or Refusal("end-of-game", say("The game is over."))

    def _interruption(self, question: AnyQuestion, move: Move) -> Flow[None] | None:
        """What the move does, if it is one that may come before any line."""
        if isinstance(move, Uses) and (act := read_interruption(question, move)):
            return perform(self.table, act)
        if isinstance(move, Loses):
            for effect in table_wide(self.table, Interrupts):
                if flow := effect.interruption(self.table, move):
                    return flow
        return None

    def _read(self, move: Move, question: AnyQuestion) -> Any:
        if question.is_open_to(move):
            return question.read(move)
        player = check_alive(self.table.players[move.player])
        phrase = say(
            "It is not for {player} to act. {prompt}", player=player, prompt=question.prompt()
        )
        mid_card = player is self.table.turn.player
        raise Refusal("one-effect-at-a-time" if mid_card else "out-of-turn", phrase)

    def _reveal_role(self, move: RevealsRole) -> None:
        table, player = self.table, self.table.players[move.player]
        opened = any(one.roles_may_be_shown(table) for one in table_wide(table, OpensRoles))
        if self.question and player.alive and leader(table).alive and not opened:
            raise Refusal("table-talk", say("A role stays hidden until its player is out."))
        check_role(table, player, move.role)
        show_role(table, player, move.role)
        self._reconsider()

    def _correct(self, line: Correction) -> None:
        table, question = self.table, self.question
        was_dying, turn = set(table.dying), table.turn
        correct(table, line)
        if isinstance(line, SetEvent) and line.revealed and isinstance(question, Reveal):
            question.settled = True
        if isinstance(line, SetTurn) or table.turn is not turn or question is None:
            table.winner, table.unjudged = None, True
            self._flow.close()
            self._start(_resume(table))
        elif newly := table.dying.keys() - was_dying:
            self._interrupt(_settle(table, newly.pop()))
        else:
            self._reconsider()

    # The stack of flows: the game's own at the bottom, and any that interrupt it above.

    def _start(self, flow: Flow[None]) -> None:
        self._flow = flow
        self._interrupted: list[tuple[Flow[None], AnyQuestion | None]] = []
        self._advance(None)

    def _interrupt(self, flow: Flow[None]) -> None:
        self._interrupted.append((self._flow, self.question))
        self._flow = flow
        self._advance(None)

    def _reconsider(self) -> None:
        if self.question and not (self.question.stands() and self._stops_at(self.question)):
            self._advance(None)

    def _advance(self, answer: Any) -> None:
        """Hand an answer to the flow, and run on to the next question that the game stops at."""
        while True:
            try:
                self.question = question = self._flow.send(answer)
            except StopIteration:
                if not self._interrupted:
                    self.question = None
                    return
                self._flow, self.question = self._interrupted.pop()
                if self.question is None or (
                    self.question.stands() and self._stops_at(self.question)
                ):
                    return
            else:
                if not question.optional or self._stops_at(question):
                    return
            answer = None

    def _stops_at(self, question: AnyQuestion) -> bool:
        """If not, it is noted as lapsed."""
        if question.waits() or (self._upcoming and question.reopens_for(self._upcoming)):
            return True
        self.lapsed.append(question)
        return False


def _settle(table: Table, dying: Player) -> Flow[None]:
    yield from rescue(table, dying)
    yield from release(table)


def _resume(table: Table) -> Flow[None]:
    for dying in reversed(list(table.dying)):
        yield from _settle(table, dying)
    yield from play_turns(table)
