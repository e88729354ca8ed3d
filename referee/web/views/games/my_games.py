"""The games that this browser has refereed, for their own page and for the home page."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from babel.dates import format_timedelta
from flask import after_this_request, render_template
from werkzeug.exceptions import NotFound

from referee.engine.rules.victory import headline
from referee.phrase import Phrase, say
from referee.store.games import GameSummary
from referee.web.access import is_referee, my_games, open_game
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


@blueprint.get("/")
def page() -> str:
    return render_template("games/my_games.html", games=listed_games(_MOST_LISTED))


@blueprint.app_template_global()
def listed_games(limit: int) -> list[ListedGame]:
    """Newest first. Whichever page shows them is thereby this browser's alone."""
    after_this_request(keep_private)
    games = []
    for summary in my_games(limit):
        with suppress(NotFound):  # deleted since it was listed
            games.append(_listing(summary))
    return games


def _listing(summary: GameSummary) -> ListedGame:
    with open_game(summary.id) as live:
        table = live.history.replay.game.table
        over, turn = live.history.replay.game.question is None, table.turn
        playing = say("Turn {number}: {player}", number=turn.number, player=turn.player.name)
        return ListedGame(
            summary.id,
            summary.setup.names,
            age=_age(summary.created),
            state=headline(table) if over else playing,
            over=over,
            handed_over=not is_referee(live),
        )


def _age(created: datetime) -> str:
    """Relative, since the server doesn't know the phone's time zone."""
    since = created - datetime.now(UTC)
    return format_timedelta(since, granularity="minute", add_direction=True, locale=reader_locale())
