"""The facts behind each `{{figure}}`. Its drawing is templates/reference/figures/NAME.html."""

import math
from collections.abc import Callable, Container
from functools import partial
from typing import NamedTuple

from referee.catalog.faces import RANKS, Face, Suit
from referee.catalog.sets import BASE, CARDS, SET_OF, SETS, Role, deck, role_mixes


class RingSeat(NamedTuple):
    x: float  # on a circle of radius 1, with y downwards
    y: float
    distance: int


def _roles_table() -> dict[str, object]:
    return {"roles": list(Role), "mixes": role_mixes(SETS), "base_counts": list(SETS[BASE].roles)}


def _weapons_table(sets: Container[str] = SETS) -> dict[str, object]:
    weapons = {id: one.reach for id, one in CARDS.items() if one.reach and SET_OF[id] in sets}
    expansions = {id: SET_OF[id] for id in weapons if SET_OF[id] != BASE}
    return {"reaches": {"colt-45": 1} | weapons, "expansions": expansions}


def _distance_diagram(players: int = 7) -> dict[str, object]:
    def seat(place: int) -> RingSeat:
        angle = math.tau * place / players
        return RingSeat(-math.sin(angle), math.cos(angle), min(place, players - place))

    return {"seats": [seat(place) for place in range(players)]}


def _simplified_cards() -> dict[str, object]:
    return {"copies": {id: len(faces) for id, faces in deck((BASE,)).items() if CARDS[id].book}}


def _draw_odds() -> dict[str, object]:
    def explodes(face: Face) -> bool:
        return face.suit is Suit.SPADES and face.rank in RANKS[: RANKS.index("10")]

    faces = [face for copies in deck((BASE,)).values() for face in copies]
    return {
        "total": len(faces),
        "hearts": sum(face.suit is Suit.HEARTS for face in faces),
        "low_spades": sum(map(explodes, faces)),
    }


FIGURES: dict[str, Callable[[], dict[str, object]]] = {
    "roles-table": _roles_table,
    "weapons-table": _weapons_table,
    "base-weapons-table": partial(_weapons_table, [BASE]),
    "distance-diagram": _distance_diagram,
    "simplified-cards": _simplified_cards,
    "draw-odds": _draw_odds,
}
