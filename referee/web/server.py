"""Running the app on waitress, for `referee serve`."""

import errno
import gc
import logging
import socket
import sys
from contextlib import suppress
from pathlib import Path

import segno
from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import WSGITask

from referee.store.errors import CannotStart
from referee.web import create_app
from referee.web.lan import is_loopback, lan_address
from referee.web.settings import MAX_REQUEST_BYTES

# Every watching phone keeps a connection open. Windows can't wait on more than 512.
_MOST_CONNECTIONS = 400 if sys.platform == "win32" else 1000


class _Task(WSGITask):
    """Keeps the connection after a 304, which waitress closes for want of a Content-Length.

    Most polls are 304s. Each would cost a phone a new handshake, and a busy server accepts only
    one connection in each round of its loop.
    """

    def set_close_on_finish(self) -> None:
        wants_more = self.version == "1.1" and not self.request.connection_close  # type: ignore[attr-defined]
        if not (wants_more and self.status.startswith("304")):
            super().set_close_on_finish()


class _Channel(HTTPChannel):
    task_class = _Task


def serve(host: str, port: int, instance: Path | None, *, lan: bool, proxies: int) -> int:
    """Serve until interrupted, and give the exit code."""
    config: dict[str, object] = {"LAN": lan, "LOOPBACK_ONLY": is_loopback(host)}
    if proxies:
        config["PROXIES"] = proxies
    try:
        listener = listen(host, port)
        app = create_app(instance, config)
    except CannotStart as error:
        print(f"referee: {error}", file=sys.stderr)
        return 1
    _announce(app, listener, lan=lan)
    run(app, listener)
    return 0


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = f"Is Referee already running? Otherwise try --port {port + 1}."
            raise CannotStart(f"Port {port} is taken. {advice}") from None
        raise CannotStart(f"Can't listen on {host}, port {port}: {error.strerror}") from None


def run(app: Flask, listener: socket.socket) -> None:
    allow_open_files()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is normal
    gc.freeze()  # what is loaded by now stays, so collections needn't stall a tap to walk it
    server = create_server(
        app,
        sockets=[listener],
        ident="Referee",
        threads=8,
        connection_limit=_MOST_CONNECTIONS,
        asyncore_use_poll=True,
        channel_timeout=10,
        cleanup_interval=5,
        # Up to here the app refuses a large body itself, in the reader's language.
        max_request_body_size=10 * MAX_REQUEST_BYTES,
        clear_untrusted_proxy_headers=not app.config.get("PROXIES"),
    )
    server.channel_class = _Channel  # type: ignore[union-attr]
    server.run()


def allow_open_files(wanted: int = 2 * _MOST_CONNECTIONS) -> None:
    """Each connection counts as one, and a Mac starts with room for 256."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))


def _announce(app: Flask, listener: socket.socket, *, lan: bool) -> None:
    host, port = listener.getsockname()[:2]
    own = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    print(f"Referee is at http://{f'[{own}]' if ':' in own else own}:{port}/")
    if lan and (address := lan_address()):
        url = f"http://{address}:{port}/"
        print(f"Phones on the same network can open {url} or scan this:")
        # The compact form needs block characters.
        segno.make(url).terminal(compact="utf" in sys.stdout.encoding.lower())
    elif lan:
        print("This machine doesn't seem to be on a network, so phones can't reach it yet.")
    elif app.config["LOOPBACK_ONLY"] and not app.config["PROXIES"]:
        print("Only this machine can open it. Add --lan to let phones in.")
    if not app.config["DATABASE_URL"]:
        print(f"Games are kept in {app.instance_path}")
    print("Ctrl+C stops it.", flush=True)
