"""The table screen of a stored game, in the language of the request."""

from weakref import WeakKeyDictionary

from flask import g, request, url_for

from referee.catalog.icons import sprites
from referee.screen import Links, TableScreen
from referee.store.live import LiveGame
from referee.web.assets import static_url

_MOST_KEPT = 16  # boards of one game

# Every watcher of a table asks for the board after every tap, so each is drawn once.
_watchers_boards: WeakKeyDictionary[LiveGame, dict[tuple[int, str, str, str], str]]
_watchers_boards = WeakKeyDictionary()


def links_of(live: LiveGame) -> Links:
    return Links(
        game=url_for("table.screen", game_id=live.id),
        root=request.script_root,
        sprites=tuple((path, static_url(path)) for path in sorted({*sprites().values()})),
        rematch=url_for("table.screen", game_id=live.rematch) if live.rematch else None,
    )


def screen_of(live: LiveGame) -> TableScreen:
    return TableScreen(live.history, g.voice, links_of(live), live.version)


def watchers_board(live: LiveGame, path: str) -> str:
    boards = _watchers_boards.setdefault(live, {})
    key = (live.version, g.lang, request.script_root, path)
    if key not in boards:
        if len(boards) >= _MOST_KEPT or any(version != live.version for version, *_ in boards):
            boards.clear()
        boards[key] = screen_of(live).render_watching(path)
    return boards[key]
