"""Bringing a database's tables up to date."""

from pathlib import Path

from sqlalchemy import Connection, Engine, inspect
from sqlalchemy.exc import DBAPIError

from referee.store.errors import CannotRun, cause_of

_MIGRATIONS = Path(__file__).with_name("migrations")
# A migration's file is named after its revision, as in v2_clubs.py.
_LATEST = str(max(int(one.stem[1:].split("_")[0]) for one in _MIGRATIONS.glob("versions/v*.py")))
_MIGRATION_LOCK = 0xBA46  # any number, the same in every process


def migrate(engine: Engine, revision: str = _LATEST) -> None:
    """Upgrade in one transaction. Processes that start together take turns. Raises CannotRun."""
    try:
        with engine.begin() as connection:
            if engine.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.exec_driver_sql("SET LOCAL lock_timeout = '60s'")
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            if revision_of(connection) != revision:
                _upgrade(connection, revision)
    except DBAPIError as error:
        raise CannotRun(f"The database can't be opened: {cause_of(error)}") from error


def revision_of(connection: Connection) -> str | None:
    """None for a database that Referee has never used."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.exec_driver_sql(
        "SELECT version_num FROM alembic_version"
    ).scalar()
    return found


def _upgrade(connection: Connection, revision: str) -> None:
    # Imported here, since Alembic takes 11 MB and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    try:
        command.upgrade(config, revision)
    except CommandError as error:
        raise CannotRun("The database was written by a newer Referee.") from error
