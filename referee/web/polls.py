"""Answers "nothing new" to a phone's poll before Flask is entered, at a tenth of the cost.

Most requests of an evening are these. A board's tag begins with its game's version, and all that
it shows, who referees included, changes only with that. Any other case is left to the view.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from referee.store.errors import NoSuchGame, StoreError
from referee.store.games import Games

_BOARD = re.compile(r"/[^/]+/games/([^/]+)/board")
_TAG = re.compile(r'"([0-9]+)-[a-z]+"')


def init_app(app: Flask) -> None:
    games: Games = app.extensions["games"]
    flask = app.wsgi_app

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if _has_current_board(games, environ):
            tag = environ["HTTP_IF_NONE_MATCH"]
            start_response("304 Not Modified", [("ETag", tag), ("Cache-Control", "no-store")])
            return []
        return flask(environ, start_response)

    app.wsgi_app = answer  # type: ignore[method-assign]


def _has_current_board(games: Games, environ: WSGIEnvironment) -> bool:
    board = _BOARD.fullmatch(environ["PATH_INFO"])
    tag = board and _TAG.fullmatch(environ.get("HTTP_IF_NONE_MATCH", ""))
    if board and tag and environ["REQUEST_METHOD"] == "GET":
        with suppress(NoSuchGame, StoreError), games.read(board[1], polling=True) as live:
            return tag[1] == str(live.version)
    return False
