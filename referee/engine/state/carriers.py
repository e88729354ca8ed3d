"""Which pieces have each hook, so that a rule needn't ask every piece on the table."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from referee.engine.state.pieces import Card, Character, Effect, Event, Mark, SetRule

H = TypeVar("H")


@dataclass(frozen=True, slots=True)
class Carriers(Generic[H]):
    """The pieces of a ruleset that have one hook, whether or not they are in play."""

    rules: tuple[H, ...]
    events: frozenset[Effect]
    characters: frozenset[Effect]
    cards: frozenset[Effect]
    held: bool  # a player can have it: by a character, a card or a mark


class CarriersByHook(dict[type, Carriers[Any]]):
    def __init__(self, pieces: Collection[Effect]) -> None:
        self._pieces = pieces

    def __missing__(self, hook: type) -> Carriers[Any]:
        found = [piece for piece in self._pieces if isinstance(piece, hook)]
        self[hook] = Carriers(
            rules=tuple(one for one in found if isinstance(one, SetRule)),
            events=frozenset(one for one in found if isinstance(one, Event)),
            characters=frozenset(one for one in found if isinstance(one, Character)),
            cards=frozenset(one for one in found if isinstance(one, Card)),
            held=any(isinstance(one, Character | Card | Mark) for one in found),
        )
        return self[hook]
