"""What games need from the place where they are stored: a database, or a phone's memory."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from datetime import datetime
from typing import NamedTuple, Protocol

from referee.store.rows import Row


class Listed(NamedTuple):
    id: str
    created: datetime  # in UTC, without a time zone
    first_header: str
    version: int


class Transaction(Protocol):
    def add_game(self, game_id: str, rematch_of: str | None) -> None: ...

    def delete_game(self, game_id: str) -> None: ...

    def append(self, game_id: str, first_version: int, rows: Sequence[Row]) -> None: ...

    def add_referee(self, game_id: str, browser_hash: str) -> None: ...


class Journal(Protocol):
    """Every game's rows, which are only ever added to. Any method may raise StoreError."""

    def transaction(self) -> AbstractContextManager[Transaction]:
        """All stored when the block ends, or none of it. Raises Stale if another writer won."""

    def rows_from(self, game_id: str, version: int) -> list[Row]:
        """A game's rows from one that is known to exist, so that none means NoSuchGame."""

    def rematch_of(self, game_id: str) -> str | None:
        """The game that this one followed when it was started."""

    def games_of(self, browser_hash: str, limit: int) -> list[Listed]:
        """Newest first."""

    def is_failing(self) -> bool:
        """Whether reading failed just now, so that a reader had better do without."""
