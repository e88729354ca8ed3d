"""The journal in a database."""

import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime

from sqlalchemy import Connection, bindparam, delete, func, insert, select
from sqlalchemy.orm import aliased

from referee.store.database import Database
from referee.store.errors import NoSuchGame
from referee.store.journal import Journal, Listed
from referee.store.models import ChangeRow, GameRow, RefereeRow
from referee.store.rows import Row

_BATCH = 1000  # rows a statement, so that a long import keeps within each deadline
_RESPITE_SECONDS = 5  # how long readers do without a database that has failed

# Built once, and on tables rather than models: these two run for every tap and for most polls.
_changes = ChangeRow.metadata.tables[ChangeRow.__tablename__]
_APPEND = insert(_changes)
_SINCE = (
    select(*(_changes.c[field] for field in Row._fields))
    .where(_changes.c.game_id == bindparam("game_id"), _changes.c.version >= bindparam("version"))
    .order_by(_changes.c.version)
)

_later = aliased(ChangeRow)
_VERSION = select(func.max(_later.version)).where(_later.game_id == GameRow.id).scalar_subquery()
_VERSIONS = select(GameRow.id, _VERSION).where(GameRow.id.in_(bindparam("ids", expanding=True)))


def now() -> datetime:
    """As the tables hold it: in UTC, without a time zone."""
    return datetime.now(UTC).replace(tzinfo=None)


class SqlTransaction:
    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute

    def add_game(self, game_id: str, rematch_of: str | None) -> None:
        self._execute(insert(GameRow).values(id=game_id, created=now(), rematch_of=rematch_of))

    def delete_game(self, game_id: str) -> None:
        self._execute(delete(GameRow).where(GameRow.id == game_id))

    def append(self, game_id: str, first_version: int, rows: Sequence[Row]) -> None:
        shared, numbered = {"game_id": game_id, "made": now()}, enumerate(rows, first_version)
        values = [{**shared, "version": at, **row._asdict()} for at, row in numbered]
        for start in range(0, len(values), _BATCH):
            self._execute(_APPEND, values[start : start + _BATCH])

    def add_referee(self, game_id: str, browser_hash: str) -> None:
        row = {"game_id": game_id, "browser_hash": browser_hash}
        self._execute(delete(RefereeRow).filter_by(**row))  # a key may come back to a phone
        self._execute(insert(RefereeRow).values(row))


class SqlJournal(Journal):
    def __init__(self, database: Database) -> None:
        self.database = database

    @contextmanager
    def transaction(self) -> Iterator[SqlTransaction]:
        with self.database.writing() as connection:
            yield SqlTransaction(connection)

    def rows_from(self, game_id: str, version: int) -> list[Row]:
        with self.database.reading() as connection:
            found = connection.execute(_SINCE, {"game_id": game_id, "version": version}).all()
        if not found:
            raise NoSuchGame
        return [Row(sys.intern(kind), *rest) for kind, *rest in found]

    def versions(self, game_ids: Collection[str]) -> dict[str, int]:
        """The latest of each of these games that exists."""
        with self.database.reading() as connection:
            found = connection.execute(_VERSIONS, {"ids": list(game_ids)})
            return {row[0]: row[1] for row in found}

    def rematch_of(self, game_id: str) -> str | None:
        with self.database.reading() as connection:
            return connection.scalar(select(GameRow.rematch_of).where(GameRow.id == game_id))

    def games_of(self, browser_hash: str, limit: int) -> list[Listed]:
        query = (
            select(GameRow.id, GameRow.created, ChangeRow.text, _VERSION)
            .join(RefereeRow, RefereeRow.game_id == GameRow.id)
            .join(ChangeRow, ChangeRow.game_id == GameRow.id)
            .where(RefereeRow.browser_hash == browser_hash, ChangeRow.version == 0)
            .order_by(GameRow.created.desc())
            .limit(limit)
        )
        with self.database.reading() as connection:
            return [Listed(*row) for row in connection.execute(query)]

    def is_failing(self) -> bool:
        return self.database.readers.failure_within(_RESPITE_SECONDS) is not None
