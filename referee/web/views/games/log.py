"""The log: every entry in sentences, the table as it was after each, and undo and redo."""

from flask import Response, abort, redirect, render_template, request, url_for
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue

from referee.explain.sentences import describe, story
from referee.history.edits import NotPossible, Redo, Undo
from referee.history.open_questions import open_questions
from referee.history.turns import MOST_LINES_TOLD, has_turns, page_end, page_start, turns
from referee.screen.board import Board
from referee.store.live import LiveGame
from referee.web.access import is_referee, open_game
from referee.web.views.games.changes import committed
from referee.web.views.games.common import game_blueprint, refereed_game

blueprint = game_blueprint("log")


@blueprint.record_once
def _equip_entry_macros(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals.update(story=story, MOST_LINES_TOLD=MOST_LINES_TOLD)


@blueprint.get("/<game_id>/log")
def page(game_id: str) -> str:
    with open_game(game_id) as live:
        return log_page(live, request.args.get("until", type=int))


@blueprint.get("/<game_id>/version")
def version(game_id: str) -> Response:
    """What static/js/live-page.js polls, to know when to fetch its page again."""
    with open_game(game_id) as live:
        return Response(str(live.version), mimetype="text/plain")


@blueprint.post("/<game_id>/log")
def undo_or_redo(game_id: str) -> ResponseReturnValue:
    with refereed_game(game_id) as live:
        try:
            done = committed(live, Redo() if request.form["step"] == "redo" else Undo())
        except NotPossible:
            done = False
        if not done:
            return log_page(live, stale=True), 409
    return redirect(url_for(".page", game_id=game_id), 303)


@blueprint.get("/<game_id>/log/<int:number>")
def entry(game_id: str, number: int) -> str:
    """The table after an entry. Entries count from 1, and 0 is the deal."""
    with open_game(game_id) as live:
        history, referee = live.history, is_referee(live)
        steps = history.replay.steps
        if number > len(steps):
            abort(404)
        stops = [0, *(one for one, step in enumerate(steps, 1) if step.logged)]
        return render_template(
            "games/entry.html",
            game_id=game_id,
            referee=referee,
            number=number,
            by_turn=has_turns(live.game),
            step=steps[number - 1] if number else None,
            earlier=max((one for one in stops if one < number), default=None),
            later=min((one for one in stops if one > number), default=None),
            in_log=_address_of(live, number),
            board=Board(history.replay.game_at(number), public=not referee),
            names=history.setup.names,
        )


def log_page(live: LiveGame, until: int | None = None, *, stale: bool = False) -> str:
    """The page of the log that ends with entry `until`, or else with the latest."""
    history, replay = live.history, live.history.replay
    count = len(replay.steps)
    end = count if until is None else min(max(1, until), count)
    start = page_start(replay, end)
    misfits = [number for number, step in enumerate(replay.steps, 1) if not step.fits]
    return render_template(
        "games/log.html",
        game_id=live.id,
        version=live.version,
        referee=is_referee(live),
        turns=turns(replay, start, end),
        by_turn=has_turns(replay.game),
        players=replay.game.table.players,
        here=_page_address(live, end),
        earlier=_page_address(live, start) if start else None,
        later=_page_address(live, page_end(replay, end)) if end < count else None,
        misfits=len(misfits),
        first_misfit=_address_of(live, misfits[0]) if misfits else None,
        question=next(open_questions(replay), None) if misfits else None,
        undo=describe(history.done[-1].edit, history) if history.done else None,
        redo=describe(history.undone[-1], history) if history.undone else None,
        names=history.setup.names,
        stale=stale,
    )


def _page_address(live: LiveGame, until: int) -> str:
    """The latest page has no number, so that it follows the game."""
    latest = until >= len(live.history.entries)
    return url_for("log.page", game_id=live.id, until=None if latest else until)


def _address_of(live: LiveGame, number: int) -> str:
    """An entry's place in the log."""
    until = page_end(live.history.replay, max(0, number - 1))
    return f"{_page_address(live, until)}#entry-{number}"
