"""Reminders of what bears on a question. With hands unseen, to remind is all that can be done."""

from referee.engine.hooks.listeners import bearing_on
from referee.engine.hooks.permissions import Hints
from referee.engine.question import AnyQuestion
from referee.engine.rules.draw_phase import CARDS_DRAWN, Draw, cards_due, way_of_drawing
from referee.engine.rules.play_phase import Play, hand_limit
from referee.engine.rules.shots import Defence
from referee.engine.state.pieces import Card, Character, Event
from referee.engine.state.player import Player
from referee.explain.odds import odds_hint
from referee.phrase import Phrase, say, say_n


def hints(*questions: AnyQuestion | None) -> list[Phrase]:
    found: list[Phrase] = []
    for question in filter(None, questions):
        found += [hint for hint in _from_effects(question) + _own(question) if hint not in found]
        found += filter(None, [odds_hint(question)])
    return found


def _from_effects(question: AnyQuestion) -> list[Phrase]:
    table = question.table
    return [
        say("{source}: {hint}.", source=_held(holder, effect), hint=hint)
        for holder in filter(None, (question.player, question.opponent))
        for effect in _bearing_on(question, holder)
        if (hint := effect.hint(table, holder, question))
    ]


def _held(holder: Player, effect: object) -> object:
    """A card or an ability with whose it is, since a hint may stand under another's move."""
    if isinstance(effect, Card | Character):
        return say("{owner} ({card})", owner=holder, card=effect)
    return effect


def _draw_is_replaced(question: AnyQuestion) -> bool:
    drawing = way_of_drawing(question.table, question.player)
    return isinstance(question, Draw) and drawing.replaces_others


def _bearing_on(question: AnyQuestion, holder: Player) -> list[Hints]:
    effects, replaced = bearing_on(question.table, holder, Hints), _draw_is_replaced(question)
    return [effect for effect in effects if isinstance(effect, Event) or not replaced]


def _own(question: AnyQuestion) -> list[Phrase]:
    table, player = question.table, question.player
    if isinstance(question, Defence):
        return [
            say(
                "{source}: a “draw!” of {suit} is a miss.",
                source=_held(player, effect),
                suit=effect.wanted,
            )
            for effect in question.untried()
        ]
    if player.hand is not None or _draw_is_replaced(question):
        return []
    if isinstance(question, Draw) and (count := cards_due(table, player)) != CARDS_DRAWN:
        return [
            say_n("{player} draws {n} card.", "{player} draws {n} cards.", count, player=player)
        ]
    if isinstance(question, Play):
        limit = hand_limit(table, player)
        return [
            say_n(
                "{player} may keep {n} card.", "{player} may keep {n} cards.", limit, player=player
            )
        ]
    return []
