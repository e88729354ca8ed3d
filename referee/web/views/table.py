"""The table screen: the referee's taps, and the live view for everyone else."""

from typing import Literal, get_args

from flask import (
    Blueprint,
    Response,
    abort,
    g,
    jsonify,
    redirect,
    render_template,
    request,
    url_for,
)
from markupsafe import Markup
from werkzeug.wrappers import Response as AnyResponse

from referee.engine.verdicts import Waivable
from referee.history.edits import Add, Change, NotPossible, Redo, Undo
from referee.history.replay import EntryRefused
from referee.phrase import Phrase, say
from referee.record.text import Unreadable
from referee.screen.intents import Intent, blind_entry
from referee.screen.panels import NoSuchTap
from referee.screen.table import board_tag
from referee.store.errors import Stale
from referee.store.live import LiveGame
from referee.web.access import is_referee, open_game
from referee.web.table_view import screen_of, watchers_board

blueprint = Blueprint("table", __name__, url_prefix="/<lang:lang>/games/<game_id>")

_LONGEST_REQUEST_ID = 64
_CHANGED = say("The game had changed elsewhere. This is how it stands now.")
# A table that release 1.0 opened can't work with today's board. Its script inserts all that it is
# sent, this too; later ones take only the first element.
_RELOAD_OLD_PAGES = '<meta http-equiv="refresh" content="0">'

Problem = Literal["stale", "refused", "waivable", "not-referee"]


@blueprint.get("")
def screen(game_id: str) -> str:
    with open_game(game_id) as live:
        referee = is_referee(live)
        html = Markup(_view(live, referee=referee))
        return render_template("table/screen.html", live=live, referee=referee, board=html)


@blueprint.get("/board")
def board(game_id: str) -> Response:
    """The board alone. Phones poll it, naming the one they have by its tag."""
    with open_game(game_id) as live:
        referee = is_referee(live)
        tag = board_tag(live.version, referee=referee)
        is_current = request.if_none_match.contains_weak(tag)
        response = Response(status=304) if is_current else _for_script(_view(live, referee=referee))
    response.set_etag(tag)
    response.cache_control.no_store = True
    return response


@blueprint.get("/recent")
def recent(game_id: str) -> str:
    with open_game(game_id) as live:
        return screen_of(live).render_recent()


@blueprint.post("/tap")
def tap(game_id: str) -> AnyResponse:
    version = request.form.get("version", -1, type=int)
    request_id = request.form.get("request_id") or None
    if request_id and not (request_id.isalnum() and len(request_id) <= _LONGEST_REQUEST_ID):
        abort(400)
    with open_game(game_id) as live:
        if not is_referee(live):
            return _problem(live, "not-referee", say("Another phone is the referee now."), 403)
        try:
            if not (request_id and live.has_seen(request_id)):
                change = _change(live, version)
                if change is None:
                    return redirect(
                        url_for(".screen", game_id=live.id, tap=request.form["tap"]), 303
                    )
                live.commit(change, version=version, request_id=request_id)
        except (Stale, NoSuchTap, NotPossible):
            return _problem(live, "stale", _CHANGED, 409)
        except Unreadable as error:
            return _problem(live, "refused", error.phrase, 422)
        except EntryRefused as error:
            waivable = isinstance(error.refusal, Waivable)
            return _problem(live, "waivable" if waivable else "refused", error.refusal.phrase, 422)
        if live.version != version + 1:  # it was taken before, and another has been since
            return _problem(live, "stale", _CHANGED, 409, taken=True)
        if _from_script():
            return _for_script(screen_of(live).render(_next_path()))
        return redirect(url_for(".screen", game_id=live.id, tap=_next_path() or None), 303)


def _change(live: LiveGame, version: int) -> Change | None:
    """What the form asks for; None for a tap that only opens a panel."""
    form, game = request.form, live.history.replay.game
    if version != live.version:
        raise Stale
    if "step" in form:
        return Undo() if form["step"] == "undo" else Redo()
    if "intent" in form:
        intent: Intent | None = next(
            (one for one in get_args(Intent) if one == form["intent"]), None
        )
        player, target = (form.get(key, -1, type=int) for key in ("player", "target"))
        if intent is None or not {player, target} <= set(range(len(game.table.players))):
            abort(400)
        return Add(blind_entry(game, intent, player, target, allowed="allow" in form))
    return screen_of(live).tap(form["tap"], form.get("typed", ""))


def _view(live: LiveGame, *, referee: bool) -> str:
    path = request.args.get("tap", "")
    return screen_of(live).render(path) if referee else watchers_board(live, path)


def _for_script(board: str) -> Response:
    return Response(board + _RELOAD_OLD_PAGES)


def _next_path() -> str:
    """The panel to show after a change: one that stays open names itself."""
    return request.values.get("then", "")


def _from_script() -> bool:
    return "request_id" in request.form


def _problem(
    live: LiveGame, problem: Problem, notice: Phrase, status: int, *, taken: bool = False
) -> AnyResponse:
    referee = problem != "not-referee"
    table = screen_of(live)
    html = table.render(_next_path(), notice) if referee else table.render_watching("", notice)
    if _from_script():
        html += _RELOAD_OLD_PAGES
        response = jsonify(problem=problem, error=g.voice(notice), board=html, taken=taken)
    else:
        page = render_template("table/screen.html", live=live, referee=referee, board=Markup(html))
        response = Response(page)
    response.status_code = status
    return response
