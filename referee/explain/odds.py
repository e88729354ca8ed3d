"""The chances of a "draw!", from a whole shuffled deck: the referee sees no hands and no piles."""

from fractions import Fraction
from functools import cache
from math import comb

from referee.engine.question import AnyQuestion
from referee.engine.rules.flips import Flip, Wanted, cards_flipped
from referee.engine.rules.shots import Defence
from referee.phrase import Phrase, say, say_n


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
    odds = say("{result}: a {percent}% chance.", result=result, percent=percent)
    holder = say("{owner} ({card})", owner=question.player, card=question.source)
    return say("{holder}. {hint}", holder=holder, hint=odds)


def _open_checks(question: AnyQuestion) -> list[Wanted]:
    if isinstance(question, Defence):
        return [one.wanted for one in question.untried()]
    return [question.wanted] if isinstance(question, Flip) else []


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
