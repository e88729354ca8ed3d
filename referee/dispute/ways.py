"""The ways in which a card or an ability could be played now.

People name the card that they hold. It may be played as itself or as another card, used from the
table, flipped for, added to another play, or played only once a hit has been taken.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from referee.engine.action import Act
from referee.engine.game import Game
from referee.engine.hooks.figures import CardsFlipped
from referee.engine.hooks.listeners import abilities
from referee.engine.hooks.permissions import Boosts
from referee.engine.lines import (
    ABILITY,
    CardMove,
    Chooses,
    Discards,
    Draws,
    Flips,
    Move,
    Passes,
    Removes,
    Seen,
    Sells,
    TakesHit,
    Uses,
)
from referee.engine.parameters import Pick
from referee.engine.question import AnyQuestion
from referee.engine.rules.answers import ActQuestion
from referee.engine.rules.chances import Chance
from referee.engine.rules.damage import Dying
from referee.engine.rules.draw_phase import Draw, way_of_drawing
from referee.engine.rules.flips import Flip
from referee.engine.rules.legality import read_interruption, variations
from referee.engine.rules.play_phase import Play
from referee.engine.rules.shots import Defence
from referee.engine.state.pieces import Character, Effect
from referee.engine.verdicts import Refusal


class Way(NamedTuple):
    """One way to play something, and the question that would take it."""

    question: AnyQuestion
    move: Move  # with no target yet; for a flip, with any one of its results
    legal: bool  # on some target
    act: Act | None = None  # where it is a play or a use
    first: tuple[Move, ...] = ()  # the hit that must be taken before it


def ways_to_play(game: Game, seat: int, id: str) -> list[Way]:
    """For a card's id, or ABILITY. Ways that something forbids are listed too."""
    ways = [way for one in _questions(game, seat, id) for way in _ways_in(one, seat, id)]
    question = game.question
    if question is None or any(way.legal for way in ways):
        return ways
    hit = TakesHit(question.player.seat)
    return ways + _ways_after_the_hit(game, hit, seat, id) if question.accepts(hit) else ways


def legal_variations(question: AnyQuestion, move: Move) -> list[Pick]:
    """A whole move with each optional thing that may be added to it."""
    if isinstance(question, Draw) and question.lapses_for(move):
        question = Play(question.table, question.player)
    if isinstance(move, CardMove) and isinstance(question, ActQuestion):
        with suppress(Refusal):
            picks = variations(question.table, question.draft(move))
            return [
                one for one in picks if question.is_open_to(move) and question.accepts(one.move)
            ]
    return []


def flips_open(question: AnyQuestion) -> list[Effect]:
    """What the question's player may flip for."""
    if isinstance(question, Defence):
        return [*question.untried()]
    flip = question.flip_due() if isinstance(question, Dying) else question
    return [flip.source] if isinstance(flip, Flip) else []


def _ways_after_the_hit(game: Game, hit: TakesHit, seat: int, id: str) -> list[Way]:
    """Only what answers the wound counts: not what could be played once the attack is over."""
    wounded = game.fork([hit])
    questions: list[AnyQuestion] = [*_chances(wounded, seat, id)]
    if isinstance(wounded.question, Dying) and wounded.question.player.seat == seat:
        questions.append(wounded.question)
    return [way._replace(first=(hit,)) for one in questions for way in _ways_in(one, seat, id)]


def _questions(game: Game, seat: int, id: str) -> Iterator[AnyQuestion]:
    """Those that the next line could answer: a chance, the open one, and any that it lapses to."""
    yield from _chances(game, seat, id)
    question = game.question
    if question is None:
        return
    yield question
    if isinstance(question, Draw):
        yield from [Play(game.table, question.player)] if question.optional else []
    elif question.optional and question.accepts(passes := Passes(question.player.seat)):
        yield from _questions(game.fork([passes]), seat, id)


def _chances(game: Game, seat: int, id: str) -> Iterator[Chance]:
    wanted = (
        one.bare_move
        for one in game.lapsed
        if isinstance(one, Chance) and one.player.seat == seat and one.bare_move.thing.id == id
    )
    for move in dict.fromkeys(wanted):
        if isinstance(chance := game.fork(upcoming=move).question, Chance):
            yield chance


def _ways_in(question: AnyQuestion, seat: int, id: str) -> Iterator[Way]:
    table, player = question.table, question.table.players[seat]
    if id == ABILITY:
        with suppress(Refusal):
            if act := read_interruption(question, Uses(seat, Seen(ABILITY))):
                yield Way(question, act.move, True, act)
    if question.player is not player:
        return
    if isinstance(question, ActQuestion):
        for act in _acts(question, id):
            yield Way(question, act.move, question.is_possible(act), act)
    flips = flips_open(question)
    lucky = id == ABILITY and bool(abilities(table, player, CardsFlipped))
    if any(lucky or _is_named(source, id) for source in flips):
        results = [move for move in question.candidates() if isinstance(move, Flips)]
        yield from (Way(question, move, True) for move in results if question.accepts(move))
    if not isinstance(question, Play):
        plain = (move for move in question.candidates() if _plain_answer_names(question, move, id))
        yield from (Way(question, move, True) for move in plain if question.accepts(move))


def _acts(question: ActQuestion[Any], id: str) -> list[Act]:
    acts = [act for act in question.openings() if not isinstance(act.move, Sells | Removes)]
    if id == ABILITY:
        own = [act for act in acts if isinstance(act.source, Character)]
        return own or [act for act in acts if isinstance(act.converter, Character)]
    own = [act for act in acts if act.move.thing.id == id]
    if isinstance(question.table.ruleset.cards.get(id), Boosts):
        boosted = (replace(act, move=replace(act.move, along=(Seen(id),))) for act in acts)
        own += filter(question.is_possible, boosted)
    return own


def _is_named(source: Effect | None, id: str) -> bool:
    return isinstance(source, Character) if id == ABILITY else bool(source and source.id == id)


def _plain_answer_names(question: AnyQuestion, move: Move, id: str) -> bool:
    """Whether an answer that is no play gives up this card, or is this ability at work."""
    match move:
        case Draws():
            by_event = way_of_drawing(question.table, question.player).replaces_others
            return id == ABILITY and isinstance(question, Draw) and not (move.is_plain or by_event)
        case Chooses(thing=Seen(chosen)):
            return chosen == id or (id == ABILITY and _is_named(question.source, id))
        case Discards(cards=cards):
            return Seen(id) in cards
    return False
