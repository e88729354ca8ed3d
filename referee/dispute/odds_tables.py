"""The odds page's tables. Each figure is read off the question that the engine asks there."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from referee.catalog.faces import Suit
from referee.catalog.sets import BASE, SETS, Role
from referee.engine.game import Game
from referee.engine.hooks.figures import CardsFlipped
from referee.engine.lines import Line, Plays, Seen, SetCards, SetEvent, SetTurn
from referee.engine.rules.draw_phase import FlippedFor
from referee.engine.rules.flips import Wanted
from referee.engine.seating import ruleset_for
from referee.engine.sets import EXPANSIONS
from referee.engine.setup import ANYONE, Seat, Setup
from referee.engine.state.ruleset import Ruleset
from referee.explain.odds import chance_of_luck
from referee.phrase import Phrase, Term, say

_BARREL, _JOURDONNAIS, _SLAB = Term("barrel"), Term("jourdonnais"), Term("slab-the-killer")
_SHOOTER, _HOLDER = 0, 1

# The expansions that change the odds: by adding to the deck, or to the cards turned up.
SETS_WITH_ODDS = [
    id
    for id, expansion in EXPANSIONS.items()
    if id != BASE
    and (SETS[id].copies or any(isinstance(card, CardsFlipped) for card in expansion.cards))
]


class Odds(NamedTuple):
    """One row of a table."""

    who: object  # a phrase or a term
    chance: Fraction | None  # None where no card is turned up


@dataclass(frozen=True)
class OddsTables:
    """The chances of each "draw!" with one deck, under one event or none."""

    sets: tuple[str, ...]
    event: str | None = None
    simplified: bool = False

    def __iter__(self) -> Iterator[tuple[Phrase, list[Odds]]]:
        yield say("A shot is stopped"), [*self._rows(_BARREL), *self._rows_of_jourdonnais()]
        for card in self._ruleset.cards.values():
            if isinstance(card, FlippedFor):
                yield _title(card), list(self._rows(card))
        yield say("Any one card turned up"), list(self._suits())

    @property
    def _ruleset(self) -> Ruleset:
        return ruleset_for(self.sets, simplified=self.simplified)

    def _rows(self, card: Term) -> Iterator[Odds]:
        """With the card alone, then with each thing that turns up more cards."""
        yield Odds(say("Anyone with {card}", card=card), self._chance(card))
        for character in self._ruleset.characters.values():
            if isinstance(character, CardsFlipped):
                who = say("{character} with {card}", character=character, card=card)
                yield Odds(who, self._chance(card, holder=character.id))
        for lucky in self._ruleset.cards.values():
            if isinstance(lucky, CardsFlipped):
                who = say("Anyone with {card} and {other}", card=card, other=lucky)
                yield Odds(who, self._chance(card, lucky))

    def _rows_of_jourdonnais(self) -> list[Odds]:
        own = _JOURDONNAIS
        both = say("{character} with {card}", character=own, card=_BARREL)
        against_slab = say("{defender}, against {attacker}", defender=both, attacker=_SLAB)
        return [
            Odds(say("{character} alone", character=own), self._chance(holder=own.id)),
            Odds(both, self._chance(_BARREL, holder=own.id)),
            Odds(against_slab, self._chance(_BARREL, holder=own.id, shooter=_SLAB.id)),
        ]

    def _suits(self) -> Iterator[Odds]:
        table, faces = Game(self._setup(), [SetEvent(self.event)]).table, self._ruleset.faces
        for suit in Suit:
            showing = sum(Wanted((suit,)).is_good(table, face) for face in faces)
            yield Odds(Term(suit), Fraction(showing, len(faces)))

    def _chance(self, *cards: Term, holder: str = ANYONE, shooter: str = ANYONE) -> Fraction | None:
        """That the first card's flip shows what it looks for; with no card, that a shot misses."""
        lines: list[Line] = [
            SetEvent(self.event),
            SetCards(_HOLDER, tuple(Seen(card.id) for card in cards)),
        ]
        due = cards[0] if cards and isinstance(cards[0], FlippedFor) else None
        if due:
            lines.append(SetTurn(_HOLDER, start=True))
        else:
            lines += [SetTurn(_SHOOTER), Plays(_SHOOTER, Seen("bang"), _HOLDER)]
        question = Game(self._setup(shooter, holder), lines).question
        luck = chance_of_luck(question) if question else None
        return 1 - luck if luck is not None and due and not due.wanted.match_is_good else luck

    def _setup(self, shooter: str = ANYONE, holder: str = ANYONE) -> Setup:
        seats = (Seat("", shooter, Role.SHERIFF), Seat("", holder), Seat(""), Seat(""))
        return Setup(seats, self.sets, self.simplified, counted=False)


def _title(card: FlippedFor) -> Phrase:
    if card.id == "jail":
        return say("The prisoner goes free")
    if card.id == "dynamite":
        return say("{card} explodes", card=card)
    return say("{card}: {result}", card=card, result=card.describe(good=card.wanted.match_is_good))
