"""The address at which other phones on the network reach this machine."""

import ipaddress
import re
import socket
from contextlib import suppress

_DOCUMENTATION_ADDRESS = "192.0.2.1"  # reserved, so only the default route leads there
_PORT = re.compile(r"(?<!:):\d+$")


def lan_address() -> str | None:
    """Connecting a UDP socket sends nothing: the system only picks a route, and so an address."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect((_DOCUMENTATION_ADDRESS, 9))
        address: str = probe.getsockname()[0]
        return None if is_loopback(address) else address
    return None


def on_lan(host: str) -> str:
    """A Host header with this machine's address in place of its name, if it is on a network."""
    address, port = lan_address(), _PORT.search(host)
    return f"{address}{port[0] if port else ''}" if address else host


def is_loopback(host: str) -> bool:
    """Whether a name or address, with or without a port, is this machine's name for itself."""
    host = _PORT.sub("", host).strip("[]")
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback
