"""Backing up and restoring. A back-up is one SQLite file, whichever database it was made from.

Every function here raises CannotRun, with what to do about it.
"""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from referee.store import postgres, sqlite
from referee.store.copying import Counts, copy_rows, count_rows, tables_of
from referee.store.database import close_engine, open_engine
from referee.store.errors import CannotRun, StoreError, cause_of
from referee.store.schema import migrate, revision_of

_TABLE_SECONDS = 600  # before a PostgreSQL that has gone silent is given up
_IN_USE = "Referee is running on this database. Stop it first, since it remembers its games."


class Restored(NamedTuple):
    counts: Counts
    set_aside: Path | None  # what the database held before


def back_up(url: URL, file: Path) -> Counts:
    """Write one moment's rows to a new file. It appears only once it is whole and checked."""
    if file.exists():
        raise CannotRun(f"{file} exists already. Give a new name, so that it is kept.")
    require_database(url)
    with _explained("The back-up failed"), _opened(url) as source, _draft(file.parent) as draft:
        counts = _copy_to_file(source, draft)
        _put_in_place(draft, file)
    return counts


def restore(file: Path, url: URL, instance: Path) -> Restored:
    """Make the database what the file holds. What it held is kept in the instance folder."""
    if not file.is_file():
        raise CannotRun(f"There is no file {file}.")
    path = sqlite.file_of(url) if url.get_backend_name() == "sqlite" else None
    with _explained("The restore failed"):
        instance.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _draft(path.parent if path else instance) as draft:
            counts = _copy_backup(file, draft)
            aside = _unused_name(instance)
            if path:
                _swap_files(draft, path, aside)
            else:
                _swap_rows(draft, url, aside)
    return Restored(counts, aside if aside.exists() else None)


def require_database(url: URL) -> None:
    """Opening a file that isn't there would make an empty one, and hide a mistaken path."""
    path = sqlite.file_of(url) if url.get_backend_name() == "sqlite" else None
    if path and not path.exists():
        raise CannotRun(
            f"There is no database at {path}. Give the --instance or the DATABASE_URL "
            "that the server has."
        )


def _copy_backup(file: Path, draft: Path) -> Counts:
    """The copy is brought up to date; the back-up itself is only read."""
    backup = _file_engine(file, mode="ro")
    if fault := sqlite.damage_in(backup):
        raise CannotRun(f"{file} is damaged, or is not a back-up: {fault}. Nothing was changed.")
    counts = _copy_to_file(backup, draft)
    migrate(_file_engine(draft))
    return counts


def _copy_to_file(source: Engine, draft: Path) -> Counts:
    target = _file_engine(draft)
    with _snapshot(source) as rows:
        revision = revision_of(rows)
        if revision is None:
            raise CannotRun("That database holds nothing of Referee's.")
        migrate(target, revision)
        with target.begin() as connection:
            connection.exec_driver_sql("PRAGMA foreign_keys = ON")
            counts = copy_rows(rows, connection)
    if fault := sqlite.damage_in(target):
        raise CannotRun(f"The copy was damaged as it was written: {fault}.")
    return counts


def _swap_files(draft: Path, path: Path, aside: Path) -> None:
    """The old files are moved as they are, since they may be too damaged to read."""
    if sqlite.others_connected(path):
        raise CannotRun(_IN_USE)
    for old, kept in zip(sqlite.files_of(path), sqlite.files_of(aside), strict=True):
        if old.exists():
            shutil.move(old, kept)
    _put_in_place(draft, path)


def _swap_rows(draft: Path, url: URL, aside: Path) -> None:
    with _opened(url) as engine:
        with engine.connect() as connection:
            if postgres.others_connected(connection):
                raise CannotRun(_IN_USE)
        migrate(engine)
        with engine.connect() as connection:
            has_rows = any(count_rows(connection, table) for table in tables_of(connection))
        if has_rows:
            back_up(url, aside)
        with (
            _snapshot(_file_engine(draft)) as rows,
            engine.connect() as connection,
            postgres.deadline(connection, _TABLE_SECONDS),
        ):
            copy_rows(rows, connection)
            connection.commit()


@contextmanager
def _snapshot(engine: Engine) -> Iterator[Connection]:
    """A connection that sees one moment, and holds up no writer."""
    with engine.connect() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
            yield connection
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
            with postgres.deadline(connection, _TABLE_SECONDS):
                yield connection


@contextmanager
def _opened(url: URL) -> Iterator[Engine]:
    engine = open_engine(url)
    try:
        yield engine
    finally:
        close_engine(engine)


def _file_engine(path: Path, mode: str = "rw") -> Engine:
    address = f"{path.resolve().as_uri()}?mode={mode}"
    return create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(address, uri=True),
        poolclass=NullPool,
        hide_parameters=True,
    )


@contextmanager
def _draft(folder: Path) -> Iterator[Path]:
    """An empty file that only its owner can read, removed unless it has been put in place."""
    if not folder.is_dir():
        raise CannotRun(f"There is no folder {folder}.")
    descriptor, name = tempfile.mkstemp(dir=folder, prefix="referee-", suffix=".partial")
    os.close(descriptor)
    try:
        yield Path(name)
    finally:
        for path in sqlite.files_of(Path(name)):
            path.unlink(missing_ok=True)


def _put_in_place(draft: Path, path: Path) -> None:
    draft.replace(path)
    if os.name == "posix":  # where a new name is safe from a power cut only once its folder is
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _unused_name(instance: Path) -> Path:
    stem = f"before-restore-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    names = (instance / f"{stem}{f'-{n}' if n else ''}.sqlite3" for n in count())
    return next(one for one in names if not any(map(Path.exists, sqlite.files_of(one))))


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, DBAPIError) as error:
        raise CannotRun(f"{what}: {cause_of(error)}") from error
    except StoreError as error:
        raise CannotRun(f"{what}: the database stopped answering.") from error
