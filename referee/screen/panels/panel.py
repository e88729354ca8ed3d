"""Panels and their taps."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from referee.engine.game import Game
from referee.engine.lines import Move
from referee.engine.parameters import seat_key
from referee.engine.state.pieces import Card, Character, Effect
from referee.engine.state.player import Player
from referee.engine.verdicts import Refusal
from referee.history.replay import Entry
from referee.phrase import Phrase, Term


class Elsewhere:
    """What a tap leads to when that is neither a panel nor an entry, such as another dispute."""


Opener = Callable[[], "Panel | Elsewhere"]

PATH_SEPARATOR = "/"
MOST_BELOW_THE_RING = 9  # a longer list of taps takes the ring's place
_MOST_IN_PAIRS = 6  # with two to a row


class Tap(NamedTuple):
    """A button or a seat. Its key is its step in a path."""

    key: str
    label: object  # a phrase, a term or plain text
    then: Entry | Opener  # the lines that it writes, or what it opens
    icon: str | None = None
    tone: str = ""  # a card's border, `character`, `event`, or `good`, `bad`, `main`
    refused: bool = False  # it leads to the reason why not
    chosen: bool = False  # it stands for how things are now
    repeats: bool = False  # it is meant to be tapped several times running
    leaves: bool = False  # its entry leads back to the first panel, whatever this one's `home`

    @property
    def entry(self) -> Entry | None:
        return None if callable(self.then) else self.then


class Field(NamedTuple):
    """A line of text. Left blank, it changes nothing of what its panel's first tap writes."""

    label: Phrase
    longest: int
    entry: Callable[[str], Entry]  # what that tap writes with the text. May raise Unreadable.


@dataclass
class Panel:
    """What the screen asks at one step, and every tap that answers it."""

    prompt: Phrase
    taps: list[Tap] = field(default_factory=list)
    seats: dict[int, Tap] = field(default_factory=dict)  # what a tap on each seat does
    steppers: dict[int, tuple[Tap, Tap]] = field(default_factory=dict)  # a seat's − and +
    counts: str | None = None  # the id of what those count, if not life
    beside: list[Tap] = field(default_factory=list)  # a few taps in the prompt's row
    unshown: Callable[[], list[Tap]] = list  # those of release 1.0, which a phone may have queued
    fix: Tap | None = None
    text_field: Field | None = None
    home: str = ""  # the path to show after an entry, so that a panel can stay open
    back: str | None = None  # the path that Back leads to, if not the one of the tap before
    hints: list[Phrase] = field(default_factory=list)
    explained: list[Term] = field(default_factory=list)  # things whose rule is given in a line
    about: list[Term] = field(default_factory=list)  # rules to have at hand
    focus: Player | None = None
    viewer: Player | None = None  # whose distances the ring shows, if not the player's on turn
    ahead: Game | None = None  # the game to draw, where taps so far have changed it
    refusal: Refusal | None = None
    refused: Move | None = None
    keypad: bool = False
    alphabetical: bool = False  # its things go in the order of their names in the reader's language
    kind: Literal["", "fix", "bullets", "ticks", "pairs", "ending"] = ""

    @property
    def layout(self) -> Literal["keypad", "answers", "list", "row"]:
        if self.kind == "bullets":
            return "row"
        if self.keypad:
            return "keypad"
        most = _MOST_IN_PAIRS if self.kind == "pairs" else MOST_BELOW_THE_RING
        return "list" if len(self.taps) > most else "answers"

    def every_tap(self) -> list[Tap]:
        """All that are shown."""
        steppers = [tap for pair in self.steppers.values() for tap in pair]
        return [
            *self.taps,
            *self.beside,
            *self.seats.values(),
            *steppers,
            *filter(None, [self.fix]),
        ]

    def tap(self, key: str) -> Tap | None:
        return _find(self.every_tap(), key) or _find(self.unshown(), key)


def _find(taps: list[Tap], key: str) -> Tap | None:
    return next((tap for tap in taps if tap.key == key), None)


def list_panel(prompt: Phrase, taps: list[Tap]) -> Panel:
    return Panel(prompt, taps, alphabetical=True)


def seat_taps(
    players: Iterable[Player], then: Callable[[Player], Entry | Opener]
) -> dict[int, Tap]:
    return {one.seat: Tap(seat_key(one), one, then(one)) for one in players}


def thing_tap(thing: Effect, then: Entry | Opener, *, key: str | None = None) -> Tap:
    """A tap that bears the name, icon and colour of a card, character or event."""
    if isinstance(thing, Card):
        return Tap(key or thing.id, thing, then, thing.id, thing.border)
    if isinstance(thing, Character):
        return Tap(key or thing.id, thing, then, thing.id, "character")
    return Tap(key or thing.id, thing, then, thing.id, "event")


def things_at(player: Player) -> list[Term]:
    return [player.character, *player.abilities, *player.in_play]


def path_below(path: str, key: str) -> str:
    return f"{path}{PATH_SEPARATOR}{key}" if path else key
