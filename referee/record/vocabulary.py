"""From a name in any language to its id."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from referee.catalog.faces import Face, Suit
from referee.catalog.names import all_names, fold, ids_by_folded_name
from referee.catalog.sets import CARDS, CHARACTERS, EVENTS, SET_OF, SETS, Role
from referee.engine.setup import ANYONE
from referee.phrase import Phrase, Term, say
from referee.record.text import Unreadable
from referee.record.words import plain, quotation

CARD_IDS = frozenset(CARDS)
CHARACTER_IDS = frozenset([*CHARACTERS, ANYONE])
EVENT_IDS = frozenset(EVENTS)
ROLE_IDS = frozenset[str](Role)
SUIT_IDS = frozenset[str](Suit)

_SETS_BY_NAME = {facts.name: id for id, facts in SETS.items()}
_SUITS = {
    sign: suit
    for suit, hollow in zip(Suit, "♡♢♧♤", strict=True)
    for sign in (suit.letter.lower(), suit.symbol, hollow)
}
_FACE = re.compile(f"(10|[2-9jqka])?([{''.join(_SUITS)}])\ufe0f?")


def find_id(text: str, among: Collection[str], sets: Collection[str] = ()) -> str:
    """The one id that a name means here, preferring what is in the sets in play."""
    if text in among:
        return text
    found = sorted(id for id in ids_by_folded_name().get(fold(text), ()) if id in among)
    in_play = [id for id in found if SET_OF.get(id) in (None, *sets)]
    if len(in_play) > 1:
        phrase = say(
            "“{word}” has several meanings: {ids}. Write one of these.",
            word=quotation(text),
            ids=[say("{name} ({id})", name=Term(id), id=id) for id in in_play],
        )
        raise Unreadable(phrase)
    if not found:
        names = {fold(name.text): name.text for id in among for name in all_names().get(id, ())}
        raise unknown(text, fold(text), names)
    return (in_play or found)[0]


def find_set(text: str) -> str:
    return plain(text) if plain(text) in SETS else _SETS_BY_NAME[find_id(text, _SETS_BY_NAME)]


def find_role(text: str) -> Role:
    return Role(find_id(text, ROLE_IDS))


@lru_cache(maxsize=128)
def find_face(text: str) -> Face:
    if face := _FACE.fullmatch(plain(text).replace(" ", "")):
        return Face(face[1] and face[1].upper(), _SUITS[face[2]])
    try:
        return Face(None, Suit(find_id(text, SUIT_IDS)))
    except Unreadable:
        phrase = say("“{word}” is not a face such as 7H, 10♠ or hearts.", word=quotation(text))
        raise Unreadable(phrase) from None


def find_keyword(text: str, keywords: Iterable[str]) -> str:
    known = {keyword: keyword for keyword in keywords}
    if plain(text) not in known:
        raise unknown(text, plain(text), known)
    return plain(text)


def unknown(text: str, key: str, known: Mapping[str, str]) -> Unreadable:
    """The complaint about a word, with the nearest of those known by their keys."""
    from difflib import get_close_matches  # slow to import, and only a fault needs it

    word = quotation(text)
    phrase: Phrase = say("“{word}” is not known here.", word=word)
    for nearest in get_close_matches(key[:80], known, n=1, cutoff=0):
        phrase = say(
            "“{word}” is not known here. The nearest is “{nearest}”.",
            word=word,
            nearest=known[nearest],
        )
    return Unreadable(phrase)
