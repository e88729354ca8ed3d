"""All the games: starting, opening, listing and deleting them."""

import re
import secrets
import threading
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import NamedTuple

from referee.engine.lines import Line
from referee.engine.seating import seat_players
from referee.engine.setup import Setup
from referee.history.edits import Add, History
from referee.store.errors import GameFull, Locked, NoSuchGame, Stale
from referee.store.journal import Journal, Transaction
from referee.store.live import LiveGame
from referee.store.rows import Codec, Kind, Row, digest, header_text, read_setup
from referee.store.size import RecordSize

FIRST_KEY_VERSION = 1

_ID = re.compile(r"[\w-]{22}", re.ASCII)
_LOCK_SECONDS = 15
_MOST_GAMES_KEPT = 300
_MOST_CHANGES_KEPT = 100_000


class GameSummary(NamedTuple):
    id: str
    created: datetime
    setup: Setup


def new_secret() -> str:
    """128 random bits, fit for an address: a game's id, a key or a browser's token."""
    return secrets.token_urlsafe(16)


class Games:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self._kept: OrderedDict[str, LiveGame] = OrderedDict()  # the least recently used first
        self._kept_lock = threading.Lock()

    @contextmanager
    def read(self, id: str, *, polling: bool = False) -> Iterator[LiveGame]:
        """Hold a game to look at. Raises NoSuchGame.

        One who is `polling` may miss another process's change for half a second.
        """
        with self._hold(id) as live:
            if polling:
                live.catch_up_if_due()
            else:
                live.catch_up()
            yield live

    @contextmanager
    def write(self, id: str) -> Iterator[LiveGame]:
        """Hold a game to change, exactly as the database has it. Raises NoSuchGame."""
        with self._hold(id) as live:
            live.catch_up()
            yield live

    @contextmanager
    def _hold(self, id: str) -> Iterator[LiveGame]:
        live = self._find(id)
        if not live.lock.acquire(timeout=_LOCK_SECONDS):
            raise Locked
        try:
            yield live
        finally:
            live.lock.release()

    def start(
        self,
        id: str,
        key: str,
        setup: Setup,
        lines: Sequence[Line] = (),
        *,
        browser: str | None = None,
        rematch_of: str | None = None,
    ) -> None:
        """Raises Unreadable or SeatRefusal for a header that can't be a game's."""
        rows = _opening_rows(key, setup, lines)
        with self._rematch_link(rematch_of, id) as transaction:
            transaction.add_game(id, rematch_of)
            transaction.append(id, 0, rows)
            if browser:
                transaction.add_referee(id, digest(browser))

    def hand_over(self, live: LiveGame, key: str, browser: str) -> None:
        """Make `key` the only one that writes. Raises Stale."""
        with live.appending(Row(Kind.KEY, digest(key))) as transaction:
            transaction.add_referee(live.id, digest(browser))

    def delete(self, live: LiveGame) -> None:
        with self.journal.transaction() as transaction:
            transaction.delete_game(live.id)
        with self._kept_lock:
            self._kept.pop(live.id, None)
        if live.rematch_of:
            with suppress(NoSuchGame, Stale), self.write(live.rematch_of) as earlier:
                if earlier.rematch == live.id:
                    with earlier.appending(Row(Kind.REMATCH)):
                        pass

    def of_browser(self, browser: str, limit: int) -> list[GameSummary]:
        """Newest first. Only a game whose header has changed is loaded, and none is replayed."""
        summaries = []
        for id, created, first_header, reheaded in self.journal.games_of(digest(browser), limit):
            with suppress(NoSuchGame):
                setup = self._current_setup(id) if reheaded else read_setup(first_header)
                summaries.append(GameSummary(id, created.replace(tzinfo=UTC), setup))
        return summaries

    def _current_setup(self, id: str) -> Setup:
        with self.read(id) as live:
            return live.history.setup

    @contextmanager
    def _rematch_link(self, earlier_id: str | None, id: str) -> Iterator[Transaction]:
        """A transaction in which the earlier game, if there is one, comes to point at this."""
        if earlier_id is None:
            with self.journal.transaction() as transaction:
                yield transaction
            return
        with self.write(earlier_id) as earlier, earlier.appending(Row(Kind.REMATCH, id)) as linked:
            yield linked

    def _find(self, id: str) -> LiveGame:
        with self._kept_lock:
            if live := self._kept.get(id):
                self._kept.move_to_end(id)
                return live
        if not _ID.fullmatch(id):
            raise NoSuchGame
        loaded = LiveGame(self.journal, id)  # outside the lock, which every request needs
        with self._kept_lock:
            self._make_room(loaded.version)
            return self._kept.setdefault(id, loaded)

    def _make_room(self, changes: int) -> None:
        # Dropping a game in use is safe: a second copy is no different from a second process.
        changes += sum(live.version for live in self._kept.values())
        while self._kept and (len(self._kept) >= _MOST_GAMES_KEPT or changes > _MOST_CHANGES_KEPT):
            changes -= self._kept.popitem(last=False)[1].version


def _opening_rows(key: str, setup: Setup, lines: Sequence[Line]) -> list[Row]:
    seat_players(setup)
    header = header_text(setup)
    history, codec = History(read_setup(header)), Codec(setup)
    changes = [Add((line,)) for line in lines]  # an entry each, so they can be undone one by one
    for change in changes:
        history.restore(change)  # an export may hold entries that no longer fit
    if not RecordSize.of(history).fits:
        raise GameFull
    return [Row(Kind.START, header), Row(Kind.KEY, digest(key)), *map(codec.write, changes)]
