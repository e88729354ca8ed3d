"""Bringing a database's tables up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.util import CommandError
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from referee.store.errors import CannotStart, cause_of

_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0xBA46  # any number, the same in every process


def migrate(engine: Engine, revision: str = "head") -> None:
    """Upgrade in one transaction. Processes that start together take turns. Raises CannotStart."""
    try:
        with engine.begin() as connection:
            if engine.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.exec_driver_sql("SET LOCAL lock_timeout = '60s'")
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, revision)
    except DBAPIError as error:
        raise CannotStart(f"The database can't be opened: {cause_of(error)}") from error
    except CommandError as error:
        raise CannotStart("The database was written by a newer Referee.") from error


def revision_of(connection: Connection) -> str | None:
    """None for a database that Referee has never used."""
    return MigrationContext.configure(connection).get_current_revision()
