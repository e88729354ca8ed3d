"""The page that backs a legal line. A refusal and an idle line carry their own."""

from referee.catalog.citations import cite
from referee.engine.game import Game
from referee.engine.hooks.listeners import abilities
from referee.engine.hooks.permissions import Usable
from referee.engine.lines import ABILITY, CardMove, Line, Move, Plays, RevealsEvent
from referee.engine.rules.chances import Chance

_LEGAL = "legal"


def legal_page(game: Game, line: Line) -> str | None:
    """Ask before the line is entered. None for a correction, which no rule speaks of."""
    if not isinstance(line, Move):
        return None
    if any(chance.claims(line) for chance in game.lapsed):
        game = game.fork(upcoming=line)
    page = cite(_LEGAL, game.context(line))
    return page if page != _LEGAL else _subject(game, line) or "turn"


def _subject(game: Game, move: Move) -> str | None:
    """The card, ability or event that a move is about."""
    table, question = game.table, game.question
    if isinstance(move, RevealsEvent):
        return move.event
    if isinstance(move, CardMove) and not isinstance(question, Chance):
        if move.thing.id != ABILITY:
            return (
                move.standing_for if isinstance(move, Plays) and move.standing_for else move.thing
            ).id
        return next((one.id for one in abilities(table, table.players[move.player], Usable)), None)
    if question and question.source and not question.lapses_for(move):
        return question.source.id
    return move.thing.id if isinstance(move, CardMove) and move.thing.id != ABILITY else None
