"""A dispute: a position that is taken as given, and the moves that are asked about."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum

from referee.catalog.sets import SET_OF, SETS, Role, role_mixes, sets_in_play
from referee.engine.game import Game
from referee.engine.lines import (
    Line,
    Move,
    SetCards,
    SetCharacter,
    SetEvent,
    SetHand,
    SetLife,
    SetOut,
    SetPosition,
    SetTurn,
)
from referee.engine.seating import ruleset_for
from referee.engine.sets import options_in_order
from referee.engine.setup import Seat, Setup
from referee.engine.verdicts import Refusal
from referee.explain.sentences import sentence
from referee.history.replay import Entry, Replay
from referee.screen.panels.panel import Elsewhere

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
EVERYTHING = ruleset_for(tuple(SETS))
PLAYER_COUNTS = tuple(EVERYTHING.role_mixes)
USUAL_COUNT = 5


class Topic(StrEnum):
    """What is asked. The two commonest questions have short ways of their own."""

    PLAY = "play"
    REACH = "reach"
    WINNER = "winner"


@dataclass(frozen=True)
class Dispute(Elsewhere):
    setup: Setup
    given: Entry = ()
    asked: Entry = ()  # the verdict is on the last, or on the first that is refused
    topic: Topic = Topic.PLAY

    @classmethod
    def new(cls, players: int = USUAL_COUNT, topic: Topic = Topic.PLAY) -> "Dispute":
        mix = EVERYTHING.role_mixes[players]
        roles = [role for role, count in mix.items() for _ in range(count)]
        face_up = topic is Topic.WINNER or Role.SHERIFF not in roles
        seats = tuple(
            Seat(name, role=role if face_up or role is Role.SHERIFF else None)
            for name, role in zip(NAMES, roles, strict=False)
        )
        sets = sets_in_play(id for id in SETS if players in role_mixes([id]))
        return cls(Setup(seats, sets, counted=False), (SetTurn(0),), topic=topic)

    def position(self) -> Game:
        """The game before anything is asked. What no longer fits is passed over."""
        return Replay(self.setup, [self.given]).game

    def asking(self, move: Move) -> "Dispute":
        """Go on with a move, in place of one that was refused."""
        game, legal = self.position(), 0
        with suppress(Refusal):
            for line in self.asked:
                game.enter(line)
                legal += 1
        return replace(self, setup=self._holding([move]), asked=(*self.asked[:legal], move))

    def corrected(self, corrections: Entry) -> "Dispute":
        """Change the position. What was asked is asked again, unless the turn has changed."""
        played, laid_out = _split_after_last_move(self.given)
        for line in corrections:
            laid_out = [old for old in laid_out if not _supersedes(line, old)] + [line]
        if not played:
            laid_out.sort(key=_order_of_laying_out)
        new_turn = any(isinstance(line, SetTurn) for line in corrections)
        asked = () if new_turn else self.asked
        return Dispute(self._holding(corrections), (*played, *laid_out), asked, self.topic)

    def taken_back(self) -> "Dispute":
        """As it was before the last question."""
        return replace(self, asked=self.asked[:-1])

    def unasked(self) -> "Dispute":
        return replace(self, asked=())

    def with_players(self, players: int) -> "Dispute":
        """Another size of table, keeping what was laid out on the seats that remain."""
        kept = [
            line
            for line in self.given
            if isinstance(line, SetEvent)
            or (isinstance(line, SetCards | SetCharacter) and line.player < players)
        ]
        fresh = Dispute.new(players, self.topic).corrected(tuple(kept))
        return replace(fresh, setup=replace(fresh.setup, options=self.setup.options))

    def with_roles_swapped(self, one: int, other: int) -> "Dispute":
        seats = list(self.setup.seats)
        roles = seats[other].role, seats[one].role
        for seat, role in zip((one, other), roles, strict=True):
            seats[seat] = seats[seat]._replace(role=role)
        given = tuple(_with_roles_swapped(line, one, other) for line in self.given)
        return replace(self, setup=replace(self.setup, seats=tuple(seats)), given=given)

    def with_options(self, options: Iterable[str]) -> "Dispute":
        return replace(self, setup=replace(self.setup, options=options_in_order(options)))

    def _holding(self, lines: Iterable[Line]) -> Setup:
        """The header, with every set that these lines draw on."""
        named = (id for line in lines for id in sentence(line, self.setup.names).terms())
        drawn_on = (SET_OF[id] for id in named if id in SET_OF)
        return replace(self.setup, sets=sets_in_play([*self.setup.sets, *drawn_on]))


def _with_roles_swapped(line: Line, one: int, other: int) -> Line:
    if not isinstance(line, SetPosition):
        return line
    by_seat = {player.seat: player for player in line.position.players}
    for seat, source in ((one, by_seat[other]), (other, by_seat[one])):
        player = by_seat[seat]._replace(role=source.role, role_shown=source.role_shown)
        star = (source.role is Role.SHERIFF) - (by_seat[seat].role is Role.SHERIFF)
        by_seat[seat] = player._replace(life=player.life and max(1, player.life + star))
    return SetPosition(line.position._replace(players=tuple(by_seat.values())))


def _split_after_last_move(lines: Entry) -> tuple[Entry, list[Line]]:
    end = max(
        (place + 1 for place, line in enumerate(lines) if isinstance(line, Move | SetPosition)),
        default=0,
    )
    return lines[:end], list(lines[end:])


def _order_of_laying_out(line: Line) -> tuple[bool, bool]:
    """A new character would shift the bullets, and a turn's start must find everything in place."""
    return not isinstance(line, SetCharacter), isinstance(line, SetTurn)


def _supersedes(new: Line, old: Line) -> bool:
    """Whether a correction leaves nothing of an earlier one, which the link can then do without."""
    if isinstance(new, SetLife | SetOut) and isinstance(old, SetLife | SetOut):
        return new.player == old.player
    if isinstance(new, SetCards | SetHand) and isinstance(old, SetCards | SetHand):
        return type(new) is type(old) and new.player == old.player
    return isinstance(new, SetEvent | SetTurn) and type(new) is type(old)
