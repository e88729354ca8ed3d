"""How views reach games, and who may write to them.

A game's id lets anyone watch it, and its key lets one write. A browser holds one random token in a
cookie, from which its key to each game is derived. The database has only hashes of either.
"""

import base64
import hmac
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from flask import Flask, abort, current_app, g, request

from referee.engine.lines import Line
from referee.engine.setup import Setup
from referee.store.errors import NoSuchGame, Stale
from referee.store.games import FIRST_KEY_VERSION, Games, GameSummary, new_secret
from referee.store.journal import Journal
from referee.store.live import LiveGame
from referee.store.overview import Overview
from referee.web.security import set_lasting_cookie
from referee.web.throttle import charge_new_game

COOKIE = "referee_browser"


def init_app(app: Flask, journal: Journal) -> None:
    app.extensions["games"] = Games(journal)


@contextmanager
def open_game(game_id: str) -> Iterator[LiveGame]:
    """Hold a game, or answer 404. A GET may only read it; a POST may change it too."""
    if request.method == "POST":
        held = stored_games().write(game_id)
    else:
        held = stored_games().read(game_id, polling=bool(request.if_none_match))
    try:
        with held as live:
            yield live
    except NoSuchGame:
        abort(404)


def is_referee(live: LiveGame) -> bool:
    token = browser_token()
    return token is not None and live.opens_with(key_for(token, live.id, live.key_version))


def still_referees(game_id: str, overview: Overview) -> bool:
    token = browser_token()
    return token is not None and overview.key.matches(key_for(token, game_id, overview.key.version))


def new_ticket() -> str:
    """For a form that starts a game, so that sending it twice starts only one."""
    lasting_token()  # now, since a browser throws away the first answer to a double tap
    return new_secret()


def start_game(
    setup: Setup,
    lines: Sequence[Line] = (),
    rematch_of: str | None = None,
    ticket: str | None = None,
    *,
    game_id: str | None = None,
) -> str:
    """Store a new game that this browser referees, and give its id. Too many answer 429."""
    token = lasting_token()
    if ticket:
        game_id = _mac(token, f"ticket {ticket}")[:22]
        if stored_games().exists(game_id):
            return game_id
    game_id = game_id or new_secret()
    charge_new_game()
    key = key_for(token, game_id, FIRST_KEY_VERSION)
    try:
        stored_games().start(game_id, key, setup, lines, browser=token, rematch_of=rematch_of)
    except Stale:
        if not (ticket and stored_games().exists(game_id)):
            raise
    return game_id


def start_game_with_key(setup: Setup, lines: Sequence[Line]) -> tuple[str, str]:
    """Store a new game for a program, and give its id and key."""
    charge_new_game()
    game_id, key = new_secret(), new_secret()
    stored_games().start(game_id, key, setup, lines)
    return game_id, key


def my_games(limit: int = 50) -> list[GameSummary]:
    """The games that this browser referees or has handed over, newest first."""
    token = browser_token()
    return stored_games().of_browser(token, limit) if token else []


def handover_key(live: LiveGame) -> str:
    """The referee's key. It belongs in an address's fragment, which no log or referrer sees."""
    return key_for(browser_token() or abort(403), live.id, live.key_version)


def claim(live: LiveGame, key: str) -> bool:
    """Make this browser the referee, if the key is the game's. That key then stops working."""
    while not is_referee(live):
        if not live.opens_with(key):
            return False
        token = lasting_token()
        with suppress(Stale):  # the game has moved on, so the key is tried again
            stored_games().hand_over(live, key_for(token, live.id, live.version + 1), token)
    return True


def delete_game(live: LiveGame) -> None:
    stored_games().delete(live)


def stored_games() -> Games:
    games: Games = current_app.extensions["games"]
    return games


def key_for(token: str, game_id: str, key_version: int) -> str:
    # With the version in it, a key that was handed on is not revived by handing the game back.
    return _mac(token, f"{game_id} {key_version}")


def _mac(token: str, text: str) -> str:
    mac = hmac.digest(token.encode(errors="replace"), text.encode(errors="replace"), "sha256")
    return base64.urlsafe_b64encode(mac[:18]).decode()


def browser_token() -> str | None:
    return g.get("browser_token") or request.cookies.get(COOKIE) or None


def lasting_token() -> str:
    """This browser's token, made if need be. Its cookie's lifetime starts afresh."""
    token = g.browser_token = browser_token() or new_secret()
    set_lasting_cookie(COOKIE, token)
    return token
