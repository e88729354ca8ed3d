"""What templates/board/macros.html needs to draw a game: the ring of seats and a panel."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple

from referee.engine.game import Game
from referee.engine.hooks.listeners import table_wide
from referee.engine.rules.events import EventDeck
from referee.engine.rules.turns import turn_step
from referee.engine.rules.victory import headline
from referee.engine.setup import ANYONE
from referee.engine.state.pieces import Event
from referee.engine.state.player import Player
from referee.explain.seats import SeatView, seats
from referee.phrase import Phrase
from referee.screen.names import NameParts, name_parts, thing_named
from referee.screen.panels.panel import PATH_SEPARATOR, Panel, Tap
from referee.screen.seat_face import Counted, SeatFace, face_of, table_counters

LONGEST_PATH = 64  # a seat can be ticked and unticked without end, and each step costs a panel

# Clockwise from the bottom, each seat's side and the first of its two columns, out of six.
_BOTTOM, _LEFT, _RIGHT = ("bottom", 3), ("left", 1), ("right", 5)
_CELLS = {
    3: [_BOTTOM, ("top", 1), ("top", 5)],
    4: [_BOTTOM, _LEFT, ("top", 3), _RIGHT],
    5: [_BOTTOM, _LEFT, ("top", 2), ("top", 4), _RIGHT],
    6: [("bottom", 2), _LEFT, ("top", 2), ("top", 4), _RIGHT, ("bottom", 4)],
    7: [_BOTTOM, ("bottom", 1), _LEFT, ("top", 2), ("top", 4), _RIGHT, ("bottom", 5)],
    8: [_BOTTOM, ("bottom", 1), _LEFT, ("top", 1), ("top", 3), ("top", 5), _RIGHT, ("bottom", 5)],
}
_NO_PANEL = Panel(Phrase("", {}))


class Press(NamedTuple):
    """What the page needs to know of a tap."""

    path: str
    enters: bool  # it writes an entry, rather than opening a panel
    then: str  # the path to show after that
    chosen: bool
    repeats: str  # its key, if it is meant to be tapped several times running


class ButtonLook(NamedTuple):
    press: Press
    tone: str
    refused: bool
    icon: str | None
    thing: str | None  # the card, character or event whose rule a long press opens


class SeatLook(NamedTuple):
    seat: int
    life: int
    classes: str
    is_button: bool
    press: Press | None


class Place(NamedTuple):
    """A seat of the ring, and what lies around it."""

    classes: str
    look: SeatLook
    face: SeatFace
    distance: int | None
    in_reach: bool
    steppers: tuple[Tap, ...]


@dataclass
class Board:
    """A game, and the panel that some taps have opened on it."""

    game: Game
    panel: Panel | None = None  # None draws the ring alone
    path: Sequence[str] = ()  # of the taps that led to the panel
    viewer: Player | None = None  # whose distances are shown; by default the player on turn
    public: bool = True
    bottom: Player | None = None  # whose seat is drawn at the bottom; by default the first

    def __post_init__(self) -> None:
        if self.panel:
            self.game = self.panel.ahead or self.game
            self.viewer = self.panel.viewer or self.viewer

    @property
    def seats(self) -> list[SeatView]:
        views = seats(self.game, self.viewer, public=self.public)
        first = next((place for place, one in enumerate(views) if one.player is self.bottom), 0)
        return views[first:] + views[:first]

    @property
    def events(self) -> list[Event]:
        """Those in force."""
        return self.game.table.events

    @property
    def event_decks(self) -> int:
        """How many events can be in force at once."""
        return len(self.game.table.piles)

    @property
    def shows_next_event(self) -> bool:
        """Whether a pile of events lies face up, with some left."""
        table = self.game.table
        decks = table_wide(table, EventDeck) if self.game.question else []
        return any(deck.face_up and not deck.is_spent(table) for deck in decks)

    @property
    def turn_step(self) -> int:
        return turn_step(self.game.table)

    @property
    def headline(self) -> Phrase | None:
        return None if self.game.question else headline(self.game.table)

    @property
    def back(self) -> str:
        if self.panel and self.panel.back is not None:
            return self.panel.back
        return PATH_SEPARATOR.join(self.path[:-1])

    @property
    def home(self) -> str:
        """The path to show after a change."""
        return self.panel.home if self.panel else ""

    @property
    def is_home(self) -> bool:
        return PATH_SEPARATOR.join(self.path) == self.home

    @property
    def counters(self) -> list[Counted]:
        return table_counters(self.game.table)

    def press(self, tap: Tap, *, repeats: bool = False) -> Press:
        path, enters = PATH_SEPARATOR.join((*self.path, tap.key)), bool(tap.entry)
        then = self.home if enters and not tap.leaves else ""
        return Press(path, enters, then, tap.chosen, tap.key if repeats else "")

    def buttons(self, taps: Sequence[Tap]) -> Iterator[tuple[object, ButtonLook]]:
        """Each tap's label and look."""
        for tap in taps:
            press, thing = self.press(tap, repeats=tap.repeats), thing_named(tap.label)
            yield tap.label, ButtonLook(press, tap.tone, tap.refused, tap.icon, thing)

    def places(self) -> Iterator[Place]:
        panel, views = self.panel or _NO_PANEL, self.seats
        for view, (side, column) in zip(views, _CELLS[len(views)], strict=True):
            seat = view.player.seat
            yield Place(
                f"at-{side} column-{column} player-{seat}",
                self._seat_look(view, panel),
                face_of(self.game.table, view),
                view.distance,
                view.in_reach,
                panel.steppers.get(seat, ()),
            )

    def _seat_look(self, view: SeatView, panel: Panel) -> SeatLook:
        player = view.player
        tap = panel.seats.get(player.seat)
        looks = {
            "on-turn": view.on_turn,
            "asked": view.asked and not view.on_turn,
            "anyone": player.character.id == ANYONE,
            "out": not player.alive,
            "ghost": player.lifeless,
            "won": view.won,
            "focus": panel.focus and panel.focus.seat == player.seat,
            "choice": tap
            and isinstance(tap.label, Player)
            and not (tap.refused or panel.keypad or panel.steppers),
        }
        classes = " ".join(compress(looks, looks.values()))
        press = self.press(tap, repeats=panel.kind == "ticks") if tap else None
        return SeatLook(player.seat, player.life, classes, self.panel is not None, press)

    def name_parts(self, player: Player) -> NameParts | None:
        return name_parts(player.name, self.game.setup.names)


def split_path(text: str) -> list[str]:
    """The keys of its taps. Too many count as no tap at all."""
    keys = text.split(PATH_SEPARATOR) if text else []
    return keys if len(keys) <= LONGEST_PATH else []
