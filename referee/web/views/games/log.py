"""The log: every entry in sentences, the table as it was after each, and undo and redo."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from referee.explain.sentences import describe, story
from referee.history.edits import NotPossible, Redo, Undo
from referee.history.turns import turns
from referee.screen.board import Board
from referee.store.live import LiveGame
from referee.web.access import is_referee, open_game
from referee.web.views.games.changes import committed
from referee.web.views.games.common import game_blueprint, refereed_game

blueprint = game_blueprint("log")


@blueprint.get("/<game_id>/log")
def page(game_id: str) -> str:
    with open_game(game_id) as live:
        return _log_page(live)


@blueprint.post("/<game_id>/log")
def undo_or_redo(game_id: str) -> ResponseReturnValue:
    with refereed_game(game_id) as live:
        try:
            done = committed(live, Redo() if request.form["step"] == "redo" else Undo())
        except NotPossible:
            done = False
        if not done:
            return _log_page(live, stale=True), 409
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
            step=steps[number - 1] if number else None,
            earlier=max((one for one in stops if one < number), default=None),
            later=min((one for one in stops if one > number), default=None),
            board=Board(history.as_it_was(number).game, public=not referee),
            story=story,
            names=history.setup.names,
        )


def _log_page(live: LiveGame, *, stale: bool = False) -> str:
    history = live.history
    return render_template(
        "games/log.html",
        game_id=live.id,
        version=live.version,
        referee=is_referee(live),
        turns=turns(history.replay),
        misfits=[number for number, step in enumerate(history.replay.steps, 1) if not step.fits],
        undo=describe(history.done[-1].edit, history) if history.done else None,
        redo=describe(history.undone[-1], history) if history.undone else None,
        story=story,
        names=history.setup.names,
        stale=stale,
    )
