"""What templates/board/macros.html needs to draw a game: the ring of seats and a panel."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from flask import g

from referee.engine.game import Game
from referee.engine.rules.victory import headline
from referee.engine.setup import ANYONE
from referee.engine.state.player import Player
from referee.explain.seats import SeatView, seats
from referee.phrase import Phrase, Term, Voice
from referee.screen.panels.panel import Panel, Tap
from referee.web.board_parts import Button, Place, Press, SeatFace, foresight

PATH_SEPARATOR = "/"

_NO_PANEL = Panel(Phrase("", {}))


@dataclass
class Board:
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
        panel, voice = self.panel or _NO_PANEL, g.voice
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
            classes = " ".join([look for look, shown in looks.items() if shown])
            press = self._press(tap, voice) if tap else None
            yield Place(
                player.seat, SeatFace.of(view), classes, view.distance, view.in_reach, press
            )

    def buttons(self) -> Iterator[Button]:
        voice = g.voice
        for tap in (self.panel or _NO_PANEL).taps:
            thing = tap.label.id if isinstance(tap.label, Term) else None
            press = self._press(tap, voice)
            label = voice(tap.label)
            yield Button(press, label, tap.icon, tap.tone, tap.refused, thing, tap.chosen)

    def _press(self, tap: Tap, voice: Voice) -> Press:
        entry = tap.entry
        return Press(self.path_to(tap.key), foresight(entry, self._names, voice) if entry else None)

    @cached_property
    def _names(self) -> tuple[str, ...]:
        return self.game.setup.names


def split_path(text: str) -> list[str]:
    return text.split(PATH_SEPARATOR) if text else []
