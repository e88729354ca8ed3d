"""What is particular to SQLite: writing durably, noticing damage, and leaving one whole file.

While a database is open, recent changes are in a `-wal` file beside it. The last process to close
it folds them in and leaves WAL mode. So a file at rest, like a back-up, says in its header that it
has no such log; a log found beside one belongs to the database that it was copied over.
"""

import sqlite3
import time
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

from sqlalchemy import URL, Engine, QueuePool, StaticPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from referee.store.errors import CannotRun, cause_of

_MODE_BYTE = 18  # of the header
_WAL_MODE = b"\2"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_RESTORE = "`referee restore FILE` puts a back-up in its place, and keeps these files."


def open_engine(url: URL, lock_seconds: float, connections: int) -> Engine:
    path = file_of(url)
    if path:
        _refuse_a_stray_log(path)
        with suppress(OSError):  # it exists, or else SQLite will say what is wrong
            path.touch(mode=0o600, exist_ok=False)  # the ids in it let one watch every game
    pool = {"poolclass": QueuePool, "pool_size": connections} if path else {"poolclass": StaticPool}
    settings = {"timeout": lock_seconds, "check_same_thread": False}
    engine = create_engine(url, connect_args=settings, hide_parameters=True, **pool)
    event.listen(engine, "connect", _make_durable)
    if fault := damage_in(engine):
        engine.dispose()
        raise CannotRun(f"{path} is damaged, and can't be opened: {fault}. {_RESTORE}")
    return engine


def file_of(url: URL) -> Path | None:
    """None for a database in memory."""
    return Path(url.database) if url.database and url.database != ":memory:" else None


def files_of(path: Path) -> list[Path]:
    """A database's file, and those that SQLite may keep beside it."""
    return [Path(f"{path}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]


def damage_in(engine: Engine) -> str | None:
    """The first fault that reading every page shows."""
    try:
        with engine.connect() as connection:
            finding = str(connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar())
    except DBAPIError as error:
        if getattr(error.orig, "sqlite_errorcode", 0) & 0xFF not in _DAMAGE:
            raise
        return cause_of(error)
    return None if finding == "ok" else finding.splitlines()[-1]


def leave_one_file(url: URL) -> None:
    """If another process still has the database open, this fails, and is left to that one."""
    path = file_of(url)
    if path and path.exists():
        with suppress(sqlite3.Error), closing(sqlite3.connect(path, timeout=0)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")


def others_connected(path: Path) -> bool:
    if not path.exists() or _has_stray_log(path):  # opening it would mix the two
        return False
    try:
        with closing(sqlite3.connect(path, timeout=0)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
    return False


@cache  # only before a process first connects: closing a file drops all its locks on that file
def _refuse_a_stray_log(path: Path) -> None:
    if _has_stray_log(path):
        raise CannotRun(
            f"{path} was replaced or removed while {path.name}-wal held changes to it, and "
            "opening them together would damage both. If you put a back-up there, move "
            f"{path.name}-wal and {path.name}-shm to another folder. Otherwise, {_RESTORE}"
        )


def _has_stray_log(path: Path) -> bool:
    def log_has_changes() -> bool:
        with suppress(OSError):
            return Path(f"{path}-wal").stat().st_size > 0
        return False

    def expects_a_log() -> bool:
        with suppress(FileNotFoundError), path.open("rb") as file:
            return file.read(_MODE_BYTE + 1)[_MODE_BYTE:] == _WAL_MODE
        return False

    # Asked twice, since another process may be closing the database just now.
    return log_has_changes() and not expects_a_log() and log_has_changes()


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    # SQLite doesn't wait for this lock, which two starts may want at once.
    give_up_at = time.monotonic() + 2
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                raise
            time.sleep(0.02)
