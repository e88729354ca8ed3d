"""A game: lines go in, and the table and the open question follow."""

from collections.abc import Iterable
from typing import Any

from referee.engine.action import perform
from referee.engine.context import context_of
from referee.engine.lines import (
    Correction,
    Line,
    Loses,
    Move,
    RevealsRole,
    SetLife,
    SetTurn,
    Uses,
)
from referee.engine.question import AnyQuestion, Flow
from referee.engine.rules.corrections import correct
from referee.engine.rules.damage import rescue
from referee.engine.rules.legality import read_interruption
from referee.engine.rules.lookup import check_alive
from referee.engine.rules.turns import play_turns
from referee.engine.seating import seat_players
from referee.engine.setup import Setup
from referee.engine.state.player import Player
from referee.engine.state.roles import check_role, show_role
from referee.engine.state.table import Table
from referee.engine.verdicts import Happening, Refusal
from referee.phrase import say


class Game:
    """Generators can't be copied, so to try something out or to go back, replay into a new game."""

    table: Table
    question: AnyQuestion | None  # None when the game is over

    def __init__(self, setup: Setup, lines: Iterable[Line] = ()) -> None:
        self.setup = setup
        self._replay(lines)

    def _replay(self, lines: Iterable[Line]) -> None:
        self.table = seat_players(self.setup)
        self.lines: list[Line] = []
        self._start(play_turns(self.table))
        for line in lines:
            self.enter(line)

    def enter(self, line: Line) -> list[Happening]:
        """Take a line and return what follows from it. A refused line changes nothing."""
        happenings = self.table.happenings = []
        asked = self.question
        try:
            if isinstance(line, Move):
                self._move(line)
            else:
                self._correct(line)
        except Refusal as refusal:
            refusal.context = self.context(line)
            if self.question is not asked:
                self._replay(self.lines)  # a question lapsed for nothing
            raise
        self.lines.append(line)
        return happenings

    def context(self, line: Line) -> set[str]:
        """What bears on a line now, for choosing the page that its verdict cites."""
        return context_of(self.table, self.question, line)

    def _move(self, move: Move) -> None:
        if isinstance(move, RevealsRole):
            self._reveal_role(move)
            return
        while question := self.question:
            if isinstance(move, Uses) and (act := read_interruption(question, move)):
                self._interrupt(perform(self.table, act))
                return
            if not question.lapses_for(move):
                self._advance(self._read(move, question))
                return
            # A refusal now spares a replay. What follows a lapse is asked of the same player.
            if successor := question.successor():
                self._read(move, successor)
            elif not (question.is_open_to(move) or isinstance(move, Loses)):
                self._read(move, question)
            self._advance(None)
        raise Refusal("end-of-game", say("The game is over."))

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
        if self.question and player.alive and table.contest.leader(table).alive:
            raise Refusal("table-talk", say("A role stays hidden until its player is out."))
        check_role(table, player, move.role)
        show_role(table, player, move.role)
        self._reconsider()

    def _correct(self, line: Correction) -> None:
        table = self.table
        was_dying = set(table.dying)
        correct(table, line)
        if isinstance(line, SetTurn) or self.question is None:
            table.winner, table.unjudged = None, True
            self._start(_resume(table))
        elif isinstance(line, SetLife) and table.dying.keys() - was_dying:
            self._interrupt(_settle(table, table.players[line.player]))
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
        if self.question and not self.question.stands():
            self._advance(None)

    def _advance(self, answer: Any) -> None:
        """Hand an answer to the flow, and run on to the next question."""
        while True:
            try:
                self.question = self._flow.send(answer)
            except StopIteration:
                if not self._interrupted:
                    self.question = None
                    return
                self._flow, self.question = self._interrupted.pop()
                if self.question and not self.question.stands():
                    answer = None
                    continue
            return


def _settle(table: Table, dying: Player) -> Flow[None]:
    yield from rescue(table, dying)
    table.release()


def _resume(table: Table) -> Flow[None]:
    for dying in reversed(list(table.dying)):
        yield from _settle(table, dying)
    yield from play_turns(table)
