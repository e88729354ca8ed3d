"""The meanings that belong to the game: its cards, characters, events, roles and terms."""

from referee.catalog.names import all_names
from referee.catalog.sets import BASE, Role
from referee.reference.gallery import BOXES, PIECES, boxes_of_page
from referee.reference.search.analyser import GROUP, Token

# Oldest set first, so that a later one never takes over a name that readers already know.
PIECES_BY_AGE = sorted(PIECES, key=lambda id: BOXES.index(PIECES[id].boxes[0]))

THINGS = {GROUP + id: str(id) for id in (*PIECES, *Role)}

_EVERYDAY_TERMS = (
    "ability", "card", "character", "damage", "die", "discard", "draw", "heal", "kill", "life",
    "player", "role", "shoot", "steal", "symbol", "turn", "two-players",
)  # fmt: skip
GAME_WORDS = frozenset(GROUP + id for id in (*THINGS.values(), *all_names(), *_EVERYDAY_TERMS))

# A verb brings in the card that does it, as if that had been named.
_CARDS_BY_VERB = {GROUP + "shoot": "bang", GROUP + "steal": "panic", GROUP + "explode": "dynamite"}


def things_in(tokens: list[Token]) -> frozenset[str]:
    ids = (THINGS.get(meaning) or _CARDS_BY_VERB.get(meaning) for meaning, _ in tokens)
    return frozenset(filter(None, ids))


def expansion_of(id: str) -> str | None:
    """The box that brought a page or a thing, unless that is the base game's."""
    box = boxes_of_page(id)[0]
    return None if box == BASE else box


def is_thing(id: str) -> bool:
    return GROUP + id in THINGS


def is_condition(id: str) -> bool:
    """Whether a thing is absent from most games, so that a page about it is a special case."""
    return id in PIECES and (PIECES[id].kind != "cards" or expansion_of(id) is not None)
