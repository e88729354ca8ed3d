"""The evening's wins over a chain of rematches, for a game's summary."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from flask import abort, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from referee.clubs.rematches import ChainedGame, Tally, chained, tally
from referee.store.live import LiveGame
from referee.web.access import open_game
from referee.web.views.games.common import game_blueprint, refereed_game

blueprint = game_blueprint("evening")

_LONGEST_CHAIN = 30  # of rematches, each way
_MOST_LINES = 15_000  # each way too, so that a chain fits among the games kept in memory


class EveningWins(NamedTuple):
    games: list[ChainedGame]  # oldest first
    tally: Tally
    can_tell_apart: bool


def evening_wins(game_id: str) -> EveningWins:
    """Call it while holding no game."""
    earlier = _chain(game_id, lambda live: live.rematch_of)
    games = [*reversed(earlier), *_chain(game_id, lambda live: live.rematch)[1:]]
    notes = current_app.extensions.get("game_notes")  # a phone with no server keeps none
    newcomers = notes.newcomers([game.id for game in games]) if notes and len(games) > 1 else ()
    return EveningWins(games, tally(games, newcomers), can_tell_apart=notes is not None)


@blueprint.post("/<game_id>/newcomers/<int:seat>")
def tell_apart(game_id: str, seat: int) -> ResponseReturnValue:
    """Say whether a new name in a seat is a new person."""
    with refereed_game(game_id) as live:
        seats = len(live.history.setup.seats)
    notes = current_app.extensions.get("game_notes")
    if notes is None or seat >= seats:
        abort(404)
    notes.set_newcomer(game_id, seat, new="new" in request.form)
    return redirect(url_for("summary.page", game_id=game_id, _anchor="evening"), 303)


def _chain(game_id: str | None, neighbour: Callable[[LiveGame], str | None]) -> list[ChainedGame]:
    """Holds one game at a time, so that two readers can't each wait for the other's."""
    found: list[ChainedGame] = []
    lines = 0
    with suppress(NotFound):  # a deleted game ends the chain
        while game_id and len(found) < _LONGEST_CHAIN and lines < _MOST_LINES:
            with open_game(game_id) as live:
                found.append(chained(game_id, live.history))
                lines += live.stored.lines
                game_id = neighbour(live)
    return found
