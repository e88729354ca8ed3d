"""The board of a stored game as HTML, for its referee and for its watchers."""

from collections.abc import Sequence
from contextlib import suppress

from flask import g, render_template

from referee.explain.last_entry import last_entry_summary
from referee.explain.seats import reach_report
from referee.explain.sentences import describe
from referee.history.replay import Entry
from referee.phrase import Phrase
from referee.screen.panels import NoSuchTap, first_panel, follow
from referee.screen.panels.panel import Panel
from referee.screen.panels.watching import watching_panel
from referee.store.live import LiveGame
from referee.web.board import Board


def view_tag(live: LiveGame, *, referee: bool) -> str:
    return f"{live.version}-{'referee' if referee else 'watcher'}"


def follow_taps(live: LiveGame, path: Sequence[str]) -> Panel | Entry:
    game = live.history.replay.game
    key = ("panel", game.table)  # a refused entry may leave a new table at the same version
    if key not in live.memo:
        live.memo[key] = first_panel(game)
    return follow(game, path, live.memo[key])


def _referee_board(live: LiveGame, path: Sequence[str]) -> Board:
    """The board after some taps, or before any if they don't lead to a panel."""
    with suppress(NoSuchTap):
        if isinstance(panel := follow_taps(live, path), Panel):
            return Board(live.history.replay.game, panel, path, public=False)
    return _referee_board(live, ())


def referee_view(live: LiveGame, path: Sequence[str] = (), notice: Phrase | None = None) -> str:
    history = live.history
    board = _referee_board(live, path)
    undone = history.undone and not board.path
    return render_template(
        "table/board.html",
        live=live,
        referee=True,
        tag=view_tag(live, referee=True),
        board=board,
        notice=notice,
        news=() if board.path or undone else last_entry_summary(history.replay),
        undo=describe(history.done[-1].edit, history) if history.done else None,
        redo=describe(history.undone[-1], history) if undone else None,
    )


def watcher_view(live: LiveGame, path: Sequence[str] = (), notice: Phrase | None = None) -> str:
    """A watcher's one tap is on their own seat."""
    replay = live.history.replay
    panel = watching_panel(replay.game, path[-1] if path else None)
    me = panel.focus
    key = ("board", g.lang, me, bool(notice))
    if key not in live.memo:
        live.memo[key] = render_template(
            "table/board.html",
            live=live,
            referee=False,
            tag=view_tag(live, referee=False),
            board=Board(replay.game, panel, viewer=me),
            notice=notice,
            news=last_entry_summary(replay),
            reach=reach_report(replay.game.table, me) if me and replay.game.question else (),
        )
    return str(live.memo[key])
