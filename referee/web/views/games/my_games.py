"""The games that this browser has refereed, for their own page and for the home page."""

from datetime import UTC, datetime
from typing import NamedTuple

from babel.dates import format_timedelta
from flask import after_this_request, render_template

from referee.phrase import Phrase, say
from referee.store.errors import StoreError
from referee.store.games import GameSummary
from referee.web.access import my_games, still_referees
from referee.web.errors import log_store_error
from referee.web.language import reader_locale
from referee.web.views.games.common import game_blueprint, keep_private

blueprint = game_blueprint("my_games")

_MOST_LISTED = 50


class ListedGame(NamedTuple):
    id: str
    names: tuple[str, ...]
    age: str
    state: Phrase
    over: bool
    handed_over: bool


class Listing(NamedTuple):
    games: list[ListedGame]
    failure: Phrase | None = None


@blueprint.get("/")
def page() -> str:
    return render_template("games/my_games.html", games=list(map(_listed, my_games(_MOST_LISTED))))


@blueprint.app_template_global()
def latest_games(limit: int) -> Listing:
    """For a page that must open even if the database is down. It makes that page private."""
    after_this_request(keep_private)
    try:
        return Listing(list(map(_listed, my_games(limit))))
    except StoreError as error:
        log_store_error(error)
        return Listing([], say("Your games can't be listed: the database is out of reach."))


def _listed(summary: GameSummary) -> ListedGame:
    overview = summary.overview
    return ListedGame(
        summary.id,
        summary.names,
        age=_age(summary.created),
        state=overview.state if overview else say("A tracked game"),
        over=bool(overview and overview.over),
        handed_over=bool(overview and not still_referees(summary.id, overview)),
    )


def _age(created: datetime) -> str:
    """Relative, since the server doesn't know the phone's time zone."""
    since = created - datetime.now(UTC)
    return format_timedelta(since, granularity="minute", add_direction=True, locale=reader_locale())
