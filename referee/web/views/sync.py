"""A phone's copy of a game meets the server's. docs/offline.md describes the exchange."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from flask import Blueprint, abort, g
from werkzeug.exceptions import BadRequest, NotFound

from referee.engine.verdicts import Refusal
from referee.explain.sentences import describe
from referee.history.edits import History, NotPossible, Redo, Undo
from referee.phrase import Phrase, say
from referee.record.state import Json
from referee.record.text import Unreadable
from referee.store.games import GAME_ID
from referee.store.live import LiveGame
from referee.store.merging import agreement, for_phone, is_change, same_text, take
from referee.store.rows import Codec, Kind, Row, read_setup
from referee.web import access
from referee.web.json_api import Malformed, json_body
from referee.web.security import csrf

blueprint = Blueprint("sync", __name__)
# Another site's page can't send JSON here, and its requests wouldn't carry the cookie.
csrf.exempt(blueprint)
blueprint.register_error_handler(Malformed, lambda error: ({"error": g.voice(error.phrase)}, 400))

_REASONS = {
    "diverged": say("The game was also changed elsewhere, from the same point."),
    "handed-over": say("Another phone is the referee now."),
    "gone": say("The server no longer has this game."),
}
_MOST_RETOLD = 200
_UNWRITABLE = re.compile("[\0\ud800-\udfff]")


@dataclass(frozen=True)
class Offer:
    """The rows of a phone's copy after the first `since`, of which `last` is the last."""

    since: int
    last: Row | None
    rows: list[Row]
    rematch_of: str | None
    insist: bool
    deleted: bool

    @classmethod
    def read(cls, body: Json) -> Self:
        since, last, rows = body.get("since"), body.get("last"), body.get("rows")
        rematch_of = body.get("rematchOf")
        if not (isinstance(since, int) and since >= 0 and isinstance(rows, list)):
            abort(400)
        return cls(
            since,
            _row(last) if since else None,
            [_row(row) for row in rows],
            rematch_of if isinstance(rematch_of, str) else None,
            insist=bool(body.get("insist")),
            deleted=bool(body.get("deleted")),
        )


@blueprint.post("/<lang:lang>/games/<game_id>/sync")
def exchange(game_id: str) -> Json:
    offer = Offer.read(json_body())
    if not GAME_ID.fullmatch(game_id):
        abort(404)
    with suppress(NotFound), access.open_game(game_id) as live:
        return _merge(live, offer) if access.is_referee(live) else _turn_away(live, offer)
    if offer.deleted or offer.since or not offer.rows or offer.rows[0].kind != Kind.START:
        return _trouble("gone", taken=0)
    return _create(game_id, offer)


def _create(game_id: str, offer: Offer) -> Json:
    if access.browser_token() is None:
        # Were the cookie to come with the game, a lost reply would leave the game to nobody.
        access.lasting_token()
        return {"state": "again"}
    try:
        setup = read_setup(offer.rows[0].text)
        access.start_game(setup, rematch_of=_earlier_game(offer), game_id=game_id)
    except (Unreadable, Refusal) as error:
        return {"state": "refused", "taken": 0, "reason": g.voice(error.phrase)}
    with access.open_game(game_id) as live:
        return _merge(live, offer)


def _earlier_game(offer: Offer) -> str | None:
    """The game that this is a rematch of, if it is this browser's and has no other."""
    with suppress(NotFound), access.open_game(offer.rematch_of or "") as earlier:
        if access.is_referee(earlier) and earlier.rematch is None:
            return earlier.id
    return None


def _merge(live: LiveGame, offer: Offer) -> Json:
    if offer.deleted:
        access.delete_game(live)
        return {"state": "ok"}
    # A database restored from a backup may lack rows that it once confirmed.
    if offer.last and (
        offer.since > live.version + 1
        or not same_text(offer.last, live.rows_from(offer.since - 1)[0])
    ):
        return {"state": "unknown-version"}
    stored = live.rows_from(offer.since)
    agreed = agreement(offer.rows, stored)
    ours, theirs = offer.rows[agreed.phone :], stored[agreed.server :]
    if ours and theirs:
        common = live.rows_from(0)[: offer.since + agreed.server]
        return _trouble(
            "diverged",
            taken=agreed.phone,
            rows=[*map(for_phone, stored[: agreed.server])],
            ours=_retold(common, ours),
            theirs=_retold(common, theirs),
        )
    taken = take(live, ours, insist=offer.insist)
    answer = {
        "state": "ok",
        "taken": agreed.phone + taken.rows,
        "rows": [*map(for_phone, live.rows_from(offer.since) if taken.rows else stored)],
        "ahead": bool(theirs),
        "rematchOf": live.rematch_of,
    }
    if taken.refusal:
        left = _retold(live.rows_from(0), ours[taken.rows :])
        reason = say("The server refuses the first of these: {cause}", cause=taken.refusal)
        return {**answer, "state": "refused", "reason": g.voice(reason), "ours": left}
    return answer


def _turn_away(live: LiveGame, offer: Offer) -> Json:
    """Says which rows arrived before the hand-over, and nothing that a watcher may not see."""
    stored = live.rows_from(0)
    agreed = agreement(offer.rows, stored[offer.since :], by_text=False)
    ours = _retold(stored[: max(1, offer.since + agreed.server)], offer.rows[agreed.phone :])
    return _trouble("handed-over", taken=agreed.phone, ours=ours)


def _trouble(state: str, **details: object) -> Json:
    return {"state": state, "reason": g.voice(_REASONS[state]), **details}


def _retold(before: Sequence[Row], rows: Sequence[Row]) -> list[str]:
    """Each change in a sentence."""
    history = History(read_setup(before[0].text))
    codec, sentences = Codec(history.setup), []
    for place, row in enumerate([*before, *rows[:_MOST_RETOLD]]):
        if not is_change(row):
            continue
        if codec.setup is not history.setup:
            codec = Codec(history.setup)
        sentence: Phrase | str = row.text
        with suppress(Unreadable, NotPossible, ValueError, IndexError):  # from another version
            change = codec.read(row)
            if isinstance(change, Undo | Redo):
                sentence = say("Undo") if isinstance(change, Undo) else say("Redo")
            elif place >= len(before):
                sentence = describe(change, history)
            history.restore(change)
        if place >= len(before):
            sentences.append(g.voice(sentence))
    return sentences


def _row(value: object) -> Row:
    match value:
        case [str(kind), str(text), None | int() as entry, None | str() as request_id]:
            if not _UNWRITABLE.search(kind + text):
                return Row(kind, text, entry, request_id)
    raise BadRequest
