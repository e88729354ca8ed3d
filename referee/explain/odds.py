"""The chances of a "draw!", from a whole shuffled deck: the referee sees no hands and no piles."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from math import comb
from typing import NamedTuple

from referee.catalog.sets import Role
from referee.engine.game import Game
from referee.engine.lines import Line, Plays, Seen, SetCards, SetEvent, SetTurn
from referee.engine.question import AnyQuestion
from referee.engine.rules.flips import Flip, Wanted, cards_flipped
from referee.engine.rules.shots import Defence
from referee.engine.seating import ruleset_for
from referee.engine.setup import ANYONE, Seat, Setup
from referee.phrase import Phrase, Term, say, say_n

_LUCKY, _JOURDONNAIS, _SLAB = "lucky-duke", "jourdonnais", "slab-the-killer"
_SHOOTER, _HOLDER = 0, 1


class Odds(NamedTuple):
    who: Phrase
    chance: Fraction | None  # None where no check is made


def chance_of_luck(question: AnyQuestion, needed: int | None = None) -> Fraction | None:
    """That so many of the open checks go well: by default, enough to settle the question."""
    table, checks = question.table, _open_checks(question)
    if not checks:
        return None
    needed = needed or (question.needed if isinstance(question, Defence) else 1)
    faces, flipped = table.ruleset.faces, cards_flipped(table, question.player)
    # Every flip against a shot asks for the same suit.
    good = sum(checks[0].is_good(table, face) for face in faces)
    return _at_least(needed, len(checks), flipped, good, len(faces))


def odds_hint(question: AnyQuestion) -> Phrase | None:
    wanted = question.needed if isinstance(question, Defence) else 1
    within_reach = min(wanted, len(_open_checks(question)))
    chance = chance_of_luck(question, within_reach)
    if chance is None:
        return None
    if not isinstance(question, Flip):
        return say_n(
            "Chance of {n} miss that way: {percent}%.",
            "Chance of {n} misses that way: {percent}%.",
            within_reach,
            percent=_percent(chance),
        )
    good = question.wanted.match_is_good
    result, percent = question.describe(good=good), _percent(chance if good else 1 - chance)
    return say("{result}: a {percent}% chance.", result=result, percent=percent)


def odds_tables(
    sets: tuple[str, ...], event: str | None, *, simplified: bool = False
) -> Iterator[tuple[Phrase, list[Odds]]]:
    """Each outcome with its chances, read off the question that the engine asks there."""

    def asked(card: str | None, holder: str, shooter: str = ANYONE) -> Fraction | None:
        setup = _four_seats(sets, simplified, shooter, holder)
        lines: list[Line] = [SetEvent(event), SetCards(_HOLDER, (Seen(card),) if card else ())]
        if card in (jail.id, dynamite.id):
            lines.append(SetTurn(_HOLDER, start=True))
        else:
            lines += [SetTurn(_SHOOTER), Plays(_SHOOTER, Seen("bang"), _HOLDER)]
        question = Game(setup, lines).question
        chance = chance_of_luck(question) if question else None
        return 1 - chance if chance is not None and card == dynamite.id else chance

    def with_and_without_luck(card: Term) -> list[Odds]:
        lucky = say("{character} with {card}", character=Term(_LUCKY), card=card)
        return [
            Odds(say("Anyone with {card}", card=card), asked(card.id, ANYONE)),
            Odds(lucky, asked(card.id, _LUCKY)),
        ]

    barrel, jail, dynamite = map(Term, ("barrel", "jail", "dynamite"))
    own = Term(_JOURDONNAIS)
    both = say("{character} with {card}", character=own, card=barrel)
    against_slab = say("{defender}, against {attacker}", defender=both, attacker=Term(_SLAB))
    yield (
        say("A shot is stopped"),
        [
            *with_and_without_luck(barrel),
            Odds(say("{character} alone", character=own), asked(None, own.id)),
            Odds(both, asked(barrel.id, own.id)),
            Odds(against_slab, asked(barrel.id, own.id, _SLAB)),
        ],
    )
    if jail.id in ruleset_for(sets, simplified=simplified).cards:
        yield say("The prisoner goes free"), with_and_without_luck(jail)
        yield say("{card} explodes", card=dynamite), with_and_without_luck(dynamite)


def _open_checks(question: AnyQuestion) -> list[Wanted]:
    if isinstance(question, Defence):
        return [one.wanted for one in question.untried()]
    return [question.wanted] if isinstance(question, Flip) else []


def _four_seats(sets: tuple[str, ...], simplified: bool, *characters: str) -> Setup:
    first, *others = (*characters, *[ANYONE] * (4 - len(characters)))
    seats = (Seat("", first, Role.SHERIFF), *(Seat("", one) for one in others))
    return Setup(seats, sets, simplified, counted=False)


@cache
def _at_least(needed: int, checks: int, flipped: int, good: int, cards: int) -> Fraction:
    """That so many checks succeed, each on the best of its cards, and no card is put back."""
    if needed <= 0 or not checks:
        return Fraction(needed <= 0)
    chance = Fraction(0)
    for hits in range(min(flipped, good) + 1):
        ways = comb(good, hits) * comb(cards - good, flipped - hits)
        if ways:
            rest = _at_least(needed - bool(hits), checks - 1, flipped, good - hits, cards - flipped)
            chance += Fraction(ways, comb(cards, flipped)) * rest
    return chance


def _percent(chance: Fraction) -> int:
    return int(100 * chance + Fraction(1, 2))
