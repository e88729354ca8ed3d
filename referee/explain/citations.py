"""The page that backs a legal line. A refusal and an idle line carry their own."""

from contextlib import suppress

from referee.catalog.citations import cite
from referee.engine.game import Game
from referee.engine.hooks.listeners import abilities
from referee.engine.hooks.permissions import Usable
from referee.engine.lines import ABILITY, CardMove, Line, Move, Plays, RevealsEvent
from referee.engine.rules.answers import CardQuestion
from referee.engine.rules.chances import Chance
from referee.engine.rules.lookup import card_played
from referee.engine.verdicts import Refusal

_LEGAL = "legal"


def legal_page(game: Game, line: Line) -> str | None:
    """Ask before the line is entered. None for a correction, which no rule speaks of."""
    if not isinstance(line, Move):
        return None
    context = game.context(line)
    if any(chance.claims(line) for chance in game.lapsed):
        game = game.fork(upcoming=line)  # the attack that a chance escapes still bears on it
        context = game.context(line) | {word for word in context if word.startswith("against:")}
    converter = _converter(game, line)
    if converter and isinstance(line, Plays) and line.standing_for:
        # Rulings on the card that is held say nothing of the card that it stands for.
        context = context - {f"card:{line.thing.id}"} | {f"card:{line.standing_for.id}"}
    page = cite(_LEGAL, context)
    return page if page != _LEGAL else converter or _subject(game, line) or "turn"


def _converter(game: Game, move: Move) -> str | None:
    """What lets one card be played as another."""
    if not (isinstance(move, Plays) and move.standing_for):
        return None
    need = game.question.need if isinstance(game.question, CardQuestion) else None
    with suppress(Refusal):
        _, effect = card_played(game.table, game.table.players[move.player], move, need)
        return effect.id if effect else None
    return None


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
