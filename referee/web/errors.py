"""Errors in the reader's language: a page for a person, JSON for a program."""

from flask import Flask, Response, current_app, g, jsonify, render_template, request
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from referee.phrase import Phrase, say
from referee.store.errors import GameFull, NoSuchGame, Stale, StoreError

STALE = say("The game has changed in the meantime, so this was not entered.")

_NOT_UNDERSTOOD = say("The request could not be understood.")
_FORM_EXPIRED = say("This form has expired, or cookies are blocked. Reload it and try again.")
_BY_STATUS = {
    401: say("This needs the game's key."),
    403: say("Only the game's referee can do that."),
    404: say("There is nothing at this address. If it was a game, it may have been deleted."),
    405: say("This address doesn't take that kind of request."),
    409: STALE,
    413: say("That is too much to send. A record may be at most 1 MB."),
    415: say("Send the body as JSON, with Content-Type: application/json."),
    429: say("Too many games were started from this address. Try again in a minute."),
    500: say("Something went wrong on the server. Every confirmed entry is safe."),
}


def init_app(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(StoreError, _store_error)
    app.register_error_handler(Stale, lambda _: error_response(409, STALE))
    app.register_error_handler(NoSuchGame, lambda _: error_response(404, _BY_STATUS[404]))


def error_response(status: int, phrase: Phrase) -> Response:
    if _wants_json():
        response = jsonify(error=g.voice(phrase))
    else:
        response = Response(render_template("error.html", status=status, phrase=phrase))
    response.status_code = status
    response.cache_control.no_store = True
    return response


def _wants_json() -> bool:
    return request.path.startswith("/api/") or request.accept_mimetypes.best == "application/json"


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    phrase = _FORM_EXPIRED if isinstance(error, CSRFError) else _BY_STATUS.get(status)
    response = error_response(status, phrase or _NOT_UNDERSTOOD)
    # Such as Allow, Retry-After and WWW-Authenticate.
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _store_error(error: StoreError) -> Response:
    if isinstance(error, GameFull):
        return error_response(413, error.phrase)
    cause = getattr(error.__cause__, "orig", error.__cause__)
    current_app.logger.error("The database failed: %s", cause or type(error).__name__)
    response = error_response(503, error.phrase)
    response.headers["Retry-After"] = "5"
    return response
