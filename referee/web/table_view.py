"""The table screen of a stored game, in the language of the request."""

import weakref
from functools import lru_cache

from flask import g, request, url_for

from referee.catalog.icons import sprites
from referee.screen import Links, TableScreen
from referee.store.live import LiveGame
from referee.web.assets import static_url
from referee.web.response_cache import PageCache

# Every watcher of a table asks for the board after every tap, so what they share is drawn once.
_for_watchers = PageCache(1_000_000)


def links_of(live: LiveGame) -> Links:
    return Links(
        game=url_for("table.screen", game_id=live.id),
        root=request.script_root,
        sprites=_sprite_urls(request.script_root),
        rematch=url_for("table.screen", game_id=live.rematch) if live.rematch else None,
    )


@lru_cache(maxsize=8)
def _sprite_urls(root: str) -> tuple[tuple[str, str], ...]:
    return tuple((path, static_url(path, root)) for path in sorted({*sprites().values()}))


def screen_of(live: LiveGame) -> TableScreen:
    return TableScreen(live.history, g.voice, links_of(live), live.version)


def watchers_board(live: LiveGame, path: str) -> str:
    """Those who have picked a seat share the last plays, and the others the whole board."""
    key = (weakref.ref(live), live.version, g.lang, request.script_root)

    def draw() -> str:
        screen = screen_of(live)
        plays = _for_watchers.get((*key, "plays"), screen.render_last_plays).decode()
        return screen.render_watching(path, plays=plays)

    return draw() if path else _for_watchers.get((*key, "board"), draw).decode()
