"""How views reach clubs, and who may write to them.

A club's id lets anyone read it, and its key lets one write. A table's code lets one enter that
table's result. A browser keeps its clubs' ids and keys in a cookie; the database has only hashes.
"""

import base64
import hmac
import re
from collections.abc import Callable
from typing import NoReturn

from flask import Flask, abort, current_app, g, request

from referee.clubs.model import Club, TableId
from referee.phrase import Phrase, say
from referee.store.clubs import Clubs, NoSuchClub, StoredClub
from referee.store.game_notes import GameNotes
from referee.store.games import new_secret
from referee.web.errors import error_response
from referee.web.security import set_lasting_cookie
from referee.web.throttle import charge_bytes, charge_new_game

_COOKIE = "referee_clubs"
_REMEMBERED = re.compile(r"([\w-]{22}):([\w-]{22})?", re.ASCII)
_MOST_REMEMBERED = 40
_NO_SUCH_CLUB = say("There is no club at this address. It may have been deleted.")
NOT_AN_ORGANISER = say("Only the club's organisers can do that. Ask one for their link.")


def init_app(app: Flask) -> None:
    database = app.extensions["database"]
    app.extensions["clubs"] = Clubs(database, borrow=app.extensions["games"].lend_memory)
    app.extensions["game_notes"] = GameNotes(database)
    app.register_error_handler(NoSuchClub, lambda _: error_response(404, _NO_SUCH_CLUB))


def clubs() -> Clubs:
    found: Clubs = current_app.extensions["clubs"]
    return found


def game_notes() -> GameNotes:
    found: GameNotes = current_app.extensions["game_notes"]
    return found


def stored_club() -> StoredClub:
    """The club that the address names, read once for each request."""
    if "stored_club" not in g:
        g.stored_club = clubs().read(g.club_id)
    stored: StoredClub = g.stored_club
    return stored


def current_club() -> Club:
    return stored_club().club


def fail(status: int, phrase: Phrase) -> NoReturn:
    abort(error_response(status, phrase))


def organises(stored: StoredClub) -> bool:
    return stored.opens_with(remembered().get(stored.id, ""))


def is_organiser() -> bool:
    return organises(stored_club())


def require_organiser() -> None:
    if not is_organiser():
        fail(403, NOT_AN_ORGANISER)


def start_club(club: Club) -> tuple[str, str]:
    """Store a new club, and give its id and key."""
    charge_new_game()
    id, key = new_secret(), new_secret()
    clubs().start(id, key, club, charge_bytes)
    return id, key


def change_club(
    edit: Callable[[Club], Club], may: Callable[[StoredClub], bool] = organises
) -> Club:
    """Apply an edit to the club's latest version, if the request `may` write to that version."""

    def checked(stored: StoredClub) -> Club:
        return edit(stored.club) if may(stored) else fail(403, NOT_AN_ORGANISER)

    if not may(stored_club()):  # first without the lock, which a stranger must not take
        fail(403, NOT_AN_ORGANISER)
    g.stored_club = clubs().change(g.club_id, checked, charge_bytes)
    return current_club()


def table_code(stored: StoredClub, table: TableId) -> str:
    """It stops working when the organisers' link is replaced."""
    secret = str(current_app.secret_key).encode()
    mac = hmac.digest(secret, f"{stored.key_hash} {table}".encode(), "sha256")
    return base64.urlsafe_b64encode(mac[:12]).decode()


def remembered() -> dict[str, str]:
    """This browser's clubs, the latest first, each with its key or else an empty text."""
    if "remembered_clubs" not in g:
        found = _REMEMBERED.findall(request.cookies.get(_COOKIE, ""))
        g.remembered_clubs = dict(found[:_MOST_REMEMBERED])
    keys: dict[str, str] = g.remembered_clubs
    return keys


def remember(club_id: str, key: str | None = None) -> None:
    """Put a club first among this browser's. A key that it has is kept, unless another is given."""
    keys = {club_id: "", **remembered()}
    if key is not None:
        keys[club_id] = key
    if len(keys) > _MOST_REMEMBERED:
        # A club that is only read can be found again by its link. A key may be the only copy.
        del keys[min(reversed(keys), key=lambda id: bool(keys[id]))]
    _set_cookie(keys)


def forget(club_id: str) -> None:
    _set_cookie({id: key for id, key in remembered().items() if id != club_id})


def _set_cookie(keys: dict[str, str]) -> None:
    g.remembered_clubs = keys
    set_lasting_cookie(_COOKIE, ".".join(f"{id}:{key}" for id, key in keys.items()))
