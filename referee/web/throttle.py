"""How often one address may do something, counted by each process for itself."""

import ipaddress
import math
import threading
import time
from collections import OrderedDict

from werkzeug.exceptions import TooManyRequests

_HOUR = 3600
_MOST_ADDRESSES = 10_000


class Throttle:
    """Allows an hour's worth at once, and gives it back evenly over the hour."""

    def __init__(self, per_hour: int) -> None:
        self._cost = _HOUR / per_hour
        self._paid_off: OrderedDict[str, float] = OrderedDict()
        self._lock = threading.Lock()

    def charge(self, address: str) -> None:
        client, now = _client(address), time.monotonic()
        with self._lock:
            debt = max(self._paid_off.get(client, now) - now, 0) + self._cost
            if debt > _HOUR:
                raise TooManyRequests(retry_after=math.ceil(debt - _HOUR))
            self._paid_off[client] = now + debt
            self._paid_off.move_to_end(client)
            if len(self._paid_off) > _MOST_ADDRESSES:
                self._paid_off.popitem(last=False)


def _client(address: str) -> str:
    """An IPv6 client has a whole /64 to choose its address from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
