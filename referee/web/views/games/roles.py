"""Correcting the roles that the table has seen."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.catalog.sets import Role
from referee.engine.verdicts import Refusal
from referee.explain.dealing import ROLE_CARDS
from referee.history.edits import Add
from referee.history.role_correction import correctable, role_correction
from referee.web.views.games.changes import committed
from referee.web.views.games.common import game_blueprint, refereed_game

blueprint = game_blueprint("roles")


@blueprint.route("/<game_id>/roles", methods=["GET", "POST"])
def correct(game_id: str) -> ResponseReturnValue:
    with refereed_game(game_id) as live:
        players, problem, status = correctable(live.game), None, 200
        dealt = ROLE_CARDS[len(live.game.table.players)]
        roles = {role.value: role for role in dealt if role is not Role.SHERIFF}
        chosen = {
            one.seat: roles.get(request.form.get(f"role-{one.seat}", one.role or ""))
            for one in players
        }
        if request.method == "POST":
            try:
                entry = role_correction(live.game, chosen)
                if not entry or committed(live, Add(entry)):
                    return redirect(url_for("summary.page", game_id=game_id), 303)
                status = 409
            except Refusal as refusal:
                problem, status = refusal.phrase, 422
        page = render_template(
            "games/roles.html",
            game_id=game_id,
            version=live.version,
            players=players,
            roles=roles,
            chosen=chosen,
            problem=problem,
            stale=status == 409,
        )
        return page, status
