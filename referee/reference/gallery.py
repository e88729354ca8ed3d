"""The cards, characters and events: which box each comes in, and how its face is drawn."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.catalog.faces import Face, Suit
from referee.catalog.sets import CARDS, CHARACTERS, EVENTS, SETS, CharacterFacts, EventFacts

BULLET = "bullet"  # not a set, but a box with a few extras for two of them
BOXES = (*SETS, BULLET)


class Piece(NamedTuple):
    id: str
    kind: str
    look: str  # a card's border, or `character` or `event`
    boxes: tuple[str, ...]  # the first introduced it; the others hold more copies
    reach: int | None = None
    life: int | None = None


def _boxes_of(facts: CharacterFacts | EventFacts) -> tuple[str, ...]:
    return (BULLET if facts.bullet else facts.set,)


def _sets_holding(card: str) -> tuple[str, ...]:
    return tuple(id for id, facts in SETS.items() if card in facts.copies)


PIECES: Mapping[str, Piece] = {
    **{
        id: Piece(id, "cards", card.border, _sets_holding(id), reach=card.reach)
        for id, card in CARDS.items()
    },
    **{
        id: Piece(id, "characters", "character", _boxes_of(character), life=character.life)
        for id, character in CHARACTERS.items()
    },
    **{id: Piece(id, "events", "event", _boxes_of(event)) for id, event in EVENTS.items()},
}


def pieces(kind: str, box: str | None = None, look: str | None = None) -> list[Piece]:
    return [
        piece
        for piece in PIECES.values()
        if piece.kind == kind and box in (None, *piece.boxes) and look in (None, piece.look)
    ]


def ranks_by_suit(faces: tuple[Face, ...]) -> dict[Suit, list[str | None]]:
    by_suit = {suit: [face.rank for face in faces if face.suit is suit] for suit in Suit}
    return {suit: ranks for suit, ranks in by_suit.items() if ranks}
