"""What templates/board/macros.html needs to draw a game: the ring of seats and a panel."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from referee.engine.game import Game
from referee.engine.rules.victory import headline
from referee.engine.setup import ANYONE
from referee.engine.state.player import Player
from referee.explain.seats import SeatView, seats
from referee.explain.sentences import sentence
from referee.phrase import Phrase, Term
from referee.screen.foresight import effects
from referee.screen.panels.panel import Panel, Tap

PATH_SEPARATOR = "/"

_NO_PANEL = Panel(Phrase("", {}))


class Place(NamedTuple):
    """A seat of the ring, how it looks, and what a tap on it does."""

    view: SeatView
    classes: str
    tap: Tap | None


@dataclass
class Board:
    """A game, and the panel that some taps have opened on it."""

    game: Game
    panel: Panel | None = None  # None draws the ring alone
    path: Sequence[str] = ()  # of the taps that led to the panel
    viewer: Player | None = None  # whose distances are shown; by default the player on turn
    public: bool = True

    @property
    def seats(self) -> list[SeatView]:
        return seats(self.game, self.viewer, public=self.public)

    @property
    def headline(self) -> Phrase | None:
        return None if self.game.question else headline(self.game.table)

    @property
    def back(self) -> str:
        return PATH_SEPARATOR.join(self.path[:-1])

    def path_to(self, key: str) -> str:
        return PATH_SEPARATOR.join((*self.path, key))

    def places(self) -> Iterator[Place]:
        panel = self.panel or _NO_PANEL
        for view in self.seats:
            player = view.player
            tap = panel.seats.get(player.seat)
            looks = {
                "on-turn": view.on_turn,
                "asked": view.asked and not view.on_turn,
                "anyone": player.character.id == ANYONE,
                "out": not player.alive,
                "ghost": player.ghost,
                "won": view.won,
                "focus": panel.focus is player,
                "choice": tap and tap.label is player and not (tap.refused or panel.keypad),
            }
            yield Place(view, " ".join(look for look, shown in looks.items() if shown), tap)

    def sentences(self, tap: Tap) -> list[Phrase]:
        return [sentence(line, self.game.setup.names) for line in tap.entry or ()]

    def effects(self, tap: Tap) -> object:
        return effects(tap.entry or ())

    def thing(self, tap: Tap) -> str | None:
        """The card, character or event whose rule a long press opens."""
        return tap.label.id if isinstance(tap.label, Term) else None


def split_path(text: str) -> list[str]:
    return text.split(PATH_SEPARATOR) if text else []
