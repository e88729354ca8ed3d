"""What these pages share: their addresses, who may use them, and how their forms speak."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Self

from flask import Blueprint, Response, abort, g, request
from wtforms import Field, Form, HiddenField
from wtforms.meta import DefaultMeta

from referee.engine.lines import Line
from referee.engine.setup import Setup
from referee.phrase import Phrase, say
from referee.record.writer import write_record
from referee.store.live import LiveGame
from referee.web.access import is_referee, new_ticket, open_game, start_game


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


class StartingForm(PageForm):
    """A form that starts a game, and only one however often it is sent."""

    ticket = HiddenField(default=lambda: "" if request.method == "POST" else new_ticket())

    def start(self, setup: Setup, lines: Sequence[Line] = (), rematch_of: str | None = None) -> str:
        # With what was sent in it, so that going Back and changing the form starts another game.
        ticket = self.ticket.data and f"{self.ticket.data} {write_record(setup, lines)}"
        return start_game(setup, lines, rematch_of, ticket)


def reject(field: Field, phrase: Phrase) -> None:
    """Put an error beside a field, after the form's own validation has run."""
    field.errors = [*field.errors, g.voice(phrase)]


def reject_line(field: Field, number: int, cause: Phrase) -> None:
    reject(field, say("Line {number}: {cause}", number=number, cause=cause))
