"""What a set brings, and all that is in play for a choice of sets."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from referee.catalog.custom import custom_life, is_custom_card
from referee.catalog.faces import Face
from referee.catalog.sets import CARDS, SETS, CardKind, deck, role_mixes
from referee.engine.lines import Seen
from referee.engine.setup import ANYONE
from referee.engine.state.pieces import (
    Card,
    Character,
    Event,
    Mark,
    Option,
    SetRule,
    TokenKind,
)
from referee.engine.verdicts import Refusal
from referee.phrase import Term, say

_Thing = TypeVar("_Thing")


class Expansion(NamedTuple):
    """The behaviour of one set, or of a variant."""

    cards: Sequence[Card] = ()  # those that call for a check are checked in this order
    characters: Sequence[Character] = ()
    events: Sequence[Event] = ()
    rules: Sequence[SetRule] = ()  # sets may share one
    marks: Sequence[Mark] = ()  # all that a position may hold
    options: Sequence[Option] = ()
    tokens: Sequence[TokenKind] = ()
    kept_tokens: Sequence[str] = ()  # those that a player keeps while out of the game
    settings: Mapping[str, Sequence[str]] = {}  # header lines, with the usual value first
    words: Sequence[str] = ()  # what may follow `with`, other than a card or `ability`
    variants: Mapping[str, "Expansion"] = {}  # playable without the rest of the set


class _Cards(dict[str, Card]):
    """The sets' cards by id. Indexing also finds any custom card, which is not among its values."""

    def __init__(self, cards: Iterable[Card], make_custom: Callable[[str], Card]) -> None:
        super().__init__((card.id, card) for card in cards)
        self._make_custom = make_custom

    def __missing__(self, id: str) -> Card:
        if not is_custom_card(id):
            raise KeyError(id)
        # Cards are told apart by identity, so each stays one object while any game holds it.
        return _CUSTOM_CARDS.setdefault(id, self._make_custom(id))


class Ruleset:
    """The pieces and rules of one choice of sets. All games with that choice share it."""

    def __init__(
        self,
        sets: tuple[str, ...],
        parts: Sequence[Expansion],
        custom_card: Callable[[str], Card],
        *,
        simplified: bool,
    ) -> None:
        self.sets = sets
        self.copies = deck(sets, simplified=simplified)
        self.cards = _Cards(
            (
                card
                for part in parts
                for card in part.cards
                if card.id in self.copies or card.facts.kind is not CardKind.PLAYING
            ),
            custom_card,
        )
        self.playing_cards = [card for card in self.cards.values() if card.id in self.copies]
        self.characters = {one.id: one for part in parts for one in part.characters}
        self.events = {event.id: event for part in parts for event in part.events}
        self.rules = list(dict.fromkeys(rule for part in parts for rule in part.rules))
        self.marks = {mark.key: mark for part in parts for mark in part.marks}
        self.tokens = {kind.id: kind for part in parts for kind in part.tokens}
        self.kept_tokens = {name for part in parts for name in part.kept_tokens}
        self.event_sets = [SETS[id] for id in sets if SETS[id].events]
        self.role_mixes = role_mixes(sets)
        self.faces = [face for faces in self.copies.values() for face in faces]
        self.rules_by_hook: dict[type, tuple[Any, ...]] = {
            hook: tuple(one for one in self.rules if isinstance(one, hook))
            for rule in self.rules
            for hook in rule.hooks
        }
        self.event_hooks = {hook for event in self.events.values() for hook in event.hooks}
        self._fitting: dict[Face, set[Face]] = {}
        self._printed: set[Seen] = set()
        for id, faces in self.copies.items():
            for face in faces:
                for seen in (face, Face(None, face.suit)):
                    self._fitting.setdefault(seen, set()).add(face)
                    self._printed.add(Seen(id, seen))

    def card(self, seen: Seen) -> Card:
        card = self.cards.get(seen.id)
        if card is None:
            if is_custom_card(seen.id):
                return self.cards[seen.id]
            if seen.id in CARDS and CARDS[seen.id].set in self.sets:
                phrase = say("The simplified game has no {card}.", card=Term(seen.id))
                raise Refusal("simplified-game", phrase)
            raise not_in_sets(seen.id)
        if seen.face and seen not in self._printed:
            raise Refusal(card.id, say("No {card} is {face}.", card=card, face=seen.face))
        return card

    def character(self, id: str) -> Character:
        if id == ANYONE:
            return _ANYONE
        return Character(id) if custom_life(id) else _find(self.characters, id)

    def free_character(self, id: str, taken: Iterable[str]) -> Character:
        """A character that nobody else has. Only `anyone` may repeat."""
        character = self.character(id)
        if id != ANYONE and id in taken:
            raise Refusal("setup", say("Only one player can be {character}.", character=character))
        return character

    def event(self, id: str) -> Event:
        return _find(self.events, id)

    def mark(self, key: str) -> Mark:
        return _find(self.marks, key)

    def number_of(self, card: Card) -> int:
        """How many copies of a card there are."""
        return card.facts.copies or len(self.copies.get(card.id, ())) or 1

    def copies_of(self, seen: Seen) -> Sequence[Face]:
        """The faces that this card may have had. None at all for a card without a suit."""
        faces = self.copies.get(seen.id, ())
        return [face for face in faces if seen.face.fits(face)] if seen.face else faces

    def faces_like(self, seen: Face) -> set[Face]:
        """The faces in the deck that fit what was seen."""
        if seen not in self._fitting:
            raise Refusal("draw-check", say("No card in this deck is {face}.", face=seen))
        return self._fitting[seen]


def not_in_sets(id: str) -> Refusal:
    return Refusal("setup", say("{thing} is not in the sets being played.", thing=Term(id)))


def _find(things: Mapping[str, _Thing], id: str) -> _Thing:
    if id not in things:
        raise not_in_sets(id)
    return things[id]


_ANYONE = Character(ANYONE)
_CUSTOM_CARDS: WeakValueDictionary[str, Card] = WeakValueDictionary()
