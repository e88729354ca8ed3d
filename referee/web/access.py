"""How views reach games, and who may write to them.

A game's id lets anyone watch it, and its key lets one write. A browser holds one random token in a
cookie, from which its key to each game is derived. The database has only hashes of either.
"""

import base64
import hmac
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from flask import Flask, Response, abort, after_this_request, current_app, g, request

from referee.engine.lines import Line
from referee.engine.setup import Setup
from referee.store.database import Database, database_url
from referee.store.errors import NoSuchGame, Stale
from referee.store.games import FIRST_KEY_VERSION, Games, GameSummary, new_secret
from referee.store.journal import Journal
from referee.store.live import LiveGame
from referee.web.security import COOKIE_LIFETIME
from referee.web.throttle import Throttle

_COOKIE = "referee_browser"


def init_app(app: Flask) -> None:
    url = database_url(app.config["DATABASE_URL"], Path(app.instance_path))
    database = app.extensions["database"] = Database(url, app.config["LOCK_SECONDS"])
    app.extensions["games"] = Games(Journal(database))
    app.extensions["new_games"] = Throttle(app.config["NEW_GAMES_PER_HOUR"])


@contextmanager
def open_game(game_id: str) -> Iterator[LiveGame]:
    """Hold a game, or answer 404. A GET may only read it; a POST may change it too."""
    if request.method == "POST":
        held = _games().write(game_id)
    else:
        held = _games().read(game_id, polling=bool(request.if_none_match))
    try:
        with held as live:
            yield live
    except NoSuchGame:
        abort(404)


def is_referee(live: LiveGame) -> bool:
    token = _token()
    return token is not None and live.opens_with(_key(token, live.id, live.key_version))


def start_game(setup: Setup, lines: Sequence[Line] = (), rematch_of: str | None = None) -> str:
    """Store a new game that this browser referees, and give its id. Too many answer 429."""
    game_id, token = _new_game_id(), _lasting_token()
    key = _key(token, game_id, FIRST_KEY_VERSION)
    _games().start(game_id, key, setup, lines, browser=token, rematch_of=rematch_of)
    return game_id


def start_game_with_key(setup: Setup, lines: Sequence[Line]) -> tuple[str, str]:
    """Store a new game for a program, and give its id and key."""
    game_id, key = _new_game_id(), new_secret()
    _games().start(game_id, key, setup, lines)
    return game_id, key


def my_games(limit: int = 50) -> list[GameSummary]:
    """The games that this browser referees or has handed over, newest first."""
    token = _token()
    return _games().of_browser(token, limit) if token else []


def handover_key(live: LiveGame) -> str:
    """The referee's key. It belongs in an address's fragment, which no log or referrer sees."""
    return _key(_token() or abort(403), live.id, live.key_version)


def claim(live: LiveGame, key: str) -> bool:
    """Make this browser the referee, if the key is the game's. That key then stops working."""
    while not is_referee(live):
        if not live.opens_with(key):
            return False
        token = _lasting_token()
        with suppress(Stale):  # the game has moved on, so the key is tried again
            _games().hand_over(live, _key(token, live.id, live.version + 1), token)
    return True


def delete_game(live: LiveGame) -> None:
    _games().delete(live)


def _games() -> Games:
    games: Games = current_app.extensions["games"]
    return games


def _new_game_id() -> str:
    current_app.extensions["new_games"].charge(request.remote_addr or "")
    return new_secret()


def _key(token: str, game_id: str, key_version: int) -> str:
    # With the version in it, a key that was handed on is not revived by handing the game back.
    mac = hmac.digest(token.encode(errors="replace"), f"{game_id} {key_version}".encode(), "sha256")
    return base64.urlsafe_b64encode(mac[:18]).decode()


def _token() -> str | None:
    return g.get("browser_token") or request.cookies.get(_COOKIE) or None


def _lasting_token() -> str:
    """This browser's token, made if need be. Its cookie's lifetime starts afresh."""
    token = g.browser_token = _token() or new_secret()

    @after_this_request
    def set_cookie(response: Response) -> Response:
        response.set_cookie(
            _COOKIE,
            token,
            max_age=COOKIE_LIFETIME,
            path=request.script_root or "/",
            secure=request.is_secure,
            httponly=True,
            samesite="Lax",
        )
        return response

    return token
