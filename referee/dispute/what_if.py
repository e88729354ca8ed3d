"""A live game as a dispute: short enough for a link, and with no role that is still hidden.

`set` lines can't say that a BANG! was played or that a Duel is half fought. So the position is set
as it stood a little earlier and the lines since are played again, from the latest point that
gives the same game.
"""

from collections.abc import Iterator
from dataclasses import replace

from referee.dispute.model import Dispute
from referee.engine import lines
from referee.engine.game import Game
from referee.engine.lines import Line, Seen
from referee.engine.rules.draw_phase import Draw
from referee.engine.rules.events import Reveal
from referee.engine.rules.play_phase import Play
from referee.engine.rules.turns import may_take_turn
from referee.engine.setup import Seat, Setup
from referee.engine.state.table import Table
from referee.history.export import with_role
from referee.history.replay import Entry
from referee.phrase import Voice
from referee.record.state import state_of

_FURTHEST_BACK = 150  # lines: more than a round, for which a copied ability lasts


def what_if(game: Game) -> Dispute:
    wanted = [state_of(game, public=True), *unseen_state(game)]

    def likeness(dispute: Dispute) -> list[bool]:
        trial = dispute.position()
        found = [state_of(trial), *unseen_state(trial)]
        return [one == other for one, other in zip(wanted, found, strict=True)]

    tried = []
    for dispute in reversed(list(_retellings(game))):
        if all(alike := likeness(dispute)):
            return dispute
        tried.append((alike, dispute))
    return max(tried, key=lambda one: one[0])[1]


def unseen_state(game: Game) -> list[object]:
    """What bears on the next moves but isn't on the table, the weightiest first."""
    table, turn, question = game.table, game.table.turn, game.question
    if question is None:
        return [None] * 4
    limited = [effect for effect in turn.used if effect.uses_per_turn]
    waiting = [card for card in turn.put_down if card.use or card.meets]
    return [
        (Voice()(question.prompt()), turn.phase, turn.bangs, limited, waiting, turn.extra),
        [(one.borrowed, one.ghost, may_take_turn(table, one)) for one in table.players],
        None if isinstance(question, Reveal) else _public_answers(game),
        (
            [(one.seat, by and by.seat) for one, by in table.dying.items()],
            question.opponent and question.opponent.seat,
            [effect.id for effect in turn.effects],
            turn.used,  # a verdict cites its ruling by these
        ),
    ]


def _public_answers(game: Game) -> list[Line]:
    answers = game.question.answers() if game.question else []
    return [move for move in answers if not isinstance(move, lines.Dies)]


def _retellings(game: Game) -> Iterator[Dispute]:
    """The game from each point between cards, the earliest first."""
    played = tuple(with_role(line, game.table) for line in game.lines)
    start = max(0, len(played) - _FURTHEST_BACK)
    then = Game(game.setup, game.lines[:start])
    if not start:
        yield Dispute(_header(then.table, game.table), played)
    for place in range(start, len(played) + 1):
        if isinstance(then.question, Play | Draw) or place == len(played):
            position = tuple(_position(then))
            yield Dispute(_header(then.table, game.table), position + played[place:])
        for line in game.lines[place : place + 1]:
            then.enter(line)


def _header(then: Table, now: Table) -> Setup:
    seats = (
        Seat(player.name, player.character.id, later.role if later.role_shown else None)
        for player, later in zip(then.players, now.players, strict=True)
    )
    return replace(then.setup, seats=tuple(seats))


def _position(game: Game) -> Iterator[Line]:
    table = game.table
    if table.ring != table.players:
        yield lines.SetSeats(tuple(player.seat for player in table.ring))
    for player in dict.fromkeys(fall.player for fall in table.falls):
        if player.ghost or not player.alive:
            yield lines.SetOut(player.seat)
    yield from _living(table)
    if table.event:
        yield lines.SetEvent(table.event.id)
    if table.next_event:
        yield lines.SetNextEvent(table.next_event.id)
    yield lines.SetTurn(table.turn.player.seat, start=isinstance(game.question, Draw))


def _living(table: Table) -> Entry:
    found: list[Line] = []
    for player in table.living():
        if player.life != player.max_life and not player.ghost:
            found.append(lines.SetLife(player.seat, max(0, player.life)))
        if player.hand not in (None, player.max_life):
            found.append(lines.SetHand(player.seat, player.hand or 0))
        if cards := tuple(Seen(card.id) for card in player.in_play):
            found.append(lines.SetCards(player.seat, cards))
    return tuple(found)
