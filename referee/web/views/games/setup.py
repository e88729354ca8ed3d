"""Setting a table up: a new game, a rematch, the deal, and fixes to a running game's header."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from flask import g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.catalog.alphabet import sort_key
from referee.catalog.names import name_of
from referee.catalog.sets import CHARACTERS, Role
from referee.engine.seating import seat_players
from referee.engine.sets import OPTIONS
from referee.engine.setup import Seat, Setup
from referee.engine.verdicts import Refusal
from referee.explain import dealing
from referee.history.amendments import amendment, drafted_setup, present_setup
from referee.history.differences import consequences
from referee.history.edits import History
from referee.history.repairs import Repair, read_repair
from referee.record.text import Unreadable
from referee.store.live import LiveGame
from referee.web.access import is_referee, open_game
from referee.web.views.games.changes import committed, review
from referee.web.views.games.common import game_blueprint, refereed_game, reject
from referee.web.views.games.setup_form import (
    EXPANSIONS,
    FACE_UP_ROLES,
    MOST_SEATS,
    SET_OF_SETTING,
    SetupForm,
    default_name,
    form_values,
)

blueprint = game_blueprint("setup")

_BLANK = Setup(seats=(Seat("", role=Role.SHERIFF), *[Seat("")] * 4), counted=False)


@blueprint.route("/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    return start_page(_BLANK)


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
        return start_page(proposal, rematch_of=game_id)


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
        form = SetupForm.of_request(form_values(_proposed(live.history)))
        form.amend(live.history.setup)
        if form.accepted():
            try:
                return _amend(live, amendment(live.history, form.setup))
            except Refusal as refusal:  # such as a set taken away whose character was dealt
                reject(form.sets, refusal.phrase)
        seating = [player.seat for player in live.game.table.ring]
        return _form_page(
            "games/edit.html", form, [len(seating)], seating, game_id=game_id, version=live.version
        )


def _proposed(history: History) -> Setup:
    """What the form shows: the table as it is now, or the draft whose preview was cancelled."""
    with suppress(Unreadable):
        return drafted_setup(history, read_repair(request.args.get("draft", ""), history.setup))
    return present_setup(history.replay.game)


def _amend(live: LiveGame, repair: Repair) -> ResponseReturnValue:
    to_the_table = redirect(url_for("table.screen", game_id=live.id), 303)
    if repair == Repair():
        return to_the_table
    if "confirm" in request.form or _affects_play(live.history, repair):
        return review(live, repair, from_setup=True)
    if committed(live, repair.simplest()):
        return to_the_table
    return review(live, repair, from_setup=True, stale=True)


def _affects_play(history: History, repair: Repair) -> bool:
    after = history.trial(repair).replay
    return bool(history.entries) and any(consequences(history.replay, after, repair))


def start_page(
    proposal: Setup, rematch_of: str | None = None, started: Callable[[str], None] | None = None
) -> ResponseReturnValue:
    """The form for a new game, filled in from a `proposal`. `started` is told the game's id.

    A double tap tells it twice.
    """
    form = SetupForm.of_request(form_values(proposal))
    if "deal_characters" in request.form:
        form.deal_characters()
    elif form.accepted():
        game_id = form.start(form.setup, rematch_of=rematch_of)
        if started:
            started(game_id)
        return redirect(url_for("setup.deal", game_id=game_id), 303)
    counts = list(dealing.ROLE_CARDS)
    return _form_page("games/new.html", form, counts, range(MOST_SEATS), rematch_of=rematch_of)


def _form_page(
    template: str, form: SetupForm, counts: list[int], seating: Iterable[int], **context: object
) -> ResponseReturnValue:
    page = render_template(
        template,
        form=form,
        counts=counts,
        seating=seating,
        dealing=dealing,
        characters=sorted(
            CHARACTERS.values(), key=lambda one: sort_key(name_of(one.id, g.lang).text, g.lang)
        ),
        default_name=default_name,
        expansions=EXPANSIONS,
        face_up_roles=FACE_UP_ROLES,
        options=OPTIONS.values(),
        set_of_setting=SET_OF_SETTING,
        **context,
    )
    return page, form.status
