"""Every club: starting, reading, changing and deleting one.

A club in memory never changes, so readers share it without a lock. Each read asks the database
for the club's version, and then only for the items that are newer than those in memory.
"""

import gc
import hmac
import re
import threading
from collections import OrderedDict, deque
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from operator import itemgetter
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from referee.clubs.archive import write_archive
from referee.clubs.errors import Refused
from referee.clubs.model import Club
from referee.phrase import say
from referee.store.club_items import Item, by_kind, changed_items, size_of, updated
from referee.store.club_models import ClubItemRow, ClubRow
from referee.store.database import Database
from referee.store.rows import digest

MOST_BYTES = 6_000_000  # so that its export fits in one request, and can be imported
MOST_RESULTS = 12_000  # standings and exports over all time take longer with each
_MOST_BYTES_KEPT = 7_000_000
_MEMORY_A_BYTE = 5  # three as objects, and two more while a club is loaded or exported
_MOST_CLUBS_KEPT = 200
_BYTES_WORTH_COLLECTING = 1_000_000
_ID = re.compile(r"[\w-]{22}", re.ASCII)

Charge = Callable[[int], None]  # is told how many bytes are about to be added, and may raise


class NoSuchClub(Exception):
    """The club never existed, or has been deleted."""


class StoredClub(NamedTuple):
    """A club at one version."""

    id: str
    version: int
    key_hash: str
    size: int
    club: Club

    def opens_with(self, key: str) -> bool:
        return hmac.compare_digest(digest(key), self.key_hash)


class Clubs:
    """The clubs of one database. Any method may raise StoreError.

    They share memory with the games: `borrow` is told how many bytes they are about to need.
    """

    def __init__(self, database: Database, borrow: Callable[[int], None]) -> None:
        self._database = database
        self._borrow = borrow
        self._kept: OrderedDict[str, StoredClub] = OrderedDict()  # the least recently used first
        self._kept_lock = threading.Lock()

    def start(self, id: str, key: str, club: Club, charge: Charge) -> None:
        """Raises Refused for a club that is too large."""
        _check_results(club)
        items = changed_items(None, club)
        size = _checked_size(0, size_of(items), charge)
        now = datetime.now(UTC).replace(tzinfo=None)
        row = {"id": id, "created": now, "name": club.settings.name, "key_hash": digest(key)}
        with self._database.writing() as connection:
            connection.execute(insert(ClubRow).values(**row, version=1, size=size))
            _insert(connection, id, 1, items)

    def read(self, id: str) -> StoredClub:
        """Raises NoSuchClub."""
        if not _ID.fullmatch(id):
            raise NoSuchClub
        known = self._kept.get(id)
        with self._database.reading() as connection:
            news = _news(connection, id, known)
        self._make_room(id, news.size)  # before it is decoded
        return self._keep(news.applied())

    def export(self, id: str) -> bytes:
        """Raises NoSuchClub."""
        with self._database.reading() as connection:
            items = _news(connection, id, None).items
        return write_archive(by_kind(sorted(items, key=itemgetter(1))))

    def names(self, ids: Sequence[str]) -> dict[str, str]:
        """Of those that exist. None is loaded."""
        query = select(ClubRow.id, ClubRow.name).where(ClubRow.id.in_(filter(_ID.fullmatch, ids)))
        with self._database.reading() as connection:
            return dict(connection.execute(query).all())

    def change(self, id: str, edit: Callable[[StoredClub], Club], charge: Charge) -> StoredClub:
        """Store what `edit` makes of the latest version. If it raises, nothing has changed."""
        known = self.read(id)  # so that little is left to read while other writers wait
        own_row = update(ClubRow).where(ClubRow.id == id)
        with self._database.writing() as connection:
            connection.execute(own_row.values(version=ClubRow.version))  # takes the lock
            before = _news(connection, id, known).applied()
            club = edit(before)
            _check_results(club)
            items = changed_items(before.club, club)
            if not items:
                return before
            growth = size_of(items) - size_of(changed_items(club, before.club))
            version, size = before.version + 1, _checked_size(before.size, growth, charge)
            connection.execute(own_row.values(version=version, size=size, name=club.settings.name))
            _replace(connection, id, version, items)
        self._make_room(id, size)
        return self._keep(before._replace(version=version, size=size, club=club))

    def replace_key(self, id: str, old: str, new: str) -> bool:
        """False if `old` is no longer the key."""
        query = update(ClubRow).where(ClubRow.id == id, ClubRow.key_hash == digest(old))
        with self._database.writing() as connection:
            return bool(connection.execute(query.values(key_hash=digest(new))).rowcount)

    def delete(self, id: str) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(ClubRow).where(ClubRow.id == id))
        with self._kept_lock:
            self._kept.pop(id, None)

    def _make_room(self, id: str, size: int) -> None:
        """For a club that is about to be this large, by dropping the least recently used."""
        with self._kept_lock:
            others = [one for one in self._kept if one != id]
            size = before = size + sum(self._kept[one].size for one in others)
            while others and (size > _MOST_BYTES_KEPT or len(others) >= _MOST_CLUBS_KEPT):
                size -= self._kept.pop(others.pop(0)).size
        if before - size >= _BYTES_WORTH_COLLECTING:
            gc.collect()  # the templates that drew a club refer to it, and to each other
        self._borrow(size * _MEMORY_A_BYTE)

    def _keep(self, stored: StoredClub) -> StoredClub:
        with self._kept_lock:
            self._kept[stored.id] = stored
            self._kept.move_to_end(stored.id)
        return stored


class _News(NamedTuple):
    """What the database has beyond a known version. It is decoded once the connection is free."""

    id: str
    version: int
    key_hash: str
    size: int
    known: Club | None
    items: deque[Item]

    def applied(self) -> StoredClub:
        """Uses up the items, so that a club is never in memory both as JSON and as objects."""
        taken = (self.items.popleft() for _ in range(len(self.items)))
        club = self.known if self.known and not self.items else updated(self.known, taken)
        return StoredClub(self.id, self.version, self.key_hash, self.size, club)


def _news(connection: Connection, id: str, known: StoredClub | None) -> _News:
    columns = ClubRow.version, ClubRow.key_hash, ClubRow.size
    row = connection.execute(select(*columns).where(ClubRow.id == id)).one_or_none()
    if row is None:
        raise NoSuchClub
    version, key_hash, size = row
    if known and known.version > version:  # a back-up has been restored
        known = None
    items: deque[Item] = deque()
    if not known or known.version < version:
        # These may be newer still than `version`, and are then just read again the next time.
        newer = ClubItemRow.club_id == id, ClubItemRow.version > (known.version if known else 0)
        query = select(ClubItemRow.kind, ClubItemRow.number, ClubItemRow.data).where(*newer)
        items += connection.execute(query)
        if not items:
            raise NoSuchClub
    return _News(id, version, key_hash, size, known.club if known else None, items)


def _check_results(club: Club) -> None:
    if len(club.results) > MOST_RESULTS:
        raise Refused(say("A club holds at most 12,000 results. Export it, and start another."))


def _checked_size(size: int, growth: int, charge: Charge) -> int:
    if growth > 0:
        if size + growth > MOST_BYTES:
            raise Refused(
                say("This club has reached its limit of 6 MB. Export it, and start another.")
            )
        charge(growth)
    return size + growth


def _replace(connection: Connection, id: str, version: int, items: Sequence[Item]) -> None:
    table = ClubItemRow.metadata.tables[ClubItemRow.__tablename__]
    same = table.c.kind == bindparam("its_kind"), table.c.number == bindparam("its_number")
    keys = [{"its_kind": kind, "its_number": number} for kind, number, _ in items]
    connection.execute(delete(table).where(table.c.club_id == id, *same), keys)
    _insert(connection, id, version, items)


def _insert(connection: Connection, id: str, version: int, items: Sequence[Item]) -> None:
    rows = [
        {"club_id": id, "version": version, "kind": kind, "number": number, "data": data}
        for kind, number, data in items
    ]
    connection.execute(insert(ClubItemRow), rows)
