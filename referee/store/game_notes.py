"""What is noted of a tracked game outside its record: its club, and who is new in a rematch."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import delete, insert, select

from referee.clubs.model import TableId
from referee.store.club_models import ClubGameRow, NewcomerRow
from referee.store.database import Database
from referee.store.errors import Stale


class ClubGame(NamedTuple):
    club_id: str
    table: TableId | None


class GameNotes:
    """They go when their game does. Any method may raise StoreError."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def set_club(self, game_id: str, club_id: str, table: TableId | None) -> None:
        row = {"game_id": game_id, "club_id": club_id, "club_table": table and str(table)}
        with suppress(Stale), self._database.writing() as connection:  # noted already
            connection.execute(insert(ClubGameRow).values(row))

    def club_of(self, game_id: str) -> ClubGame | None:
        query = select(ClubGameRow.club_id, ClubGameRow.club_table).filter_by(game_id=game_id)
        with self._database.reading() as connection:
            row = connection.execute(query).one_or_none()
        return ClubGame(row.club_id, TableId.parse(row.club_table or "")) if row else None

    def games_at(self, club_id: str, table: TableId) -> Sequence[str]:
        query = select(ClubGameRow.game_id).filter_by(club_id=club_id, club_table=str(table))
        with self._database.reading() as connection:
            return connection.scalars(query.limit(5)).all()

    def set_newcomer(self, game_id: str, seat: int, *, new: bool) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(NewcomerRow).filter_by(game_id=game_id, seat=seat))
            if new:
                connection.execute(insert(NewcomerRow).values(game_id=game_id, seat=seat))

    def newcomers(self, game_ids: Sequence[str]) -> set[tuple[str, int]]:
        query = select(NewcomerRow.game_id, NewcomerRow.seat).where(
            NewcomerRow.game_id.in_(game_ids)
        )
        with self._database.reading() as connection:
            return set(connection.execute(query))
