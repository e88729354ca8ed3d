"""What is in play for a choice of sets."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from referee.catalog.faces import Face
from referee.catalog.sets import CARDS, SETS, deck, role_mixes
from referee.engine.hooks import Card, Character, CheckedCard, Event, Option
from referee.engine.lines import Seen
from referee.engine.rules.victory import Contest
from referee.engine.setup import ANYONE
from referee.engine.verdicts import Refusal
from referee.phrase import Term, say

_Thing = TypeVar("_Thing")


class RuleSet(NamedTuple):
    """The behaviour of one set. Cards that call for a check are checked in this order."""

    cards: Sequence[Card] = ()
    characters: Sequence[Character] = ()
    events: Sequence[Event] = ()
    options: Sequence[Option] = ()
    contests: Mapping[int, Contest] = {}  # for numbers of players with a game of their own


class Box:
    def __init__(self, sets: Mapping[str, RuleSet], *, simplified: bool) -> None:
        ids, rules = tuple(sets), sets.values()
        self.sets = ids
        self.copies = deck(ids, simplified=simplified)
        self.cards = {
            card.id: card for one in rules for card in one.cards if card.id in self.copies
        }
        self.checked_cards = [card for card in self.cards.values() if isinstance(card, CheckedCard)]
        self.characters = {character.id: character for one in rules for character in one.characters}
        self.events = {event.id: event for one in rules for event in one.events}
        effects = [*self.cards.values(), *self.characters.values(), *self.events.values()]
        self.hooks = {hook for effect in effects for hook in effect.hooks()}
        self.event_sets = [SETS[id] for id in ids if SETS[id].events]
        self.role_mixes = role_mixes(ids)
        self.contests = dict.fromkeys(self.role_mixes, Contest())
        for one in rules:
            self.contests.update(one.contests)
        self.faces = [face for faces in self.copies.values() for face in faces]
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
            if seen.id in CARDS and CARDS[seen.id].set in self.sets:
                phrase = say("The simplified game has no {card}.", card=Term(seen.id))
                raise Refusal("simplified-game", phrase)
            raise _not_in_sets(seen.id)
        if seen.face and seen not in self._printed:
            raise Refusal(card.id, say("No {card} is {face}.", card=card, face=seen.face))
        return card

    def character(self, id: str) -> Character:
        return _ANYONE if id == ANYONE else _find(self.characters, id)

    def free_character(self, id: str, taken: Iterable[str]) -> Character:
        """A character that nobody else has. Only `anyone` may repeat."""
        character = self.character(id)
        if id != ANYONE and id in taken:
            raise Refusal("setup", say("Only one player can be {character}.", character=character))
        return character

    def event(self, id: str) -> Event:
        return _find(self.events, id)

    def copies_of(self, seen: Seen) -> Sequence[Face]:
        """The faces that this card may have had."""
        faces = self.copies[seen.id]
        return [face for face in faces if seen.face.fits(face)] if seen.face else faces

    def faces_like(self, seen: Face) -> set[Face]:
        """The faces in the deck that fit what was seen."""
        if seen not in self._fitting:
            raise Refusal("draw-check", say("No card in this deck is {face}.", face=seen))
        return self._fitting[seen]


def _find(things: Mapping[str, _Thing], id: str) -> _Thing:
    if id not in things:
        raise _not_in_sets(id)
    return things[id]


def _not_in_sets(id: str) -> Refusal:
    return Refusal("setup", say("{thing} is not in the sets being played.", thing=Term(id)))


_ANYONE = Character(ANYONE)
