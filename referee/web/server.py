"""`referee serve`: where to listen, and what to tell whoever started it."""

import errno
import logging
import socket
import sys
from contextlib import closing
from pathlib import Path

import segno
from flask import Flask

from referee.runtime import fetch
from referee.store.errors import CannotRun
from referee.web import create_app
from referee.web.http_server import run
from referee.web.lan import is_loopback, lan_address


def serve(host: str, port: int, instance: Path | None, *, lan: bool, proxies: int) -> int:
    """Serve until interrupted, and give the exit code."""
    config: dict[str, object] = {"LAN": lan, "LOOPBACK_ONLY": is_loopback(host)}
    if proxies:
        config["PROXIES"] = proxies
    try:
        listener = listen(host, port)
        app = create_app(instance, config)
    except CannotRun as error:
        print(f"referee: {error}", file=sys.stderr)
        return 1
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with closing(app.extensions["database"]):
        run(app, listener, on_ready=lambda: _announce(app, listener, lan=lan))
    return 0


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = f"Is Referee already running? Otherwise try --port {port + 1}."
            raise CannotRun(f"Port {port} is taken. {advice}") from None
        raise CannotRun(f"Can't listen on {host}, port {port}: {error.strerror}") from None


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
    if not fetch.is_present():
        print("Pyodide is missing, so phones will need this server for every tap. To fetch it:")
        print(f"  {sys.executable} -m referee.runtime.fetch")
    print("Ctrl+C stops it.", flush=True)
