"""A club's two links: one that reads it, and the organisers', which writes."""

from flask import Blueprint, Response, g, make_response, request, url_for
from flask.typing import ResponseReturnValue

from referee.clubs.errors import Refused
from referee.phrase import say
from referee.store.games import new_secret
from referee.web.language import redirect_by_language
from referee.web.public_links import others_can_connect, public_url, qr_code
from referee.web.views.clubs import access
from referee.web.views.clubs.common import FORM, club_blueprint, club_page, submitted

blueprint = club_blueprint("links")

# These name no language, so that each phone opens them in its own.
short_links = Blueprint("club_short", __name__, url_prefix="/c/<club_id>")


@short_links.get("")
def read(club_id: str) -> ResponseReturnValue:
    return redirect_by_language(url_for("club_home.page", club_id=club_id))


@short_links.get("/key")
def organise(club_id: str) -> ResponseReturnValue:
    """The key is in the fragment, which a redirect keeps and no log sees."""
    return redirect_by_language(url_for("club_links.join", club_id=club_id))


@short_links.get("/<table>/<code>")
def table(club_id: str, table: str, code: str) -> ResponseReturnValue:
    return redirect_by_language(
        url_for("club_tables.page", club_id=club_id, table=table, code=code)
    )


@blueprint.get("/share")
def share() -> ResponseReturnValue:
    club_id = access.stored_club().id  # not the address's, which may be too long for a code
    return _page_with_code("share.html", url_for("club_short.read", club_id=club_id))


@blueprint.route("/organisers", methods=FORM)
def organisers() -> ResponseReturnValue:
    access.require_organiser()
    key = access.remembered()[g.club_id]
    path = url_for("club_short.organise", club_id=g.club_id, _anchor=key)
    return submitted(_replace_key) or _unstored(_page_with_code("organisers.html", path))


@blueprint.route("/join", methods=FORM)
def join() -> ResponseReturnValue:
    return submitted(_take_key) or club_page("join.html")


def _replace_key() -> str:
    old, new = access.remembered()[g.club_id], new_secret()
    if not access.clubs().replace_key(g.club_id, old, new):
        access.fail(403, access.NOT_AN_ORGANISER)
    access.remember(g.club_id, new)
    return url_for(".organisers", replaced="")


def _take_key() -> str:
    key = request.form.get("key", "").rpartition("#")[2].strip()
    if not access.stored_club().opens_with(key):
        raise Refused(
            say("This link is wrong, or has been replaced. Ask an organiser for the new one.")
        )
    access.remember(g.club_id, key)
    return url_for("club_home.page")


def _page_with_code(template: str, path: str) -> ResponseReturnValue:
    address = public_url(path)
    return club_page(
        template, address=address, code=qr_code(address), reachable=others_can_connect()
    )


def _unstored(page: ResponseReturnValue) -> Response:
    response = make_response(page)
    response.cache_control.no_store = True
    return response
