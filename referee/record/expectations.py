"""The `#=` comments of a case or a worked example: what must hold after the line above each."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from referee.engine.sets import TOKENS
from referee.phrase import say
from referee.record.text import Unreadable, split_lines
from referee.record.words import is_number, quotation

Kind = Literal[
    "life", "hand", "reach", "has", "out", "sees",  # about a player
    "turn", "waiting", "winner",  # about the game
    "tokens",  # about a player, one of their cards, or the table
    "refused", "idle", "cites",  # about the line's verdict
]  # fmt: skip

_FIGURES: dict[str, Kind] = {"life": "life", "hand": "hand", "reach": "reach"}


class Expectation(NamedTuple):
    line: int  # the number of the line that it is about
    kind: Kind
    value: int | str | tuple[str, ...] | None = None  # a figure, a name or id, or sorted card ids
    player: str | None = None
    other: str | None = None  # the player seen, or the card that tokens lie on
    tokens: str | None = None  # their kind


def read_expectations(text: str) -> list[Expectation]:
    """Raises Unreadable for a `#=` comment that says nothing known."""
    found: list[Expectation] = []
    about = 0
    for number, line in enumerate(map(str.strip, split_lines(text)), 1):
        if line.startswith("#= "):
            expected = list(_read(about, line.split()[1:]))
            if not expected:
                phrase = say("“{word}” is not known here.", word=quotation(line))
                raise Unreadable(phrase, number)
            found += expected
        elif line and not line.startswith("#"):
            about = number
    return found


def _read(line: int, words: list[str]) -> Iterator[Expectation]:
    match words:
        case ["refused" | "idle" as verdict]:
            yield Expectation(line, "idle" if verdict == "idle" else "refused")
        case ["cites", page]:
            yield Expectation(line, "cites", page)
        case ["turn", name]:
            yield Expectation(line, "turn", name)
        case ["waiting", name]:
            yield Expectation(line, "waiting", None if name == "none" else name)
        case ["winner", side]:
            yield Expectation(line, "winner", None if side == "none" else side)
        case [player, "out"]:
            yield Expectation(line, "out", player=player)
        case [player, "has", cards]:
            ids = () if cards == "nothing" else tuple(sorted(cards.split(",")))
            yield Expectation(line, "has", ids, player)
        case [player, "sees", other, distance] if is_number(distance):
            yield Expectation(line, "sees", int(distance), player, other)
        case [kind, count] if kind in TOKENS and is_number(count):
            yield Expectation(line, "tokens", int(count), tokens=kind)
        case [player, kind, "on", card, count] if kind in TOKENS and is_number(count):
            yield Expectation(line, "tokens", int(count), player, card, kind)
        case [player, *pairs] if _are_figures(pairs):
            for figure, value in zip(pairs[::2], pairs[1::2], strict=True):
                kind_of_tokens = figure if figure in TOKENS else None
                yield Expectation(
                    line, _FIGURES.get(figure, "tokens"), int(value), player, None, kind_of_tokens
                )


def _are_figures(pairs: list[str]) -> bool:
    numbers = all(is_number(value.removeprefix("-")) for value in pairs[1::2])
    return len(pairs) % 2 == 0 and numbers and set(pairs[::2]) <= {*_FIGURES, *TOKENS}
