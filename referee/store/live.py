"""A game in memory, in step with its journal."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from referee.engine.game import Game
from referee.engine.verdicts import Refusal
from referee.history.edits import Add, Change, History, NotPossible, Redo, Undo
from referee.history.replay import EntryRefused
from referee.store.errors import GameFull, JournalFull, Locked, Stale
from referee.store.journal import Journal, Transaction
from referee.store.rows import Codec, Kind, Row, StoredKey, digest, read_setup
from referee.store.size import JournalSize, RecordSize

# In seconds. A write ordinarily takes a hundredth.
_READERS_PATIENCE = 0.2
_WRITERS_PATIENCE = 5


class LiveGame:
    """A stored game and its history. Get it from `Games.read` or `Games.write`, which hold it."""

    history: History
    key: StoredKey
    rematch: str | None
    stored: JournalSize
    _rows: list[Row]
    _codec: Codec
    _size: RecordSize | None  # None until it is next needed

    def __init__(
        self, journal: Journal, id: str, rows: Sequence[Row], rematch_of: str | None
    ) -> None:
        self.id = id
        self.rematch_of = rematch_of
        self.rematch = None
        self.key = StoredKey("", 0)
        self.stored = JournalSize().plus(rows[0])
        self.checked_at = time.monotonic()  # when the journal was last asked for new rows
        self._journal = journal
        self._rows = [rows[0]]
        self._requests: set[str] = set()
        self._lock = threading.RLock()
        self._writing_since: float | None = None
        self._copy: LiveGame | None = None
        self._copying = threading.Lock()
        self._rebuild_history()
        self.follow(0, rows)

    @property
    def version(self) -> int:
        return len(self._rows) - 1

    @property
    def game(self) -> Game:
        return self.history.replay.game

    @property
    def key_version(self) -> int:
        return self.key.version

    def rows_from(self, version: int) -> list[Row]:
        return self._rows[version:]

    def opens_with(self, key: str) -> bool:
        return self.key.matches(key)

    def has_seen(self, request_id: str | None) -> bool:
        return request_id is not None and digest(request_id) in self._requests

    @contextmanager
    def held_for_reading(self) -> Iterator["LiveGame"]:
        """This game; or, if a writer is held up with it, a copy of what has been stored."""
        while not self._lock.acquire(timeout=0.02):
            since = self._writing_since
            if since is not None and time.monotonic() - since > _READERS_PATIENCE:
                with self._stored_copy().held_for_reading() as copy:
                    yield copy
                return
        try:
            self._copy = None
            yield self
        finally:
            self._lock.release()

    @contextmanager
    def held_for_writing(self) -> Iterator[None]:
        if not self._lock.acquire(timeout=_WRITERS_PATIENCE):
            raise Locked
        outer, self._writing_since = self._writing_since, time.monotonic()
        try:
            yield
        finally:
            self._writing_since = outer
            self._lock.release()

    def follow(self, first_version: int, rows: Sequence[Row]) -> None:
        """Take in those of the journal's rows that are new here."""
        for row in rows[self.version + 1 - first_version :]:
            if row.kind == Kind.KEY:
                self.key = StoredKey(row.text, self.version + 1)
            elif row.kind == Kind.REMATCH:
                self.rematch = row.text or None
            elif row.kind == Kind.REMATCH_OF:
                self.rematch_of = row.text or None
            else:
                self._restore(row)
            self._advance(row)

    def commit(self, change: Change, *, version: int, request_id: str | None = None) -> None:
        """Make and store a change to `version`, unless this request already has.

        Raises Stale, StoreError or what `History.apply` raises, and then nothing has changed.
        """
        if self.has_seen(request_id):
            return
        if version != self.version:
            raise Stale
        try:
            self._commit(change, request_id)
        except Stale:
            self._catch_up()  # another process was first, perhaps with this very request
            if not self.has_seen(request_id):
                raise

    def append(self, row: Row) -> None:
        """Store a row that leaves the record alone. Raises Stale."""
        with self.appending(row):
            pass

    @contextmanager
    def appending(self, row: Row) -> Iterator[Transaction]:
        """Like `append`, in one transaction with what the block writes."""
        if not self.stored.plus(row).fits:
            raise JournalFull
        try:
            with self._journal.transaction() as transaction:
                transaction.append(self.id, self.version + 1, [row])
                yield transaction
        except Stale:
            self._catch_up()
            raise
        self.follow(self.version + 1, [row])

    def _commit(self, change: Change, request_id: str | None) -> None:
        row = self._codec.write(change)
        if request_id is not None:
            row = row._replace(request_id=digest(request_id))
        if not self.stored.plus(row).fits:
            raise JournalFull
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
        self._update_codec()
        self._advance(row)

    def _check_size(self, change: Change, row: Row) -> None:
        if isinstance(change, Undo | Redo):
            self._size = None  # back to a record that fitted
            return
        if self._size and isinstance(change, Add):
            self._size = self._size.plus(row.text)
        else:
            self._size = RecordSize.of(self.history)
        if not self._size.fits:
            raise GameFull

    def _catch_up(self) -> None:
        self.follow(self.version, self._journal.rows_from(self.id, self.version))

    def _restore(self, row: Row) -> None:
        self.history.restore(self._codec.read(row))
        self._update_codec()
        self._size = None

    def _update_codec(self) -> None:
        if self._codec.setup is not self.history.setup:
            self._codec = Codec(self.history.setup)

    def _advance(self, row: Row) -> None:
        self._rows.append(row)
        self.stored = self.stored.plus(row)
        if row.request_id:
            self._requests.add(row.request_id)

    def _rebuild_history(self) -> None:
        """From the rows in memory, without the database, which may be what has failed."""
        start, *rows = self._rows
        self.history = History(read_setup(start.text))
        self._codec = Codec(self.history.setup)
        self._size = None
        for row in rows:
            if row.kind not in (Kind.KEY, Kind.REMATCH, Kind.REMATCH_OF):
                self._restore(row)

    def _stored_copy(self) -> "LiveGame":
        with self._copying:
            copy = self._copy
            if copy is None or copy.version < self.version:
                copy = LiveGame(self._journal, self.id, self._rows[:], self.rematch_of)
            self._copy = copy
            return copy
