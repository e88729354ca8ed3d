"""What these pages share: their addresses, who may use them, and how their forms speak."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Self

from flask import Blueprint, Response, abort, g, request
from wtforms import Field, Form
from wtforms.meta import DefaultMeta

from referee.phrase import Phrase, say
from referee.store.live import LiveGame
from referee.web.access import is_referee, open_game


def game_blueprint(name: str) -> Blueprint:
    blueprint = Blueprint(name, __name__, url_prefix="/<lang:lang>/games")
    blueprint.after_request(keep_private)
    return blueprint


def keep_private(response: Response) -> Response:
    """For a page that depends on whose browser asks, which no shared cache may keep."""
    response.cache_control.private = response.cache_control.no_cache = True
    response.vary.add("Cookie")
    return response


@contextmanager
def refereed_game(game_id: str) -> Iterator[LiveGame]:
    """Hold a game for its referee, or answer 403."""
    with open_game(game_id) as live:
        if not is_referee(live):
            abort(403)
        yield live


class PageForm(Form):
    """A form in the reader's language. Its CSRF token is checked before any view runs."""

    class Meta(DefaultMeta):
        @property
        def locales(self) -> list[str]:  # type: ignore[override]
            return [g.lang, "en"]

    @classmethod
    def of_request(cls, initial: Mapping[str, Any] | None = None) -> Self:
        """What was posted, or else the `initial` values."""
        return cls(request.form) if request.method == "POST" else cls(data=initial)

    def accepted(self) -> bool:
        return request.method == "POST" and self.validate()

    @property
    def status(self) -> int:
        return 422 if self.errors else 200


def reject(field: Field, phrase: Phrase) -> None:
    """Put an error beside a field, after the form's own validation has run."""
    field.errors = [*field.errors, g.voice(phrase)]


def reject_line(field: Field, number: int, cause: Phrase) -> None:
    reject(field, say("Line {number}: {cause}", number=number, cause=cause))
