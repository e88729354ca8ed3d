"""Setting a table up: a new game, a rematch, the deal, and fixes to a running game's header."""

from flask import g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.catalog.names import fold, name_of
from referee.catalog.sets import CHARACTERS, Role
from referee.engine.seating import seat_players
from referee.engine.sets import OPTIONS
from referee.engine.setup import Seat, Setup
from referee.explain import dealing
from referee.history.differences import consequences
from referee.history.edits import History, Reheader
from referee.web.access import is_referee, open_game, start_game
from referee.web.views.games.changes import committed, posted_fields, preview
from referee.web.views.games.common import game_blueprint, refereed_game
from referee.web.views.games.setup_form import (
    EXPANSIONS,
    FACE_UP_ROLES,
    SetupForm,
    default_name,
    form_values,
)

blueprint = game_blueprint("setup")

_BLANK = Setup(seats=(Seat("", role=Role.SHERIFF), *[Seat("")] * 4), counted=False)


@blueprint.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    return _start(_BLANK)


@blueprint.route("/<game_id>/rematch", methods=["GET", "POST"])
def rematch(game_id: str) -> ResponseReturnValue:
    with refereed_game(game_id) as live:
        if live.rematch:
            return redirect(url_for("table.screen", game_id=live.rematch), 303)
        proposal = dealing.rematch(
            live.history.replay.game.table,
            keep_characters="keep" in request.args,
            pass_star="star" in request.args,
        )
        return _start(proposal, rematch_of=game_id)


@blueprint.get("/<game_id>/deal")
def deal(game_id: str) -> str:
    with open_game(game_id) as live:
        setup, referee = live.history.setup, is_referee(live)
    table = seat_players(setup)
    return render_template(
        "games/deal.html",
        game_id=game_id,
        referee=referee,
        table=table,
        taken_out=dealing.cards_to_take_out(setup),
        stacking=dealing.stacking_events(table),
        agreed=[OPTIONS[id] for id in setup.options],
    )


@blueprint.route("/<game_id>/setup", methods=["GET", "POST"])
def edit(game_id: str) -> ResponseReturnValue:
    with refereed_game(game_id) as live:
        setup = live.history.setup
        form = SetupForm.of_request(form_values(setup))
        form.amend(setup)
        if not form.accepted():
            counts = [len(setup.seats)]
            return _form_page(
                "games/edit.html", form, counts, game_id=game_id, version=live.version
            )
        change = Reheader(form.setup)
        go_ahead = "confirm" in request.form or not _affects_play(live.history, change)
        if form.setup == setup or (go_ahead and committed(live, change)):
            return redirect(url_for("table.screen", game_id=game_id), 303)
        here = url_for(".edit", game_id=game_id)
        return preview(live, change, action=here, fields=posted_fields(), back=here, stale=go_ahead)


def _affects_play(history: History, change: Reheader) -> bool:
    return bool(history.entries) and any(consequences(history.replay, history.preview(change)))


def _start(proposal: Setup, rematch_of: str | None = None) -> ResponseReturnValue:
    form = SetupForm.of_request(form_values(proposal))
    if "deal_characters" in request.form:
        form.deal_characters()
    elif form.accepted():
        game_id = start_game(form.setup, rematch_of=rematch_of)
        return redirect(url_for(".deal", game_id=game_id), 303)
    return _form_page("games/new.html", form, list(dealing.ROLE_CARDS), rematch_of=rematch_of)


def _form_page(
    template: str, form: SetupForm, counts: list[int], **context: object
) -> ResponseReturnValue:
    page = render_template(
        template,
        form=form,
        counts=counts,
        dealing=dealing,
        characters=sorted(CHARACTERS.values(), key=lambda one: fold(name_of(one.id, g.lang).text)),
        default_name=default_name,
        expansions=EXPANSIONS,
        face_up_roles=FACE_UP_ROLES,
        options=OPTIONS.values(),
        **context,
    )
    return page, form.status
