"""A dispute: a position that is taken as given, and the moves that are asked about."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from referee.catalog.sets import SET_OF, SETS, Role, role_mixes, sets_in_play
from referee.engine.game import Game
from referee.engine.lines import (
    Line,
    Move,
    Seen,
    SetCards,
    SetCharacter,
    SetEvent,
    SetGone,
    SetHand,
    SetLife,
    SetOut,
    SetPosition,
    SetTokens,
    SetTurn,
)
from referee.engine.rules import victory
from referee.engine.seating import ruleset_for
from referee.engine.sets import EXPANSIONS, TOKENS, options_in_order
from referee.engine.setup import ANYONE, Seat, Setup
from referee.engine.state.player import Player
from referee.explain.sentences import sentence
from referee.history.replay import Entry, Replay
from referee.screen.panels.panel import Elsewhere

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
EVERYTHING = ruleset_for(tuple(SETS))
PLAYER_COUNTS = tuple(EVERYTHING.role_mixes)
USUAL_COUNT = 5
# Each costs many times what a legal line does. The longest position that release 1.0 wrote has
# 150 lines of play and under 100 that lay out the table, so its links open whatever the rules are.
MOST_MISFITS = 250


class TooManyMisfits(Exception):
    """A position has more than MOST_MISFITS lines that the rules refuse."""


class Topic(StrEnum):
    """What is asked. The two commonest questions have short ways of their own."""

    PLAY = "play"
    REACH = "reach"
    WINNER = "winner"


@dataclass(frozen=True)
class Dispute(Elsewhere):
    """All that the dispute screen shows, and all that a link holds."""

    setup: Setup
    given: Entry = ()
    asked: Entry = ()  # the verdict is on the last, or on the first that is refused
    topic: Topic = Topic.PLAY
    real_names: bool = False  # its players are a game's, so their names are never translated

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
        """The game before anything is asked. What no longer fits is passed over, within reason."""
        replay, misfits = Replay(self.setup), 0
        passed_over: set[Line] = set()  # since the game last changed, so they would be again
        for line in self.given:
            if line in passed_over or self._raises_the_dead(replay.game, line):
                continue
            taken = len(replay.game.lines)
            misfits += not replay.add_stored((line,)).fits
            if misfits > MOST_MISFITS:
                raise TooManyMisfits
            passed_over = {*passed_over, line} if len(replay.game.lines) == taken else set()
        return replay.game

    def asking(self, *moves: Move) -> "Dispute":
        return replace(self, setup=self._holding(moves), asked=(*self.asked, *moves))

    def up_to(self, lines: int) -> "Dispute":
        """With only so many of the lines that are asked."""
        return replace(self, asked=self.asked[:lines])

    def corrected(self, corrections: Entry) -> "Dispute":
        """Change the position. What was asked is asked again, unless the turn has changed."""
        played, laid_out = _split_after_last_move(self.given)
        for line in corrections:
            laid_out = [old for old in laid_out if not _supersedes(line, old)] + [line]
        if not played:
            laid_out.sort(key=_order_of_laying_out)
        new_turn = any(isinstance(line, SetTurn) for line in corrections)
        asked = () if new_turn else self.asked
        setup = self._holding(corrections)
        return replace(self, setup=setup, given=(*played, *laid_out), asked=asked)

    def with_killer(self, victim: int, by: int | None) -> "Dispute":
        """Say who eliminated a player who was set out. The order of eliminations stays."""
        given = (
            SetGone(victim, line.role, by)
            if isinstance(line, SetOut) and line.player == victim
            else line
            for line in self.given
        )
        return replace(self, given=tuple(given))

    def with_everyone_in(self) -> "Dispute":
        kept = (line for line in self.given if not isinstance(line, SetOut | SetGone))
        return replace(self, given=tuple(kept))

    def taken_back(self) -> "Dispute":
        """As it was before the last question."""
        return replace(self, asked=self.asked[:-1])

    def unasked(self) -> "Dispute":
        return replace(self, asked=())

    def with_players(self, players: int) -> "Dispute":
        """Another size of table, keeping what was laid out on the seats that remain."""
        if players == len(self.setup.seats):
            return self
        table, fresh = self.position().table, Dispute.new(players, self.topic)
        kept = [player for player in table.players if player.seat < players]
        names = [player.name for player in kept] if self.real_names else []
        names += (name for name in NAMES if name.casefold() not in map(str.casefold, names))
        seats = (
            seat._replace(name=new) for seat, new in zip(fresh.setup.seats, names, strict=False)
        )
        sets = sets_in_play([*self.setup.sets, *fresh.setup.sets])
        setup = replace(self.setup, seats=tuple(seats), sets=sets, counted=False)
        fresh = replace(fresh, setup=setup, real_names=self.real_names)
        if (leader := victory.leader(table)) in kept:
            fresh = fresh.with_roles_swapped(0, leader.seat)
        laid_out: list[Line] = [SetEvent(event.id) for event in table.events]
        laid_out += (line for player in kept for line in _laying_out(player))
        if table.turn.player in kept:
            laid_out.append(SetTurn(table.turn.player.seat))
        return fresh.corrected(tuple(laid_out))

    def with_roles_swapped(self, one: int, other: int) -> "Dispute":
        seats = list(self.setup.seats)
        roles = seats[other].role, seats[one].role
        for seat, role in zip((one, other), roles, strict=True):
            seats[seat] = seats[seat]._replace(role=role)
        given = tuple(_with_roles_swapped(line, one, other) for line in self.given)
        return replace(self, setup=replace(self.setup, seats=tuple(seats)), given=given)

    def with_options(self, options: Iterable[str]) -> "Dispute":
        return replace(self, setup=replace(self.setup, options=options_in_order(options)))

    def with_sets(self, sets: Iterable[str]) -> "Dispute":
        return replace(self, setup=replace(self.setup, sets=sets_in_play(sets)))

    def sets_named(self) -> set[str]:
        """The sets that it can't do without, since it names their things."""
        if any(isinstance(line, SetPosition) for line in self.given):
            return set(self.setup.sets)
        seated = {SET_OF[seat.character] for seat in self.setup.seats if seat.character in SET_OF}
        counted = {
            id
            for line in self.given
            for id, expansion in EXPANSIONS.items()
            if isinstance(line, SetTokens) and TOKENS[line.kind] in expansion.tokens
        }
        return seated | counted | self._sets_of((*self.given, *self.asked))

    def _holding(self, lines: Iterable[Line]) -> Setup:
        """The header, with every set that these lines draw on."""
        return self.with_sets([*self.setup.sets, *self._sets_of(lines)]).setup

    def _sets_of(self, lines: Iterable[Line]) -> set[str]:
        named = (id for line in set(lines) for id in sentence(line, self.setup.names).terms())
        return {SET_OF[id] for id in named if id in SET_OF}

    def _raises_the_dead(self, game: Game, line: Line) -> bool:
        """Whether a line would bring a player back for a turn, where that can't have been meant.

        A new dispute gives the turn to the leader. If the leader is then put out, an event such as
        Ghost Town must not undo that.
        """
        if not isinstance(line, SetTurn) or game.table.players[line.player].alive:
            return False
        ended = game.question is None and victory.leader(game.table).seat == line.player
        return ended or self.topic is Topic.WINNER


def _laying_out(player: Player) -> Iterator[Line]:
    """The lines that give a fresh seat this player's character, wounds and cards."""
    if player.character.id != ANYONE:
        yield SetCharacter(player.seat, player.character.id)
    if 0 < player.life < player.max_life:
        yield SetLife(player.seat, player.life)
    if player.in_play:
        yield SetCards(player.seat, tuple(Seen(card.id) for card in player.in_play))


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


def _order_of_laying_out(line: Line) -> tuple[bool, bool, bool]:
    """A character shifts the life, tokens lie on cards, and a turn must find all else in place."""
    return (
        not isinstance(line, SetCharacter),
        isinstance(line, SetTurn),
        isinstance(line, SetTokens),
    )


def _supersedes(new: Line, old: Line) -> bool:
    """Whether a correction leaves nothing of an earlier one, which the link can then do without."""
    if isinstance(new, SetLife | SetOut | SetGone) and isinstance(old, SetLife | SetOut | SetGone):
        return new.player == old.player
    if isinstance(new, SetCards | SetHand) and isinstance(old, SetCards | SetHand):
        return type(new) is type(old) and new.player == old.player
    if isinstance(new, SetTokens) and isinstance(old, SetTokens):
        return (new.player, new.kind, new.card) == (old.player, old.kind, old.card)
    if isinstance(new, SetEvent) and isinstance(old, SetEvent):
        decks = {EVERYTHING.events[id].deck for id in (new.event, old.event) if id}
        return new.event is None or (old.event is not None and len(decks) == 1)
    return isinstance(new, SetTurn) and isinstance(old, SetTurn)
