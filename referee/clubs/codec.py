"""A club's parts as JSON, for the database and for export. Later releases must read all of it."""

from functools import lru_cache
from typing import Any

from cattrs.preconf.json import JsonConverter, make_converter

from referee.catalog.sets import Role
from referee.clubs.outcomes import Seat

_ALIVE = {"alive": True, "out": False, "unknown": None}
_WON = {"won": True, "lost": False}


def _write_seat(seat: Seat) -> str:
    alive = "unknown" if seat.alive is None else "alive" if seat.alive else "out"
    won = "won" if seat.won else "lost"
    return f"{seat.role} {alive} {won} {seat.character or '-'} {seat.bid}"


# Seats are most of a club and few of them differ, so sharing them saves both time and memory.
@lru_cache(maxsize=8192)
def _read_seat(text: str) -> Seat:
    role, alive, won, character, bid = text.split()
    known = None if character == "-" else character
    return Seat(Role(role), _ALIVE[alive], known, int(bid), _WON[won])


def _exactly(value: Any, kind: type) -> Any:
    """By itself, cattrs makes text or a truth value of anything. `kind` may be a StrEnum."""
    if not issubclass(kind, type(value)):
        raise TypeError(f"expected {kind.__name__}")
    return kind(value)


def _converter(*, checking: bool) -> JsonConverter:
    converter = make_converter(omit_if_default=True, detailed_validation=checking)
    converter.register_unstructure_hook(Seat, _write_seat)
    converter.register_structure_hook_func(
        lambda kind: kind == tuple[Seat, ...], lambda texts, _: tuple(map(_read_seat, texts))
    )
    if checking:
        for kind in (str, bool):
            converter.register_structure_hook(kind, _exactly)
    else:
        converter.register_structure_hook_func(
            lambda kind: kind == tuple[int, ...], lambda numbers, _: tuple(numbers)
        )
    return converter


STORED = _converter(checking=False)  # for what this program wrote
UPLOADED = _converter(checking=True)  # slower, and says where a fault lies
