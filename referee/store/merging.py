"""Taking in the changes that a phone has made to its own copy of a journal.

Both sides agree on the rows up to some version. If the server has rows after it, they are either
the phone's own, from a request whose reply was lost, or changes that the phone has never seen.
"""

from collections.abc import Sequence
from typing import NamedTuple

from referee.engine.verdicts import Refusal
from referee.history.edits import Add, NotPossible
from referee.history.replay import EntryRefused
from referee.phrase import Phrase, say
from referee.record.text import Unreadable
from referee.store.errors import GameFull
from referee.store.live import LiveGame
from referee.store.rows import Codec, Kind, Row, digest
from referee.store.size import RecordSize

_MOST_AT_ONCE = 100  # each is a write to disk, during which watchers wait
_UNKNOWN_CHANGE = say("The server can't make this change. It may run another version of Referee.")


class Agreement(NamedTuple):
    """How many rows of each side tell the same story."""

    phone: int
    server: int


class Taken(NamedTuple):
    rows: int
    refusal: Phrase | None = None  # of the row after those


def is_change(row: Row) -> bool:
    """The other rows leave the record alone, and each side writes its own."""
    return row.kind not in (Kind.START, Kind.KEY, Kind.REMATCH, Kind.REMATCH_OF)


def for_phone(row: Row) -> Row:
    """A phone is told that the key changed hands, since that is a version, but not its hash."""
    return Row(Kind.KEY) if row.kind == Kind.KEY else row


def same_text(one: Row, other: Row) -> bool:
    return for_phone(one)._replace(request_id=None) == for_phone(other)._replace(request_id=None)


def agreement(phone: Sequence[Row], server: Sequence[Row], *, by_text: bool = True) -> Agreement:
    """Without `by_text`, only a request's id matches two rows, so a guess learns nothing."""
    ours = theirs = 0
    while True:
        while ours < len(phone) and not is_change(phone[ours]):
            ours += 1
        while theirs < len(server) and not is_change(server[theirs]):
            theirs += 1
        if ours == len(phone) or theirs == len(server):
            return Agreement(ours, theirs)
        sent, stored = phone[ours], server[theirs]
        if not (_same_request(sent, stored) or (by_text and same_text(sent, stored))):
            return Agreement(ours, theirs)
        ours, theirs = ours + 1, theirs + 1


def take(live: LiveGame, rows: Sequence[Row], *, insist: bool) -> Taken:
    """Check and store the first of these rows, as far as they are accepted.

    With `insist`, an entry that today's rules refuse is kept in the log, marked as not fitting.
    """
    batch = rows[:_MOST_AT_ONCE]
    for count, row in enumerate(batch):
        try:
            if is_change(row):
                _commit(live, row, insist=insist)
        except EntryRefused as error:
            return Taken(count, error.refusal.phrase)
        except (Refusal, GameFull) as error:
            return Taken(count, error.phrase)
        except (Unreadable, NotPossible):
            return Taken(count, _UNKNOWN_CHANGE)
    return Taken(len(batch))


def _same_request(sent: Row, stored: Row) -> bool:
    """A tap that also went to the server has the same id there, and a synced one its hash."""
    if sent.request_id is None:
        return False
    return stored.request_id in (sent.request_id, digest(sent.request_id))


def _commit(live: LiveGame, row: Row, *, insist: bool) -> None:
    codec = Codec(live.history.setup)
    try:
        change = codec.read(row)
    except ValueError as error:
        raise NotPossible from error
    if change == Add(()):
        raise NotPossible
    # It is known to be new. An id that was seen would make `commit` pass it over.
    request_id = None if live.has_seen(row.request_id) else row.request_id
    try:
        live.commit(change, version=live.version, request_id=request_id)
    except EntryRefused:
        if not insist:
            raise
        row = codec.write(change)._replace(request_id=request_id and digest(request_id))
        if not RecordSize.of(live.history).plus(row.text).fits:
            raise GameFull from None
        live.append(row)
