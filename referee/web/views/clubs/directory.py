"""This browser's clubs, and starting another: by a name, or from an export."""

from flask import Blueprint, after_this_request, request, url_for
from flask.typing import ResponseReturnValue

from referee.clubs.archive import read_archive
from referee.clubs.errors import Refused
from referee.clubs.model import Club, Settings
from referee.clubs.settings import checked_settings
from referee.phrase import say
from referee.store.errors import StoreError
from referee.web.access import stored_games
from referee.web.errors import log_store_error
from referee.web.views.clubs.access import clubs, remember, remembered, start_club
from referee.web.views.clubs.common import FORM, page, submitted
from referee.web.views.games.common import keep_private

blueprint = Blueprint("clubs", __name__, url_prefix="/<lang:lang>/clubs")

_MEMORY_A_JSON_BYTE = 7
blueprint.after_request(keep_private)


@blueprint.route("/", methods=FORM)
def listing() -> ResponseReturnValue:
    return submitted(_start) or page("directory.html")


@blueprint.app_template_global()
def my_clubs() -> dict[str, str]:
    """Their names by id, the latest first. A page that shows them is for this browser alone."""
    after_this_request(keep_private)
    ids = [] if stored_games().journal.is_failing() else list(remembered())
    try:
        names = clubs().names(ids) if ids else {}
    except StoreError as error:  # the home page must open all the same
        log_store_error(error)
        return {}
    return {id: names[id] for id in ids if id in names}


def _start() -> str:
    id, key = start_club(_uploaded() if "import" in request.form else _named())
    remember(id, key)
    return url_for("club_home.page", club_id=id)


def _named() -> Club:
    return Club(checked_settings(Settings(request.form.get("name", ""))))


def _uploaded() -> Club:
    file = request.files.get("file")
    if not file:
        raise Refused(say("Choose a file first."))
    data = file.read()
    stored_games().make_room(len(data) * _MEMORY_A_JSON_BYTE)
    return read_archive(data)
