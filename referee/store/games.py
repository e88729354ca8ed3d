"""All the games: starting, reading, changing, listing and deleting them."""

import re
import secrets
import threading
import time
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import NamedTuple

from referee.engine.lines import Line
from referee.engine.seating import seat_players
from referee.engine.setup import Setup
from referee.history.edits import Add, History
from referee.store.cache import BYTES_A_LINE, GameCache
from referee.store.errors import GameFull, NoSuchGame, Stale, StoreError
from referee.store.journal import Journal, Transaction
from referee.store.live import LiveGame
from referee.store.overview import Overview
from referee.store.rows import Codec, Kind, Row, digest, header_text, read_setup
from referee.store.size import RecordSize

FIRST_KEY_VERSION = 1
GAME_ID = re.compile(r"[\w-]{22}", re.ASCII)

_POLLS_LAG_SECONDS = 0.5
_MOST_OVERVIEWS = 5000
_LINES_LOADED_FOR_A_LIST = 15_000


class GameSummary(NamedTuple):
    id: str
    created: datetime
    names: tuple[str, ...]
    overview: Overview | None  # None if it would have taken too long to load


def new_secret() -> str:
    """128 random bits, fit for an address: a game's id, a key or a browser's token."""
    return secrets.token_urlsafe(16)


class Games:
    """The stored games, as one process sees them. Others may be writing to the same journal."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self._cache = GameCache(self._load)
        self._overviews: OrderedDict[str, Overview] = OrderedDict()  # the oldest first
        self._overviews_lock = threading.Lock()

    @contextmanager
    def read(self, id: str, *, polling: bool = False) -> Iterator[LiveGame]:
        """Hold a game to look at. Raises NoSuchGame.

        One who is `polling` may miss another process's change for half a second. While the
        database is failing, a game in memory is given as it was last seen.
        """
        live = self._cache.get(id)
        version, rows = live.version, []
        is_recent = polling and time.monotonic() - live.checked_at < _POLLS_LAG_SECONDS
        if not (is_recent or self.journal.is_failing()):
            with suppress(StoreError):
                rows = self._rows_from(live, version)
        with live.held_for_reading() as held:
            held.follow(version, rows)
            yield held
        if len(rows) > 1:
            self._cache.trim()

    @contextmanager
    def write(self, id: str) -> Iterator[LiveGame]:
        """Hold a game to change, exactly as the database has it. Raises NoSuchGame."""
        live = self._cache.get(id)
        version = live.version
        rows = self._rows_from(live, version)
        with live.held_for_writing():
            live.follow(version, rows)
            yield live
        if live.version != version:
            self._cache.trim()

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

    def exists(self, id: str) -> bool:
        with suppress(NoSuchGame), self.read(id):
            return True
        return False

    def hand_over(self, live: LiveGame, key: str, browser: str) -> None:
        """Make `key` the only one that writes. Raises Stale."""
        with live.appending(Row(Kind.KEY, digest(key))) as transaction:
            transaction.add_referee(live.id, digest(browser))

    def delete(self, live: LiveGame) -> None:
        """The games before and after it in a chain of rematches come to follow one another."""
        with self.journal.transaction() as transaction:
            transaction.delete_game(live.id)
        self.forget(live.id)
        if live.rematch_of:
            with suppress(NoSuchGame, Stale, GameFull), self.write(live.rematch_of) as earlier:
                if earlier.rematch == live.id:
                    earlier.append(Row(Kind.REMATCH, live.rematch or ""))
        if live.rematch:
            with suppress(NoSuchGame, Stale, GameFull), self.write(live.rematch) as later:
                later.append(Row(Kind.REMATCH_OF, live.rematch_of or ""))

    def make_room(self, memory: int) -> None:
        """Drop games from memory, for a request that is about to need so many bytes."""
        self._cache.trim(coming=memory // BYTES_A_LINE)

    def lend_memory(self, memory: int) -> None:
        """Keep fewer games in memory from now on, by so many bytes."""
        self._cache.lend(memory)

    def forget(self, id: str) -> None:
        """Drop a game from memory, so that it is next read afresh."""
        self._cache.forget(id)
        with self._overviews_lock:
            self._overviews.pop(id, None)

    def of_browser(self, browser: str, limit: int) -> list[GameSummary]:
        """Newest first. A game is loaded only if it has changed since it was last listed."""
        if self.journal.is_failing():
            raise StoreError  # at once, since the home page waits for this
        summaries, lines_left = [], _LINES_LOADED_FOR_A_LIST
        for id, created, first_header, version in self.journal.games_of(digest(browser), limit):
            overview = self._overviews.get(id)
            if overview and overview.version != version:
                overview = None
            in_memory = id in self._cache
            if not overview and (in_memory or lines_left > 0):
                try:
                    with self.read(id) as live:
                        overview = self._remember_overview(live)
                except NoSuchGame:  # deleted since it was listed
                    continue
                lines_left -= 0 if in_memory else live.stored.lines
            names = overview.names if overview else read_setup(first_header).names
            summaries.append(GameSummary(id, created.replace(tzinfo=UTC), names, overview))
        return summaries

    def _remember_overview(self, live: LiveGame) -> Overview:
        overview = Overview.of(live)
        with self._overviews_lock:
            self._overviews[live.id] = overview
            if len(self._overviews) > _MOST_OVERVIEWS:
                self._overviews.popitem(last=False)
        return overview

    def _load(self, id: str) -> LiveGame:
        if not GAME_ID.fullmatch(id):
            raise NoSuchGame
        rows = self.journal.rows_from(id, 0)
        self._cache.trim(coming=len(rows))
        return LiveGame(self.journal, id, rows, self.journal.rematch_of(id))

    def _rows_from(self, live: LiveGame, version: int) -> list[Row]:
        """Asked before the game is held, so that nobody else waits for the answer."""
        live.checked_at = time.monotonic()
        try:
            return self.journal.rows_from(live.id, version)
        except NoSuchGame:
            self.forget(live.id)
            raise

    @contextmanager
    def _rematch_link(self, earlier_id: str | None, id: str) -> Iterator[Transaction]:
        """A transaction in which the earlier game, if there is one, comes to point at this."""
        if earlier_id is None:
            with self.journal.transaction() as transaction:
                yield transaction
            return
        with self.write(earlier_id) as earlier, earlier.appending(Row(Kind.REMATCH, id)) as linked:
            yield linked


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
