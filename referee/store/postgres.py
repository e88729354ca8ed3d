"""What is particular to PostgreSQL: connecting, and giving up on a server that has gone silent."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from referee.store.errors import CannotRun, NoAnswer

_APPLICATION = "referee"
_CONNECT_SECONDS = 2  # the least that libpq allows


def open_engine(url: URL, lock_seconds: float, connections: int) -> Engine:
    lock_timeout = max(1, round(lock_seconds * 1000))  # 0 would mean for ever
    settings = {
        "application_name": _APPLICATION,
        "client_encoding": "utf8",
        "connect_timeout": url.query.get("connect_timeout", _CONNECT_SECONDS),
        "options": f"{url.query.get('options', '')} -c lock_timeout={lock_timeout}",
    }
    try:
        engine = create_engine(
            url, connect_args=settings, pool_size=connections, hide_parameters=True
        )
    except ImportError:
        raise CannotRun('PostgreSQL needs its driver: pip install ".[postgres]"') from None
    with engine.connect() as connection:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding != "UTF8":
        engine.dispose()
        raise CannotRun(
            f"The database's encoding is {encoding}, and players' names need UTF8. "
            "Make one with: createdb --encoding UTF8 --template template0 NAME"
        )
    return engine


def others_connected(connection: Connection) -> bool:
    """Whether another Referee has this database open."""
    query = f"""
        SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
        AND application_name = '{_APPLICATION}' AND pid <> pg_backend_pid()
    """
    return bool(connection.exec_driver_sql(query).scalar())


@contextmanager
def deadline(connection: Connection, seconds: float) -> Iterator[None]:
    """Raise NoAnswer if a statement or a commit in the block takes longer than this."""
    try:
        with _watched(connection, seconds):
            connection.exec_driver_sql("SELECT 1")
    except DBAPIError as error:
        # The pool's connection died when the database was restarted. The next use makes another.
        if not error.connection_invalidated:
            raise
    with _watched(connection, seconds):
        yield


@contextmanager
def _watched(connection: Connection, seconds: float) -> Iterator[None]:
    """A frozen server enforces no time-out of its own, so a thread hangs up on it."""
    due, finished, hung_up = time.monotonic() + seconds, threading.Event(), threading.Event()

    def postpone(*_: object) -> None:
        nonlocal due
        due = time.monotonic() + seconds

    def watch(line: socket.socket) -> None:
        while not finished.wait(due - time.monotonic()):
            if time.monotonic() >= due:
                hung_up.set()
                with suppress(OSError):
                    line.shutdown(socket.SHUT_RDWR)
                return

    event.listen(connection, "before_cursor_execute", postpone)
    event.listen(connection, "commit", postpone)
    with socket.fromfd(connection.connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as line:
        postpone()
        threading.Thread(target=watch, args=[line], daemon=True).start()
        try:
            try:
                yield
            finally:
                connection.rollback()  # here, since this too can hang
        except DBAPIError:
            if hung_up.is_set():
                raise NoAnswer from None
            raise
        finally:
            finished.set()
