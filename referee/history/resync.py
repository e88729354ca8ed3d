"""Keeping one repair from putting every later turn out of step.

Revive a player, and the turns entered since no longer come in order. They were played all the same,
so a line that can only come from its player's own turn is taken to say that the turn was theirs.
"""

from dataclasses import replace
from typing import NamedTuple

from referee.engine.action import Act, Need
from referee.engine.game import Game
from referee.engine.lines import (
    Discards,
    Draws,
    EndsTurn,
    Line,
    Move,
    Plays,
    RevealsEvent,
    SetTurn,
    Uses,
)
from referee.engine.rules.draw_phase import Draw
from referee.engine.rules.lookup import ActiveCard
from referee.engine.rules.play_phase import Play
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase


class Awaited(NamedTuple):
    """An answer without which the game can't go on."""

    player: int
    prompt: Phrase


def answer_awaited(game: Game, refused: Line) -> Awaited | None:
    """The question in a refused line's way, unless it is only whose turn it is."""
    question = game.question
    if question is None or isinstance(question, Play) or not isinstance(refused, Move):
        return None
    if question.lapses_for(refused):
        return None
    if isinstance(question, Draw) and not question.is_open_to(refused):
        return None
    return Awaited(question.player.seat, question.prompt())


def turn_correction_for(game: Game, line: Line) -> SetTurn | None:
    """The correction after which a refused line would be in turn, if that is what it lacks."""
    table, question = game.table, game.question
    if not isinstance(line, (Draws, RevealsEvent, Plays, Uses, Discards, EndsTurn)):
        return None
    player = table.players[line.player]
    if question is None or table.dying or not player.alive:
        return None
    if isinstance(line, (Draws, RevealsEvent)):
        return None if player is table.turn.player else SetTurn(player.seat, start=True)
    if isinstance(question, (Draw, Play)) and question.player is player:
        return None
    if isinstance(line, (Plays, Uses)) and not _starts_a_play(Play(table, player), line):
        return None
    return SetTurn(player.seat)


def _starts_a_play(question: Play, move: Plays | Uses) -> bool:
    try:
        act = question.read(replace(move, allowed=True))
    except Refusal:
        return False
    card = act.source if isinstance(act, Act) else None
    # A rescue is played in anyone's turn.
    return not (isinstance(card, ActiveCard) and card.meets is Need.RESCUE)
