"""A link that gets a referee's games back once the browser's cookie is lost.

It holds the browser's token, in its fragment. Using it hands that token's games over to the new
browser. The token itself is never adopted, or a stranger's link could capture one's future games.
"""

from contextlib import suppress

from flask import Blueprint, Response, render_template, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from referee.phrase import say
from referee.store.rows import digest
from referee.web import access
from referee.web.language import redirect_by_language
from referee.web.public_links import public_url
from referee.web.views.games.common import keep_private, reject
from referee.web.views.games.share import KeyForm

blueprint = Blueprint("recovery", __name__)
blueprint.after_request(keep_private)

_MOST_GAMES = 2000


@blueprint.get("/<lang:lang>/games/recovery-link")
def link() -> Response:
    address = public_url(url_for(".short", _anchor=access.lasting_token()))
    response = Response(render_template("games/recovery_link.html", address=address))
    response.cache_control.no_store = True
    return response


@blueprint.get("/recover")
def short() -> ResponseReturnValue:
    return redirect_by_language(url_for(".recover"))


@blueprint.route("/<lang:lang>/games/recover", methods=["GET", "POST"])
def recover() -> ResponseReturnValue:
    form = KeyForm.of_request()
    if form.accepted():
        if _take_games_of(form.key.data or ""):
            return render_template("games/recovered.html")
        reject(form.key, say("This link leads to no games. It is wrong, or has been used."))
    # Now, so that games are never handed to a token that a lost answer was carrying.
    access.lasting_token()
    return render_template("games/recover.html", form=form), form.status


def _take_games_of(token: str) -> int:
    """How many of that token's games this browser now referees."""
    taken = 0
    for game in access.stored_games().journal.games_of(digest(token), _MOST_GAMES):
        with suppress(NotFound), access.open_game(game.id) as live:
            taken += access.claim(live, access.key_for(token, live.id, live.key_version))
    return taken
