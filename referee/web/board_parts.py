"""Seats and buttons as plain values, so that each look is drawn once and then remembered.

Drawing them is most of the work of a tap, and few of them differ from one board to the next.
"""

import json
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

from flask import g, request
from markupsafe import Markup

from referee.catalog.sets import Role
from referee.engine import lines
from referee.engine.hooks import Card, Character
from referee.explain.seats import SeatView
from referee.explain.sentences import sentence
from referee.history.replay import Entry
from referee.phrase import Voice


class SeatFace(NamedTuple):
    name: str
    character: Character
    borrowed: Character | None
    alive: bool
    ghost: bool
    life: int
    max_life: int
    hand: int | None
    in_play: tuple[Card, ...]
    inert: bool
    role: Role | None
    won: bool | None

    @classmethod
    def of(cls, view: SeatView) -> "SeatFace":
        player = view.player
        return cls(
            player.name,
            player.character,
            player.borrowed,
            player.alive,
            player.ghost,
            player.life,
            player.max_life,
            player.hand,
            tuple(player.in_play),
            view.inert,
            view.role,
            view.won,
        )


class Press(NamedTuple):
    """What a button sends, and what a phone may show of that before the server confirms it."""

    path: str
    foresight: str | None


class Place(NamedTuple):
    seat: int
    face: SeatFace
    classes: str
    distance: int | None
    in_reach: bool
    press: Press | None


class Button(NamedTuple):
    press: Press
    label: str
    icon: str | None
    tone: str
    refused: bool
    thing: str | None  # whose rule a long press opens
    chosen: bool


def drawn(macro: Callable[[Hashable], Markup], values: Iterable[Hashable]) -> Markup:
    """A macro's markup for each value. It may depend on nothing else but the language."""
    language, root = g.lang, request.script_root
    return Markup("".join([_draw(macro, value, language, root) for value in values]))


@lru_cache(maxsize=8192)
def _draw(macro: Callable[[Hashable], Markup], value: Hashable, language: str, root: str) -> str:
    return macro(value)


@lru_cache(maxsize=4096)
def foresight(entry: Entry, names: tuple[str, ...], voice: Voice) -> str:
    """An entry in words, and what it does to bullets and the turn, as JSON."""
    effects: list[tuple[str, int] | tuple[str, int, int]] = []
    for line in entry:
        match line:
            case lines.TakesHit(seat):
                effects.append(("down", seat))
            case lines.SetLife(seat, life):
                effects.append(("life", seat, life))
            case lines.EndsTurn(seat):
                effects.append(("end", seat))
            case lines.SetTurn(seat):
                effects.append(("turn", seat))
    says = " ".join(voice(sentence(line, names)) for line in entry)
    return json.dumps({"says": says, "effects": effects}, ensure_ascii=False)
