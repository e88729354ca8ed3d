"""Other phones: an address to watch a game by, and another that hands over the key."""

from flask import Blueprint, Response, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from referee.phrase import say
from referee.web.access import claim, handover_key, is_referee, my_games, open_game
from referee.web.language import redirect_by_language
from referee.web.public_links import others_can_connect, public_url, qr_code
from referee.web.views.games.common import PageForm, game_blueprint, reject

blueprint = game_blueprint("share")

# These name no language, so that each phone opens them in its own.
short_links = Blueprint("short", __name__, url_prefix="/g/<game_id>")


class KeyForm(PageForm):
    # A script fills it from the address. Without one, the key or the whole address is pasted.
    key = StringField(filters=[lambda text: (text or "").rpartition("#")[2].strip()])


@short_links.get("")
def watch(game_id: str) -> ResponseReturnValue:
    return redirect_by_language(url_for("table.screen", game_id=game_id))


@short_links.get("/take")
def take(game_id: str) -> ResponseReturnValue:
    """The key is in the fragment, which a redirect keeps."""
    return redirect_by_language(url_for("share.take_over", game_id=game_id))


@blueprint.get("/<game_id>/share")
def page(game_id: str) -> str:
    with open_game(game_id) as live:
        referee = is_referee(live)
    address = public_url(url_for("short.watch", game_id=game_id))
    return _page_with_code("games/share.html", address, game_id=game_id, referee=referee)


@blueprint.get("/<game_id>/hand-over")
def hand_over(game_id: str) -> Response:
    """The key while this browser has it, and then the news that it was taken."""
    with open_game(game_id) as live:
        key, version = handover_key(live) if is_referee(live) else None, live.version
    template, context = "games/hand_over.html", {"game_id": game_id, "version": version}
    if key:
        address = public_url(url_for("short.take", game_id=game_id, _anchor=key))
        page = _page_with_code(template, address, **context)
    elif any(game.id == game_id for game in my_games()):
        page = render_template(template, **context)
    else:
        abort(403)
    response = Response(page)
    response.cache_control.no_store = True
    return response


@blueprint.route("/<game_id>/take-over", methods=["GET", "POST"])
def take_over(game_id: str) -> ResponseReturnValue:
    form = KeyForm.of_request()
    with open_game(game_id) as live:
        if form.accepted():
            if claim(live, form.key.data or ""):
                return redirect(url_for("table.screen", game_id=game_id), 303)
            reject(form.key, say("This key is wrong, or has been used. Ask for the code again."))
        names = live.history.setup.names
    page = render_template("games/take_over.html", game_id=game_id, form=form, names=names)
    return page, form.status


def _page_with_code(template: str, address: str, **context: object) -> str:
    return render_template(
        template, address=address, code=qr_code(address), reachable=others_can_connect(), **context
    )
