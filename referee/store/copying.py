"""Copying every row of one database into another, of either kind, and checking the copy."""

import hashlib
import json
from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, MetaData, RowMapping, Table, func, select

from referee.store import club_models  # noqa: F401 - which adds its tables to the metadata
from referee.store.errors import CannotRun
from referee.store.models import Model

_BATCH = 1000

Counts = dict[str, int]  # of rows, by table


def copy_rows(source: Connection, target: Connection) -> Counts:
    """Replace the target's rows with the source's. Both must be at one revision."""
    tables = tables_of(target)
    for table in reversed(tables):
        target.execute(table.delete())
    counts = {}
    for table in tables:
        sent = 0
        for rows in _batches(source, table):
            target.execute(table.insert(), [dict(row) for row in rows])
            sent += sum(map(_fingerprint, rows))
        if sent != sum(_fingerprint(row) for rows in _batches(target, table) for row in rows):
            raise CannotRun(f"The copy of the table “{table.name}” differs from the original.")
        counts[table.name] = count_rows(target, table)
    return counts


def tables_of(connection: Connection) -> list[Table]:
    """Referee's tables as this database has them, each after those that it refers to."""
    metadata = MetaData()
    metadata.reflect(connection, only=lambda name, _: name in Model.metadata.tables)
    return metadata.sorted_tables


def count_rows(connection: Connection, table: Table) -> int:
    return connection.scalar(select(func.count()).select_from(table)) or 0


def _batches(connection: Connection, table: Table) -> Iterator[Sequence[RowMapping]]:
    query = select(table).execution_options(yield_per=_BATCH)
    return connection.execute(query).mappings().partitions()


def _fingerprint(row: RowMapping) -> int:
    """Summed, these don't depend on the order of rows, which databases differ on."""
    text = json.dumps(dict(row), sort_keys=True, default=str)
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=16).digest())
