"""A journal in memory, which the page fills from the browser's store and empties into it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime

from referee.store.errors import NoSuchGame, Stale
from referee.store.journal import Listed
from referee.store.rows import Row


@dataclass
class KeptGame:
    created: datetime  # in UTC, without a zone, as the database has it
    rematch_of: str | None
    rows: list[Row] = field(default_factory=list)


class MemoryJournal:
    """Every game in it is this browser's. It is its own transaction, as there is one writer."""

    def __init__(self) -> None:
        self.games: dict[str, KeptGame] = {}

    @contextmanager
    def transaction(self) -> Iterator["MemoryJournal"]:
        before = {id: (game, len(game.rows)) for id, game in self.games.items()}
        try:
            yield self
        except BaseException:
            self.games = {id: game for id, (game, _) in before.items()}
            for game, length in before.values():
                del game.rows[length:]
            raise

    def add_game(self, game_id: str, rematch_of: str | None) -> None:
        if game_id in self.games:
            raise Stale
        self.games[game_id] = KeptGame(datetime.now(UTC).replace(tzinfo=None), rematch_of)

    def delete_game(self, game_id: str) -> None:
        self.games.pop(game_id, None)

    def append(self, game_id: str, first_version: int, rows: Sequence[Row]) -> None:
        game = self.games.get(game_id)
        if game is None or first_version != len(game.rows):
            raise Stale
        game.rows += rows

    def add_referee(self, game_id: str, browser_hash: str) -> None:
        """There is no other browser to tell it from."""

    def rows_from(self, game_id: str, version: int) -> list[Row]:
        rows = self.games[game_id].rows[version:] if game_id in self.games else []
        if not rows:
            raise NoSuchGame
        return rows

    def rematch_of(self, game_id: str) -> str | None:
        return self.games[game_id].rematch_of if game_id in self.games else None

    def games_of(self, browser_hash: str, limit: int) -> list[Listed]:
        newest = sorted(self.games.items(), key=lambda item: item[1].created, reverse=True)
        return [
            Listed(id, game.created, game.rows[0].text, len(game.rows) - 1)
            for id, game in newest[:limit]
        ]

    def is_failing(self) -> bool:
        return False
