"""The database, SQLite or PostgreSQL: no call waits long, and every failure is named."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from referee.store import postgres, sqlite
from referee.store.errors import (
    CannotRun,
    Damaged,
    DiskFull,
    Locked,
    Stale,
    StoreError,
    WriteFailed,
    cause_of,
)
from referee.store.gate import Gate
from referee.store.schema import migrate

SQLITE_FILE = "referee.sqlite3"
LOCK_SECONDS = 2  # less than a phone waits, so that it hears the cause

_GRACE_SECONDS = 0.5  # for PostgreSQL to report a lock before it is given up as silent
_AT_ONCE = 4  # readers, and as many writers

# By SQLite's primary result code or PostgreSQL's SQLSTATE.
_FAILURES: dict[object, type[StoreError]] = {
    sqlite3.SQLITE_BUSY: Locked,
    sqlite3.SQLITE_LOCKED: Locked,
    sqlite3.SQLITE_FULL: DiskFull,
    sqlite3.SQLITE_IOERR: WriteFailed,
    sqlite3.SQLITE_READONLY: WriteFailed,
    sqlite3.SQLITE_CORRUPT: Damaged,
    sqlite3.SQLITE_NOTADB: Damaged,
    "25006": WriteFailed,
    "53100": DiskFull,
    "55P03": Locked,
    "XX001": Damaged,
}


def database_url(setting: str | None, instance: Path) -> URL:
    """What DATABASE_URL says, or else the instance folder's file. Raises CannotRun."""
    try:
        url = make_url(setting or URL.create("sqlite", database=SQLITE_FILE))
    except (ArgumentError, ValueError):
        raise CannotRun("DATABASE_URL is not a database's address.") from None
    if url.drivername in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() not in ("sqlite", "postgresql"):
        raise CannotRun("DATABASE_URL must name a PostgreSQL or SQLite database.")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(database=str(instance / str(url.database)))
    return url


def open_engine(url: URL, lock_seconds: float = LOCK_SECONDS) -> Engine:
    """An engine that has been seen to connect to a sound database. Raises CannotRun."""
    opener = sqlite.open_engine if url.get_backend_name() == "sqlite" else postgres.open_engine
    try:
        return opener(url, lock_seconds, connections=2 * _AT_ONCE)
    except DBAPIError as error:
        raise CannotRun(f"The database can't be opened: {cause_of(error)}") from error


def close_engine(engine: Engine) -> None:
    engine.dispose()
    if engine.name == "sqlite":
        sqlite.leave_one_file(engine.url)


class Database:
    """Connections for requests. Making one migrates the tables, or raises CannotRun."""

    def __init__(self, url: URL, lock_seconds: float = LOCK_SECONDS) -> None:
        self.engine = open_engine(url, lock_seconds)
        self.lock_seconds = lock_seconds
        # Apart, so that a reader never queues behind a writer.
        self.readers, self.writers = Gate(_AT_ONCE), Gate(_AT_ONCE)
        try:
            migrate(self.engine)
        except CannotRun:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Raises StoreError."""
        with self.readers.passing(), self._connection() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All on disk when the block ends, or none of it.

        Raises StoreError, or Stale if a constraint shows that another writer was first.
        """
        with self.writers.passing(), self._connection() as connection:
            yield connection
            connection.commit()

    def close(self) -> None:
        close_engine(self.engine)

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                seconds = max(self.lock_seconds, LOCK_SECONDS) + _GRACE_SECONDS
                is_remote = self.engine.name != "sqlite"
                with postgres.deadline(connection, seconds) if is_remote else nullcontext():
                    yield connection
        except IntegrityError:
            raise Stale from None
        except DBAPIError as error:
            raise _FAILURES.get(_code(error.orig), StoreError) from error


def _code(error: BaseException | None) -> object:
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorcode", 0) & 0xFF
    return getattr(error, "sqlstate", None)
