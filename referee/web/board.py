"""What templates/board/macros.html needs to draw a game: the ring of seats and a panel."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from flask import g

from referee.companion.replay import Entry
from referee.companion.ring import SeatView, seats
from referee.companion.sentences import sentence
from referee.companion.taps import NoSuchTap, first_panel, follow
from referee.companion.taps.ending import headline
from referee.companion.taps.panel import Panel
from referee.engine import lines
from referee.engine.game import Game
from referee.engine.player import Player
from referee.phrase import Phrase

PATH_SEPARATOR = "/"


@dataclass
class Board:
    game: Game
    panel: Panel | None = None  # None draws the ring alone
    path: Sequence[str] = ()  # of the taps that led to the panel
    viewer: Player | None = None  # whose distances are shown; by default the player on turn
    public: bool = True

    @classmethod
    def at(cls, game: Game, path: Sequence[str]) -> "Board":
        """The board after some taps, or before any if they don't lead to a panel."""
        try:
            panel = follow(game, path)
        except NoSuchTap:
            panel = None
        if isinstance(panel, Panel):
            return cls(game, panel, path, public=False)
        return cls(game, first_panel(game), public=False)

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

    def foresight(self, entry: Entry) -> str:
        """What a phone shows of an entry while the server has yet to confirm it, as JSON."""
        names = self.game.setup.names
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
        says = " ".join(g.voice(sentence(line, names)) for line in entry)
        return json.dumps({"says": says, "effects": effects}, ensure_ascii=False)


def split_path(text: str) -> list[str]:
    return text.split(PATH_SEPARATOR) if text else []
