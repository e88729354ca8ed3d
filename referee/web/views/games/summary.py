"""After the game: who won and how it went, and the wins over an evening of rematches."""

from flask import current_app, render_template

from referee.engine.rules.victory import headline, victory_rules
from referee.explain.awards import awards
from referee.explain.dealing import roles_are_face_up
from referee.explain.results import fall_sentence
from referee.explain.seats import seats
from referee.web.access import is_referee, open_game
from referee.web.views.games.chart import bullets_chart
from referee.web.views.games.common import game_blueprint
from referee.web.views.games.evening import evening_wins

blueprint = game_blueprint("summary")


@blueprint.get("/<game_id>/summary")
def page(game_id: str) -> str:
    evening = evening_wins(game_id)
    offers_for = current_app.extensions.get("club_offers")  # a phone with no server has no clubs
    club_offers = offers_for(game_id) if offers_for else ()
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
            evening=evening,
            club_offers=club_offers,
            rematch=live.rematch,
            has_sheriff=not roles_are_face_up(len(table.players)),
        )
