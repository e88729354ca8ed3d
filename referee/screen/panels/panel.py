"""Panels and their taps."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from referee.engine.lines import Move
from referee.engine.state.pieces import Card, Character, Effect
from referee.engine.state.player import Player
from referee.engine.verdicts import Refusal
from referee.history.replay import Entry
from referee.phrase import Phrase, Term


class Elsewhere:
    """What a tap leads to when that is neither a panel nor an entry, such as another dispute."""


Opener = Callable[[], "Panel | Elsewhere"]

_MOST_BELOW_THE_RING = 9  # a longer list of taps covers the ring


class Tap(NamedTuple):
    key: str
    label: object  # a phrase, a term or plain text
    then: Entry | Opener  # the lines that it writes, or what it opens
    icon: str | None = None
    tone: str = ""  # a card's border, `character`, `event`, or `good`, `bad`, `main`
    refused: bool = False  # it opens the reason why not
    chosen: bool = False  # it stands for how things are now

    @property
    def entry(self) -> Entry | None:
        return None if callable(self.then) else self.then


@dataclass
class Panel:
    prompt: Phrase
    taps: list[Tap] = field(default_factory=list)
    seats: dict[int, Tap] = field(default_factory=dict)  # what a tap on each seat does
    keypad: bool = False
    hints: list[Phrase] = field(default_factory=list)
    about: list[Term] = field(default_factory=list)  # rules to have at hand
    focus: Player | None = None
    refusal: Refusal | None = None
    refused: Move | None = None
    fix: Tap | None = None
    kind: Literal["", "fix", "ending"] = ""

    @property
    def layout(self) -> Literal["keypad", "answers", "list"]:
        if self.keypad:
            return "keypad"
        return "list" if len(self.taps) > _MOST_BELOW_THE_RING else "answers"

    def every_tap(self) -> list[Tap]:
        return [*self.taps, *self.seats.values(), *([self.fix] if self.fix else [])]

    def tap(self, key: str) -> Tap | None:
        return next((tap for tap in self.every_tap() if tap.key == key), None)


def thing_tap(thing: Effect, then: Entry | Opener, *, key: str | None = None) -> Tap:
    """A tap that bears the name, icon and colour of a card, character or event."""
    if isinstance(thing, Card):
        return Tap(key or thing.id, thing, then, thing.id, thing.border)
    if isinstance(thing, Character):
        return Tap(key or thing.id, thing, then, "character", "character")
    return Tap(key or thing.id, thing, then, thing.id, "event")


def things_at(player: Player) -> list[Term]:
    return [player.character, *player.abilities, *player.in_play]
