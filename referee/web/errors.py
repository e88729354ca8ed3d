"""Errors in the reader's language: a page for a person, JSON for a program."""

from types import TracebackType

from flask import Flask, Response, current_app, g, jsonify, render_template, request
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from referee.phrase import Phrase, say
from referee.store.errors import GameFull, NoSuchGame, Stale, StoreError, cause_of
from referee.web.throttle import TooMuchSent

STALE = say("The game has changed in the meantime, so this was not entered.")

_NOT_UNDERSTOOD = say("The request could not be understood.")
_FORM_EXPIRED = say("This form has expired, or cookies are blocked. Reload it and try again.")
_BY_KIND = {
    CSRFError: _FORM_EXPIRED,
    TooMuchSent: say("Too much was sent from this address. Try again in a few minutes."),
}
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


class DiscreetFlask(Flask):
    """Logs a fault by its route. Flask would give the address, which lets one watch a game."""

    def log_exception(
        self,
        exc_info: tuple[type, BaseException, TracebackType] | tuple[None, None, None],
    ) -> None:
        self.logger.error("Exception on %s", _route(), exc_info=exc_info)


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


def log_store_error(error: StoreError) -> None:
    cause = cause_of(error.__cause__) if error.__cause__ else error.phrase.template
    current_app.logger.error("The database failed on %s: %s", _route(), cause)


def _route() -> str:
    return f"{request.method} {request.url_rule or 'an unknown address'}"


def _wants_json() -> bool:
    return request.path.startswith("/api/") or request.accept_mimetypes.best == "application/json"


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    phrase = _BY_KIND.get(type(error)) or _BY_STATUS.get(status)
    response = error_response(status, phrase or _NOT_UNDERSTOOD)
    # Such as Allow, Retry-After and WWW-Authenticate.
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _store_error(error: StoreError) -> Response:
    if isinstance(error, GameFull):
        return error_response(413, error.phrase)
    log_store_error(error)
    response = error_response(503, error.phrase)
    response.headers["Retry-After"] = "5"
    return response
