"""The cards, characters and events: which box each comes in, and how its face is drawn."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from referee.catalog.faces import Face, Suit
from referee.catalog.pages import facts_by_set, rulings
from referee.catalog.sets import (
    BASE,
    CARDS,
    CHARACTERS,
    EVENTS,
    SETS,
    CardFacts,
    CardKind,
    CharacterFacts,
    EventFacts,
)

BULLET = "bullet"  # not a set, but a box with a few extras for two of them
BOXES = (*SETS, BULLET)


class Piece(NamedTuple):
    """A card, character or event, as a gallery shows it."""

    id: str
    kind: str
    look: str  # its tint: a card's border, or `character` or `event`
    group: str  # what a gallery filters by: the look, or the pile of a card that is not played
    boxes: tuple[str, ...]  # the first introduced it; the others hold more copies
    card: CardFacts | None = None
    life: int | None = None


def _card_piece(card: CardFacts) -> Piece:
    reprints = (id for id, facts in SETS.items() if card.id in facts.copies and id != card.set)
    group = card.border if card.kind is CardKind.PLAYING else card.kind
    return Piece(card.id, "cards", card.border, group, (card.set, *reprints), card=card)


def _boxes_of(facts: CharacterFacts | EventFacts) -> tuple[str, ...]:
    return (BULLET if facts.bullet else facts.set,)


PIECES: Mapping[str, Piece] = {
    **{id: _card_piece(card) for id, card in CARDS.items()},
    **{
        id: Piece(id, "characters", "character", "character", _boxes_of(one), life=one.life)
        for id, one in CHARACTERS.items()
    },
    **{id: Piece(id, "events", "event", "event", _boxes_of(one)) for id, one in EVENTS.items()},
}


def pieces(kind: str, box: str | None = None, group: str | None = None) -> list[Piece]:
    return [
        piece
        for piece in PIECES.values()
        if piece.kind == kind and box in (None, *piece.boxes) and group in (None, piece.group)
    ]


def groups(kind: str) -> list[str]:
    """The groups in a gallery: the playing cards' borders, then the other piles."""
    found = dict.fromkeys(piece.group for piece in pieces(kind))
    return sorted(found, key=lambda group: group in tuple(CardKind))


def boxes_of_page(id: str) -> tuple[str, ...]:
    """The boxes whose owners a page concerns. One about the game as a whole is the base game's."""
    if id in PIECES:
        return PIECES[id].boxes
    return (rulings()[id].set if id in rulings() else _sets_of_rule_pages().get(id, BASE),)


@cache
def _sets_of_rule_pages() -> dict[str, str]:
    sets = facts_by_set("sets")
    return {id: set_id for set_id, facts in sets.items() for id in facts.get("rules", ())}


def ranks_by_suit(faces: tuple[Face, ...]) -> dict[Suit, list[str | None]]:
    by_suit = {suit: [face.rank for face in faces if face.suit is suit] for suit in Suit}
    return {suit: ranks for suit, ranks in by_suit.items() if ranks}
