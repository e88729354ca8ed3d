"""Keeps a stalled database from taking every thread, which would stop the reference too."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from referee.store.errors import NoAnswer, StoreError

_STALLED_SECONDS = 1


class Gate:
    """Lets a few calls through at once. The others queue only for as long as the queue moves."""

    def __init__(self, places: int) -> None:
        self._free = places
        self._changed = threading.Condition()
        self._moved_at = 0.0
        self._failure: type[StoreError] | None = None  # of the last call to end
        self._failed_at = 0.0

    def failure_within(self, seconds: float) -> type[StoreError] | None:
        """How the last call failed, if it did, and no longer ago than this."""
        return self._failure if time.monotonic() - self._failed_at < seconds else None

    @contextmanager
    def passing(self) -> Iterator[None]:
        self._enter()
        failure = None
        try:
            yield
        except StoreError as error:
            failure, self._failed_at = type(error), time.monotonic()
            raise
        finally:
            with self._changed:
                self._free += 1
                self._failure = failure
                self._changed.notify()

    def _enter(self) -> None:
        with self._changed:
            while not self._free:
                patience = self._moved_at + _STALLED_SECONDS - time.monotonic()
                if self._failure or patience <= 0:
                    raise self._failure or NoAnswer
                self._changed.wait(patience)
            self._free -= 1
            self._moved_at = time.monotonic()
