"""A game in memory, in step with its journal."""

import hmac
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from referee.engine.game import Game
from referee.engine.verdicts import Refusal
from referee.history.edits import Add, Change, History, NotPossible, Redo, Undo
from referee.history.replay import EntryRefused
from referee.store.errors import GameFull, Stale
from referee.store.journal import Journal, Transaction
from referee.store.rows import Codec, Kind, Row, digest, read_setup
from referee.store.size import RecordSize

MAX_VERSION = 100_000  # undo and redo lengthen the journal, though not the record
_TRUSTED_SECONDS = 0.5  # how long another process's change may go unnoticed by a reader


class LiveGame:
    """Use it only while holding its lock, as `Games.read` and `Games.write` do."""

    history: History
    _codec: Codec
    _size: RecordSize | None  # None until it is next needed
    _trusted_until: float

    def __init__(self, journal: Journal, id: str) -> None:
        start, *rows = journal.rows_from(id, 0)
        self.id = id
        self.rematch_of = journal.rematch_of(id)
        self.rematch: str | None = None
        self.version = 0
        self.key_version = 0  # when the key last changed hands
        self.memo: dict[Any, Any] = {}  # for whatever is worked out from this version
        self.lock = threading.RLock()
        self._journal = journal
        self._key_hash = ""
        self._requests: set[str] = set()
        self._first_setup = read_setup(start.text)
        self._changes: list[Change] = []
        self._rebuild_history()
        self._follow(rows)

    @property
    def game(self) -> Game:
        return self.history.replay.game

    def has_seen(self, request_id: str | None) -> bool:
        return request_id is not None and digest(request_id) in self._requests

    def opens_with(self, key: str) -> bool:
        return hmac.compare_digest(digest(key), self._key_hash)

    def catch_up(self) -> None:
        """Take in what other processes have written. Raises NoSuchGame if one deleted it."""
        self._follow(self._journal.rows_from(self.id, self.version)[1:])

    def catch_up_if_due(self) -> None:
        if time.monotonic() >= self._trusted_until:
            self.catch_up()

    def commit(self, change: Change, *, version: int, request_id: str | None = None) -> None:
        """Make and store a change to `version`, unless this request already has.

        Raises Stale, StoreError or what `History.apply` raises, and then nothing has changed.
        """
        if version != self.version:
            self.catch_up()
        if self.has_seen(request_id):
            return
        if version != self.version:
            raise Stale
        try:
            self._commit(change, request_id)
        except (Stale, EntryRefused, Refusal, NotPossible):
            # Another process may have moved the game on, perhaps for this very request.
            self.catch_up()
            if self.version == version:
                raise
            if not self.has_seen(request_id):
                raise Stale from None

    @contextmanager
    def appending(self, row: Row) -> Iterator[Transaction]:
        """Store a row that leaves the record alone, along with what the block writes."""
        if self.version >= MAX_VERSION:
            raise GameFull
        try:
            with self._journal.transaction() as transaction:
                transaction.append(self.id, self.version + 1, [row])
                yield transaction
        except Stale:
            self.catch_up()
            raise
        self._follow([row])

    def _commit(self, change: Change, request_id: str | None) -> None:
        row = self._codec.write(change)
        if request_id is not None:
            row = row._replace(request_id=digest(request_id))
        try:
            self.history.apply(change)
            self._check_size(change, row)
            with self._journal.transaction() as transaction:
                transaction.append(self.id, self.version + 1, [row])
        except (EntryRefused, Refusal, NotPossible):
            raise  # which leave the history as it was
        except Exception:
            self._rebuild_history()
            raise
        self._remember(change)
        self._advance(row)

    def _check_size(self, change: Change, row: Row) -> None:
        if self.version >= MAX_VERSION:
            raise GameFull
        if isinstance(change, Undo | Redo):
            self._size = None  # back to a record that fitted
            return
        if self._size and isinstance(change, Add):
            self._size = self._size.plus(row.text)
        else:
            self._size = RecordSize.of(self.history)
        if not self._size.fits:
            raise GameFull

    def _follow(self, rows: list[Row]) -> None:
        for row in rows:
            if row.kind == Kind.KEY:
                self._key_hash, self.key_version = row.text, self.version + 1
            elif row.kind == Kind.REMATCH:
                self.rematch = row.text or None
            else:
                change = self._codec.read(row)
                self.history.restore(change)
                self._remember(change)
                self._size = None
            self._advance(row)
        self._trusted_until = time.monotonic() + _TRUSTED_SECONDS

    def _remember(self, change: Change) -> None:
        self._changes.append(change)
        if self._codec.setup is not self.history.setup:
            self._codec = Codec(self.history.setup)

    def _advance(self, row: Row) -> None:
        self.version += 1
        self.memo.clear()
        if row.request_id:
            self._requests.add(row.request_id)

    def _rebuild_history(self) -> None:
        """From the stored changes alone, without the database, which may be what has failed."""
        self.history = History(self._first_setup)
        for change in self._changes:
            self.history.restore(change)
        self._codec = Codec(self.history.setup)
        self._size = None
        self._trusted_until = 0
        self.memo.clear()
