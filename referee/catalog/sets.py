"""What each set's box holds: cards, characters, events and role cards."""

import tomllib
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from referee.catalog.faces import Face
from referee.paths import FACTS

BASE = "base"


class Role(StrEnum):
    SHERIFF = "sheriff"
    DEPUTY = "deputy"
    OUTLAW = "outlaw"
    RENEGADE = "renegade"


class Border(StrEnum):
    BROWN = "brown"
    BLUE = "blue"
    GREEN = "green"
    ORANGE = "orange"
    BLACK = "black"  # equipment that stays in play; equipment that is used at once is brown
    RAILCAR = "railcar"
    PLAIN = "plain"  # stations and locomotives, which no player ever has


class CardKind(StrEnum):
    """The pile that a card comes from. Only playing cards have faces, or are ever in a hand."""

    PLAYING = "playing"
    EQUIPMENT = "equipment"
    RAILCAR = "railcar"
    STATION = "station"
    LOCOMOTIVE = "locomotive"


class CardFacts(NamedTuple):
    """What is printed on anything that a record can name as a card."""

    id: str
    set: str
    border: Border
    reach: int | None = None
    book: bool = False
    kind: CardKind = CardKind.PLAYING
    cost: int | None = None  # nuggets to buy equipment, or loads to use an orange card
    upgrade: int | None = None  # loads to upgrade a brown card once
    copies: int | None = None  # a playing card has a face for each copy instead


class CharacterFacts(NamedTuple):
    id: str
    set: str
    life: int
    bullet: bool = False


class EventFacts(NamedTuple):
    id: str
    set: str
    last: bool = False
    bullet: bool = False


class SetFacts(NamedTuple):
    id: str
    name: str  # its id among the names, where `high-noon` is taken by the event
    cards: dict[str, CardFacts]
    copies: dict[str, tuple[Face, ...]]  # its playing cards, with reprints of other sets'
    characters: dict[str, CharacterFacts]
    events: dict[str, EventFacts]
    events_before_last: int
    roles: dict[int, dict[Role, int]]  # by number of players


def read_facts(name: str) -> dict[str, Any]:
    return tomllib.loads((FACTS / name).read_text(encoding="utf-8"))


def _read_card(id: str, set_id: str, card: dict[str, Any]) -> CardFacts:
    return CardFacts(
        id=id,
        set=set_id,
        border=Border(card["border"]),
        reach=card.get("reach"),
        book=card.get("book", False),
        kind=CardKind(card.get("kind", CardKind.PLAYING)),
        cost=card.get("cost"),
        upgrade=card.get("upgrade"),
        copies=card.get("copies"),
    )


def read_set(set_id: str) -> SetFacts:
    """A set's facts, whether or not sets.toml offers it."""
    data = read_facts(f"sets/{set_id}.toml")
    cards = data.get("cards", {})
    faces = {id: card["faces"] for id, card in cards.items() if "faces" in card}
    faces |= data.get("reprints", {})
    return SetFacts(
        id=set_id,
        name=data["name"],
        cards={id: _read_card(id, set_id, card) for id, card in cards.items()},
        copies={id: tuple(map(Face.from_code, codes.split())) for id, codes in faces.items()},
        characters={
            id: CharacterFacts(id, set_id, **facts)
            for id, facts in data.get("characters", {}).items()
        },
        events={
            id: EventFacts(id, set_id, **facts) for id, facts in data.get("events", {}).items()
        },
        events_before_last=data.get("events_before_last", 0),
        roles={
            int(players): {Role(role): count for role, count in mix.items()}
            for players, mix in data.get("roles", {}).items()
        },
    )


SETS = {id: read_set(id) for id in read_facts("sets.toml")["sets"]}
CARDS = {id: card for facts in SETS.values() for id, card in facts.cards.items()}
CHARACTERS = {id: one for facts in SETS.values() for id, one in facts.characters.items()}
EVENTS = {id: event for facts in SETS.values() for id, event in facts.events.items()}
# The set that introduced each card, character and event.
SET_OF = {id: facts.set for kind in (CARDS, CHARACTERS, EVENTS) for id, facts in kind.items()}


def sets_in_play(chosen: Iterable[str]) -> tuple[str, ...]:
    """The base game and the chosen sets, in the order in which a header has them."""
    wanted = {BASE, *chosen}
    return tuple(id for id in SETS if id in wanted)


@cache
def deck(sets: tuple[str, ...], *, simplified: bool = False) -> dict[str, tuple[Face, ...]]:
    """The faces of every playing card in a game of these sets, by card."""
    copies: dict[str, tuple[Face, ...]] = {}
    for set_id in sets:
        for id, faces in SETS[set_id].copies.items():
            if not (simplified and CARDS[id].book):
                copies[id] = copies.get(id, ()) + faces
    return copies


def role_mixes(sets: Iterable[str]) -> dict[int, dict[Role, int]]:
    """The role cards to deal for each number of players that these sets allow."""
    return dict(sorted(mix for set_id in sets for mix in SETS[set_id].roles.items()))
