"""The games that a process keeps in memory."""

import gc
import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future

from referee.store.live import LiveGame

MOST_GAMES = 300
MOST_LINES = 50_000  # of all their journals together, less what room is lent to clubs
BYTES_A_LINE = 1200

_LINES_WORTH_COLLECTING = 5000


class GameCache:
    """Loads each game once, and drops the least recently used when there are too many lines.

    Dropping a game in use is safe: a second copy is no different from a second process.
    """

    def __init__(self, load: Callable[[str], LiveGame]) -> None:
        self._load = load
        self._games: OrderedDict[str, LiveGame] = OrderedDict()  # the least recently used first
        self._loading: dict[str, Future[LiveGame]] = {}
        self._lines_lent = 0
        self._lock = threading.Lock()

    def __contains__(self, id: str) -> bool:
        return id in self._games

    def get(self, id: str) -> LiveGame:
        with self._lock:
            if live := self._games.get(id):
                self._games.move_to_end(id)
                return live
            mine: Future[LiveGame] = Future()
            loading = self._loading.setdefault(id, mine)
        if loading is not mine:
            return loading.result()
        try:
            live = self._load(id)  # outside the lock, which every request needs
            with self._lock:
                self._games[id] = live
        except BaseException as error:
            mine.set_exception(error)
            raise
        finally:
            del self._loading[id]
        mine.set_result(live)
        self.trim()
        return live

    def forget(self, id: str) -> None:
        with self._lock:
            self._games.pop(id, None)

    def lend(self, memory: int) -> None:
        """From now on, leave so many bytes of the games' room to something else."""
        self._lines_lent = memory // BYTES_A_LINE
        self.trim()

    def trim(self, coming: int = 0) -> None:
        """Call it whenever a game has grown, and before one of `coming` lines is made."""
        room, least = MOST_LINES - self._lines_lent - coming, 0 if coming else 1
        with self._lock:
            before = lines = sum(live.stored.lines for live in self._games.values())
            while len(self._games) > MOST_GAMES or (lines > room and len(self._games) > least):
                lines -= self._games.popitem(last=False)[1].stored.lines
        if before - lines >= _LINES_WORTH_COLLECTING:
            gc.collect()  # a game refers to itself, so Python might keep it for a long while yet
