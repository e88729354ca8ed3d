"""How much one address may store, counted by each process for itself."""

import ipaddress
import math
import threading
import time
from collections import OrderedDict

from flask import Flask, current_app, request
from werkzeug.exceptions import TooManyRequests

_HOUR = 3600
_MOST_ADDRESSES = 10_000
_FREE_BYTES = 4000  # a tap or a form, which a neighbour on the same address must not block


class TooMuchSent(TooManyRequests):
    pass


class Throttle:
    """Allows an hour's worth at once, and gives it back evenly over the hour."""

    def __init__(self, per_hour: float, refusal: type[TooManyRequests] = TooManyRequests) -> None:
        self._cost = _HOUR / per_hour
        self._refusal = refusal
        self._paid_off: OrderedDict[str, float] = OrderedDict()
        self._lock = threading.Lock()

    def charge(self, address: str, amount: float = 1) -> None:
        client, now = _client(address), time.monotonic()
        with self._lock:
            debt = max(self._paid_off.get(client, now) - now, 0) + min(self._cost * amount, _HOUR)
            if debt > _HOUR:
                raise self._refusal(retry_after=math.ceil(debt - _HOUR))
            self._paid_off[client] = now + debt
            self._paid_off.move_to_end(client)
            if len(self._paid_off) > _MOST_ADDRESSES:
                self._paid_off.popitem(last=False)


def init_app(app: Flask) -> None:
    app.extensions["new_games"] = Throttle(app.config["NEW_GAMES_PER_HOUR"])
    app.extensions["uploads"] = Throttle(app.config["UPLOAD_MB_PER_HOUR"] * 1e6, TooMuchSent)
    app.before_request(_charge_large_body)


def charge_new_game() -> None:
    current_app.extensions["new_games"].charge(request.remote_addr or "")


def charge_bytes(size: int) -> None:
    current_app.extensions["uploads"].charge(request.remote_addr or "", size)


def _charge_large_body() -> None:
    size = request.content_length or 0
    # Checking a record stores nothing, and a body that is too large is refused unread.
    if _FREE_BYTES < size <= (request.max_content_length or 0) and request.endpoint != "api.check":
        charge_bytes(size)


def _client(address: str) -> str:
    """An IPv6 client has a whole /64 to choose its address from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
