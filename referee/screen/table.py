"""The table screen: what it shows of a game, and what a tap on it changes."""

import re
from contextlib import suppress
from functools import lru_cache
from operator import call
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from referee.engine.game import Game
from referee.explain.last_entry import last_entry_summary
from referee.explain.seats import reach_report
from referee.explain.sentences import describe, story
from referee.history.edits import Change, History
from referee.history.turns import turns
from referee.paths import TEMPLATES
from referee.phrase import Phrase, Voice
from referee.screen.board import Board, split_path
from referee.screen.icons import add_icons
from referee.screen.panels import NoSuchTap, first_panel, follow
from referee.screen.panels.panel import Panel
from referee.screen.watching import last_plays, watchers_board
from referee.screen.wording import add_wording

_RECENT_ENTRIES = 80
_PARTS_KEPT = 3000  # seats and buttons, in each language


class Links(NamedTuple):
    """The addresses that the screen links to."""

    game: str = ""  # the table's own page; its log, set-up and summary lie below it
    root: str = ""  # the path that the site is mounted at
    sprites: tuple[tuple[str, str], ...] = ()  # each icon file's path under static/, and its URL
    rematch: str | None = None  # the table of the next game, once there is one


class TableScreen:
    """Draws a game as HTML and reads taps on it, on the server and in the phone alike.

    A path is the keys of the taps made so far, such as `panic/seat-2`. It is all the state that a
    half-entered play has. `version` is written into the board, for the next tap to name.
    """

    def __init__(self, history: History, voice: Voice, links: Links, version: int = 0) -> None:
        self._history = history
        self._links = links
        self._version = version
        self._jinja = _environment(voice, links.root, links.sprites)

    def tap(self, path: str, typed: str = "") -> Change | None:
        """The change that a path asks for, or None if it only opens a panel. It isn't applied.

        Raises NoSuchTap if the board has no such path, and perhaps EntryRefused or Unreadable.
        """
        game = self._history.replay.game
        place = follow(game, split_path(path), _first_panel(game, game.revision), typed=typed)
        return None if isinstance(place, Panel) else self._history.entering(place)

    def render(self, path: str = "", notice: Phrase | None = None) -> str:
        """The referee's board after some taps, or before any if they don't lead to a panel."""
        history, board = self._history, self._referee_board(path)
        return self._board(
            board,
            notice,
            referee=True,
            news=last_entry_summary(history.replay) if board.is_home and not history.undone else (),
            undo=describe(history.done[-1].edit, history) if history.done else None,
            redo=describe(history.undone[-1], history) if history.undone else None,
        )

    def render_watching(
        self, path: str = "", notice: Phrase | None = None, *, plays: str | None = None
    ) -> str:
        """A watcher's board, which shows no hidden role. Their first tap is on their own seat.

        `plays` is from `render_last_plays`, if that is already at hand.
        """
        replay = self._history.replay
        board = watchers_board(replay.game, split_path(path))
        shown = board.panel.focus if board.panel else None
        return self._board(
            board,
            notice,
            referee=False,
            plays=Markup(plays or self.render_last_plays()),
            reach=reach_report(replay.game.table, shown) if shown and replay.game.question else (),
        )

    def render_last_plays(self) -> str:
        """The part of the board that all watchers share, whatever their seats."""
        return self._draw("table/watching.html", "last_plays", last_plays(self._history.replay))

    def render_recent(self) -> str:
        """The last turns of the log, for the side of a wide screen."""
        replay = self._history.replay
        last = turns(replay, max(0, len(replay.steps) - _RECENT_ENTRIES))
        template = self._jinja.get_template("table/recent.html")
        return template.render(turns=last, story=story, names=self._history.setup.names)

    def _referee_board(self, path: str) -> Board:
        game, keys = self._history.replay.game, split_path(path)
        first = _first_panel(game, game.revision)
        with suppress(NoSuchTap):
            if isinstance(panel := follow(game, keys, first), Panel):
                return Board(game, panel, keys, public=False)
        return Board(game, first, public=False)

    def _board(self, board: Board, notice: Phrase | None, *, referee: bool, **more: object) -> str:
        tag = board_tag(self._version, referee=referee)
        parts = board, self._links, self._version, tag, referee, notice
        return self._draw("table/board.html", "table_board", *parts, **more)

    def _draw(self, template: str, macro: str, *args: object, **more: object) -> str:
        """A macro, since a template that is rendered whole runs its imports anew each time."""
        return str(getattr(self._jinja.get_template(template).module, macro)(*args, **more))


def board_tag(version: int, *, referee: bool) -> str:
    """Names a board: all that it shows changes only with these."""
    return f"{version}-{'referee' if referee else 'watcher'}"


def version_in_tag(tag: str) -> int | None:
    match = re.fullmatch(r"([0-9]{1,9})-(referee|watcher)", tag)
    return int(match[1]) if match else None


@lru_cache(maxsize=1)
def _first_panel(game: Game, revision: int) -> Panel:
    """The next tap starts from the panel that was last drawn, so a phone builds it only once."""
    return first_panel(game)


@lru_cache(maxsize=32)
def _environment(voice: Voice, root: str, sprites: tuple[tuple[str, str], ...]) -> Environment:
    """One for each language, kept so that its templates are compiled once."""
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    add_wording(jinja, lambda: voice, lambda: root, printed=True)
    jinja.globals["draw_once"] = lru_cache(_PARTS_KEPT)(call)  # sound, as the language is fixed
    urls = dict(sprites)
    add_icons(jinja, lambda path: urls.get(path) or f"{root}/static/{path}")
    return jinja
