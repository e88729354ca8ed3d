"""The games that this browser has refereed, for their own page and for the home page."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from babel.dates import format_timedelta
from flask import after_this_request, render_template
from werkzeug.exceptions import NotFound

from referee.companion.taps.ending import headline
from referee.phrase import Phrase, say
from referee.store.games import GameSummary
from referee.web.access import is_referee, my_games, open_game
from referee.web.game_pages.common import game_blueprint, keep_private
from referee.web.language import reader_locale

blueprint = game_blueprint("shelf")

_MOST_LISTED = 50


class ShelvedGame(NamedTuple):
    id: str
    names: tuple[str, ...]
    age: str
    state: Phrase
    over: bool
    handed_over: bool


@blueprint.get("/")
def page() -> str:
    return render_template("games/shelf.html", games=shelved_games(_MOST_LISTED))


@blueprint.app_template_global()
def shelved_games(limit: int) -> list[ShelvedGame]:
    """Newest first. Whichever page shows them is thereby this browser's alone."""
    after_this_request(keep_private)
    games = []
    for summary in my_games(limit):
        with suppress(NotFound):  # deleted since it was listed
            games.append(_shelve(summary))
    return games


def _shelve(summary: GameSummary) -> ShelvedGame:
    with open_game(summary.id) as live:
        table = live.history.replay.game.table
        over, turn = live.history.replay.game.question is None, table.turn
        playing = say("Turn {number}: {player}", number=turn.number, player=turn.player.name)
        return ShelvedGame(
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
