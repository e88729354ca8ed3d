"""The page that backs a legal line. A refusal and an idle line carry their own."""

from referee.catalog.citations import cite
from referee.engine.game import Game
from referee.engine.lines import ABILITY, Line, Move, Plays, RevealsEvent, Uses
from referee.engine.rules.lookup import usable_ability

_LEGAL = "legal"


def legal_page(game: Game, line: Line) -> str | None:
    """Ask before the line is entered. None for a correction, which no rule speaks of."""
    if not isinstance(line, Move):
        return None
    page = cite(_LEGAL, game.context(line))
    return page if page != _LEGAL else _subject(game, line) or "turn"


def _subject(game: Game, move: Move) -> str | None:
    """The card, ability or event that a move is about."""
    table, question = game.table, game.question
    if isinstance(move, Plays):
        return (move.standing_for or move.card).id
    if isinstance(move, RevealsEvent):
        return move.event
    if isinstance(move, Uses):
        if move.thing.id != ABILITY:
            return move.thing.id
        ability = usable_ability(table, table.players[move.player])
        return ability.id if ability else None
    if question and question.source and not question.lapses_for(move):
        return question.source.id
    return None
