"""Settling a dispute. Nothing here stores anything: the address holds the whole question."""

from contextlib import suppress
from fractions import Fraction

import segno
from babel.numbers import format_percent
from flask import Blueprint, Response, g, make_response, redirect, render_template, request, url_for
from flask.blueprints import BlueprintSetupState
from werkzeug.wrappers import Response as AnyResponse

from referee.catalog.names import fold, name_of
from referee.catalog.sets import BASE
from referee.companion.dispute import matchups
from referee.companion.dispute.cast import local_names, renamed
from referee.companion.dispute.examples import steps_of
from referee.companion.dispute.link import BadLink, read_link, write_link
from referee.companion.dispute.model import NAMES, PLAYER_COUNTS, USUAL_COUNT, Dispute, Topic
from referee.companion.dispute.screen import follow
from referee.companion.dispute.verdict import hear
from referee.companion.dispute.what_if import what_if as retell
from referee.companion.odds import odds_tables
from referee.companion.ring import SeatView
from referee.library import gallery
from referee.library.pages import NAMED_KINDS
from referee.library.rulings import involving
from referee.web.access import open_game
from referee.web.board import Board, split_path
from referee.web.language import reader_locale, redirect_by_language
from referee.web.prepared import prepared_view
from referee.web.sharing import others_can_connect, public_url, qr_code

blueprint = Blueprint("dispute", __name__)

_DECKS = {"base": (BASE,), "dodge-city": (BASE, "dodge-city"), "simplified": (BASE,)}
_EVENTS_THAT_BEND_ODDS = ("blessing", "curse", "hangover", "lasso")


class OpenBoard(Board):
    """A dispute hides nothing: whoever has the link has its header too."""

    @property
    def seats(self) -> list[SeatView]:
        return [view._replace(role=view.role or view.player.role) for view in super().seats]


@blueprint.get("/<lang:lang>/dispute")
def screen() -> str | AnyResponse:
    dispute, game_id = _dispute(), request.args.get("game") or None
    place = follow(dispute, split_path(request.args.get("tap", "")))
    if isinstance(place, Dispute):
        return redirect(address_of(place, game_id), 303)
    return render_template(
        "dispute/screen.html",
        dispute=dispute,
        game_id=game_id,
        code=_code_of(dispute),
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
        back=address_of(dispute, request.args.get("game")),
        verdict=hear(dispute).verdict,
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


@blueprint.get("/<lang:lang>/games/<game_id>/rulings")
def game_rulings(game_id: str) -> str:
    with open_game(game_id) as live:
        found = matchups.at_table(live.history.replay.game.table)
    return render_template("dispute/game-rulings.html", game_id=game_id, found=found)


@blueprint.get("/<lang:lang>/versus")
@prepared_view(keep=64)
def versus() -> str:
    one, other = (_choice(key, *gallery.PIECES) for key in "ab")
    return render_template(
        "dispute/versus.html",
        one=one,
        other=other,
        choices={kind: _by_name(kind) for kind in NAMED_KINDS},
        rulings=matchups.about_both(one, other) if one and other else [],
        involving=involving,
    )


@blueprint.get("/<lang:lang>/odds")
@prepared_view(keep=64)
def odds() -> str:
    deck, event = _choice("deck", *_DECKS) or BASE, _choice("event", *_EVENTS_THAT_BEND_ODDS)
    sets = (*_DECKS[deck], *(gallery.PIECES[event].boxes if event else ()))
    return render_template(
        "dispute/odds.html",
        decks=_DECKS,
        deck=deck,
        events=_EVENTS_THAT_BEND_ODDS,
        event=event,
        percent=_percent,
        tables=odds_tables(sets, event, simplified=deck == "simplified"),
    )


@blueprint.errorhandler(BadLink)
def _bad_link(error: BadLink) -> Response:
    return make_response(render_template("dispute/bad-link.html", phrase=error.phrase), 400)


@blueprint.record_once
def _add_template_globals(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals.update(
        PLAYER_COUNTS=PLAYER_COUNTS,
        OpenBoard=OpenBoard,
        dispute_url=address_of,
        example_steps=lambda ruling: steps_of(ruling, local_names(g.voice)),
        rivals=matchups.rivals,
    )


def address_of(dispute: Dispute, game_id: str | None = None) -> str:
    """With a game's id, the screen leads back to its table. A link to share never has one."""
    return url_for("dispute.screen", d=_code_of(dispute), game=game_id)


def _code_of(dispute: Dispute) -> str:
    return write_link(renamed(dispute, local_names(g.voice), NAMES))


def _dispute() -> Dispute:
    if "d" in request.args:
        dispute = read_link(request.args["d"])
    else:
        players = _choice("players", *map(str, PLAYER_COUNTS)) or USUAL_COUNT
        dispute = Dispute.new(int(players), Topic(_choice("ask", *Topic) or Topic.PLAY))
    return renamed(dispute, NAMES, local_names(g.voice))


def _choice(key: str, *known: str) -> str | None:
    value = request.args.get(key)
    return value if value in known else None


def _by_name(kind: str) -> list[str]:
    ids = (piece.id for piece in gallery.pieces(kind))
    return sorted(ids, key=lambda id: fold(name_of(id, g.lang).text))


def _percent(chance: Fraction) -> str:
    return format_percent(float(chance), "0.#%", locale=reader_locale())
