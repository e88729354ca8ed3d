"""Everything that is stored, for whoever runs the server. No route shows any of it."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import delete, func, select

from referee.store.club_models import ClubRow
from referee.store.database import Database
from referee.store.models import ChangeRow, GameRow


class GameListing(NamedTuple):
    id: str
    changed: datetime  # in UTC
    version: int
    size: int  # of its journal, in characters


class ClubListing(NamedTuple):
    id: str
    created: datetime
    name: str
    size: int


def stored_games(database: Database) -> list[GameListing]:
    """The longest unchanged first."""
    games: list[GameListing] = []
    query = (
        select(
            GameRow.id,
            func.coalesce(func.max(ChangeRow.made), GameRow.created),
            func.max(ChangeRow.version),
            func.sum(func.length(ChangeRow.text)),
        )
        .join(ChangeRow, ChangeRow.game_id == GameRow.id)
        .group_by(GameRow.id, GameRow.created)
    )
    with database.reading() as connection:
        ids = connection.scalars(select(GameRow.id)).all()
    for id in ids:  # one at a time, so that no statement outlasts its deadline
        with database.reading() as connection:
            games += (
                GameListing(*row) for row in connection.execute(query.where(GameRow.id == id))
            )
    return sorted(games, key=lambda game: game.changed)


def stored_clubs(database: Database) -> list[ClubListing]:
    query = select(ClubRow.id, ClubRow.created, ClubRow.name, ClubRow.size)
    with database.reading() as connection:
        return [ClubListing(*row) for row in connection.execute(query.order_by(ClubRow.created))]


def delete_club(database: Database, id: str) -> bool:
    """Whether there was one. Its tracked games stay."""
    with database.writing() as connection:
        return bool(connection.execute(delete(ClubRow).where(ClubRow.id == id)).rowcount)
