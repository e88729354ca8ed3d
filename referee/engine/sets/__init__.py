"""The behaviour of each set, by its id in content/facts/sets/."""

from collections.abc import Iterable
from importlib import import_module

from referee.catalog.sets import SETS
from referee.engine.state.pieces import Effect
from referee.engine.state.ruleset import Expansion

EXPANSIONS: dict[str, Expansion] = {
    id: import_module(f"{__name__}.{id.replace('-', '_')}").EXPANSION for id in SETS
}
PIECES: dict[str, Effect] = {
    piece.id: piece
    for one in EXPANSIONS.values()
    for piece in (*one.cards, *one.characters, *one.events)
}
VARIANTS = {id: variant for one in EXPANSIONS.values() for id, variant in one.variants.items()}
OPTIONS = {option.id: option for one in EXPANSIONS.values() for option in one.options}
TOKENS = {kind.id: kind for one in EXPANSIONS.values() for kind in one.tokens}
SETTINGS = {name: values for one in EXPANSIONS.values() for name, values in one.settings.items()}
WORDS = {word for one in EXPANSIONS.values() for word in one.words}


def options_in_order(agreed: Iterable[str]) -> tuple[str, ...]:
    wanted = set(agreed)
    return tuple(id for id in OPTIONS if id in wanted)
