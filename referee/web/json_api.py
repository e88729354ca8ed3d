"""What the routes under /api/v1 share: the language of messages, keys, and reading a body."""

import json
from typing import TypeVar

from flask import Blueprint, Response, request
from werkzeug.exceptions import UnsupportedMediaType

from referee.catalog.languages import languages
from referee.phrase import Phrase, say
from referee.record.state import Json
from referee.web.errors import error_response
from referee.web.language import speak
from referee.web.security import csrf

_T = TypeVar("_T")


class Malformed(Exception):
    """Answers 400, with the reason."""

    def __init__(self, phrase: Phrase) -> None:
        self.phrase = phrase


def api_blueprint(name: str, prefix: str = "") -> Blueprint:
    blueprint = Blueprint(name, __name__, url_prefix=f"/api/v1{prefix}")
    csrf.exempt(blueprint)  # no cookie counts here, so another site has nothing to borrow
    blueprint.before_request(_choose_language)
    blueprint.register_error_handler(Malformed, _explain)
    return blueprint


def bearer_key() -> str | None:
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    return key.strip() or None if scheme.lower() == "bearer" else None


def json_body() -> Json:
    if not request.is_json:
        raise UnsupportedMediaType
    try:
        body = json.loads(request.get_data())
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise Malformed(say("The body must be a JSON object."))
    return body


def field(body: Json, name: str, kind: type[_T]) -> _T:
    value = body.get(name)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise Malformed(bad_field(name))
    return value


def bad_field(name: str) -> Phrase:
    return say("The field “{field}” is missing, or of the wrong type.", field=name)


def _choose_language() -> None:
    if (code := request.args.get("lang", "")) in languages():
        speak(code)


def _explain(error: Malformed) -> Response:
    return error_response(400, error.phrase)
