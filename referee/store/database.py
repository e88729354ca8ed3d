"""Connecting to SQLite or PostgreSQL, and bringing the tables up to date."""

import sqlite3
import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from flask import Flask
from sqlalchemy import URL, Engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from referee.store.errors import CannotStart
from referee.store.models import db

SQLITE_FILE = "referee.sqlite3"

_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0xBA46  # any number, the same in every process


def connect(app: Flask) -> Engine:
    """The app's database, migrated. Raises CannotStart."""
    try:
        _configure(app)
        db.init_app(app)
        with app.app_context():
            engine = db.engine
        if engine.name == "sqlite":
            event.listen(engine, "connect", _make_durable)
        migrate(engine)
    except ArgumentError:
        raise CannotStart("DATABASE_URL is not a database's address.") from None
    except ImportError:
        raise CannotStart('PostgreSQL needs its driver: pip install ".[postgres]"') from None
    except DBAPIError as error:
        raise CannotStart(f"The database can't be opened: {error.orig}") from error
    except CommandError as error:
        raise CannotStart("The database was written by a newer Referee.") from error
    return engine


def migrate(engine: Engine) -> None:
    """Upgrade in one transaction. Processes that start together take turns."""
    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")


def _configure(app: Flask) -> None:
    default = URL.create("sqlite", database=str(Path(app.instance_path, SQLITE_FILE)))
    url, patience = make_url(app.config["DATABASE_URL"] or default), app.config["LOCK_SECONDS"]
    if url.drivername in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
    options: dict[str, object] = {"hide_parameters": True}  # names and ids stay out of logs
    match url.get_backend_name():
        case "sqlite":
            options["connect_args"] = {"timeout": patience}
        case "postgresql":
            settings = f"{url.query.get('options', '')} -c lock_timeout={patience * 1000:.0f}"
            options["connect_args"] = {"connect_timeout": 5, "options": settings}
            options["pool_pre_ping"] = True  # so a restart of the database costs nobody a tap
        case _:
            raise CannotStart("DATABASE_URL must name a PostgreSQL or SQLite database.")
    app.config.update(SQLALCHEMY_DATABASE_URI=url, SQLALCHEMY_ENGINE_OPTIONS=options)


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    # SQLite doesn't wait for this lock, which two first starts may want at once.
    for attempts_left in reversed(range(50)):
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not attempts_left:
                raise
            time.sleep(0.02)
