"""After the game: who won and how it went, and the wins over an evening of rematches."""

from collections.abc import Callable
from contextlib import suppress

from flask import render_template
from werkzeug.exceptions import NotFound

from referee.engine.rules.victory import headline, victory_rules
from referee.explain.awards import awards
from referee.explain.dealing import roles_are_face_up
from referee.explain.results import Results, fall_sentence, results, tally
from referee.explain.seats import seats
from referee.store.live import LiveGame
from referee.web.access import is_referee, open_game
from referee.web.views.games.chart import bullets_chart
from referee.web.views.games.common import game_blueprint

blueprint = game_blueprint("summary")

_LONGEST_CHAIN = 30  # of rematches, each way


@blueprint.get("/<game_id>/summary")
def page(game_id: str) -> str:
    evening = _evening(game_id)
    with open_game(game_id) as live:
        replay, referee = live.history.replay, is_referee(live)
        table, over = replay.game.table, replay.game.question is None
        views = seats(replay.game, public=not referee)
        return render_template(
            "games/summary.html",
            game_id=game_id,
            referee=referee,
            table=table,
            victory=victory_rules(table),
            headline=headline(table) if over else None,
            seats=views,
            winners=[seat for seat in views if seat.won],
            awards=awards(replay) if over else (),
            chart=bullets_chart(replay),
            falls=[(fall.turn, fall_sentence(fall)) for fall in table.falls],
            tally=tally(evening),
            games_played=len(evening),
            rematch=live.rematch,
            has_sheriff=not roles_are_face_up(len(table.players)),
        )


def _evening(game_id: str) -> list[Results]:
    """The results of the finished games in this one's chain of rematches, oldest first."""
    earlier = _chain(game_id, lambda live: live.rematch_of)
    later = _chain(game_id, lambda live: live.rematch)
    return [one for one in (*reversed(earlier), *later[1:]) if one]


def _chain(game_id: str | None, neighbour: Callable[[LiveGame], str | None]) -> list[Results]:
    """Holds one game at a time, so that two readers can't each wait for the other's."""
    found: list[Results] = []
    with suppress(NotFound):  # a deleted game ends the chain
        while game_id and len(found) < _LONGEST_CHAIN:
            with open_game(game_id) as live:
                found.append(results(live.history.replay.game))
                game_id = neighbour(live)
    return found
