"""Settling a dispute. Nothing here stores anything: the address holds the whole question."""

from collections.abc import Sequence
from contextlib import suppress

import segno
from flask import Blueprint, Response, g, make_response, redirect, render_template, request, url_for
from flask.blueprints import BlueprintSetupState
from werkzeug.wrappers import Response as AnyResponse

from referee.dispute.examples import steps_of
from referee.dispute.judgement import judge_dispute
from referee.dispute.link import BadLink, read_link, read_trail, write_link, write_trail
from referee.dispute.model import NAMES, PLAYER_COUNTS, USUAL_COUNT, Dispute, TooManyMisfits, Topic
from referee.dispute.sample_names import local_names, renamed
from referee.dispute.screen import follow
from referee.dispute.what_if import what_if as retell
from referee.explain.seats import SeatView
from referee.phrase import say
from referee.screen.board import Board, split_path
from referee.screen.panels.panel import PATH_SEPARATOR
from referee.web.access import open_game
from referee.web.language import redirect_by_language
from referee.web.public_links import others_can_connect, public_url, qr_code
from referee.web.queries import one_of

blueprint = Blueprint("dispute", __name__)

_UNDO = "undo"


class OpenBoard(Board):
    """A dispute hides nothing: whoever has the link has its header too."""

    @property
    def seats(self) -> list[SeatView]:
        return [view._replace(role=view.role or view.player.role) for view in super().seats]


@blueprint.get("/<lang:lang>/dispute")
def screen() -> str | AnyResponse:
    dispute, game_id = _dispute(), request.args.get("game") or None
    path, trail = split_path(request.args.get("tap", "")), read_trail(request.args.get("was", ""))
    if path[-1:] == [_UNDO]:
        earlier = read_link(trail.pop()) if trail else dispute.taken_back()
        return redirect(address_of(earlier, game_id, trail), 303)
    place, code = follow(dispute, path), request.args.get("d") or _code_of(dispute)
    if isinstance(place, Dispute):
        return redirect(address_of(place, game_id, trail + [code] * (place != dispute)), 303)
    if place.dispute != dispute:
        still_open = PATH_SEPARATOR.join(place.path)
        return redirect(address_of(place.dispute, game_id, [*trail, code], still_open), 303)
    return render_template(
        "dispute/screen.html",
        dispute=dispute,
        game_id=game_id,
        code=code,
        trail=write_trail(trail),
        board=OpenBoard(place.game, place.panel, place.path, public=False),
        verdict=place.verdict,
    )


@blueprint.get("/<lang:lang>/dispute/link")
def share() -> str:
    dispute = _dispute()
    address = public_url(url_for(".shared", code=_code_of(dispute)))
    code = None
    with suppress(segno.DataOverflowError):
        code = qr_code(address, correction="l")  # a long address needs the room
    return render_template(
        "dispute/share.html",
        back=address_of(dispute, request.args.get("game"), read_trail(request.args.get("was", ""))),
        verdict=judge_dispute(dispute).verdict,
        address=address,
        code=code,
        reachable=others_can_connect(),
    )


@blueprint.get("/d/", defaults={"code": ""})
@blueprint.get("/d/<path:code>")
def shared(code: str) -> AnyResponse:
    return redirect_by_language(address_of(read_link(code)))


@blueprint.get("/<lang:lang>/games/<game_id>/what-if")
def what_if(game_id: str) -> AnyResponse:
    with open_game(game_id) as live:
        return redirect(address_of(retell(live.history.replay.game), live.id))


@blueprint.errorhandler(BadLink)
def _bad_link(error: BadLink) -> Response:
    return make_response(render_template("dispute/bad-link.html", phrase=error.phrase), 400)


@blueprint.errorhandler(TooManyMisfits)
def _bad_position(error: TooManyMisfits) -> Response:
    return _bad_link(
        BadLink(say("The position in this link breaks the rules too often to be laid out."))
    )


@blueprint.record_once
def _add_template_globals(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals.update(
        PLAYER_COUNTS=PLAYER_COUNTS,
        OpenBoard=OpenBoard,
        dispute_url=address_of,
        example_steps=lambda ruling: steps_of(ruling, local_names(g.voice)),
    )


def address_of(
    dispute: Dispute, game_id: str | None = None, trail: Sequence[str] = (), tap: str | None = None
) -> str:
    """The game's id leads back to its table, and the trail is for Undo. Neither is ever shared."""
    return url_for(
        "dispute.screen", d=_code_of(dispute), game=game_id, was=write_trail(trail), tap=tap
    )


def _code_of(dispute: Dispute) -> str:
    return write_link(renamed(dispute, local_names(g.voice), NAMES))


def _dispute() -> Dispute:
    if "d" in request.args:
        dispute = read_link(request.args["d"])
    else:
        players = one_of("players", *map(str, PLAYER_COUNTS)) or USUAL_COUNT
        dispute = Dispute.new(int(players), Topic(one_of("ask", *Topic) or Topic.PLAY))
    return renamed(dispute, NAMES, local_names(g.voice))
