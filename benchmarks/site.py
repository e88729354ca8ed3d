"""Referee on waitress as `referee serve` runs it, beside a bare Flask app to compare it with."""

import sqlite3
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import Flask

from referee.web import create_app, http_server, server


@contextmanager
def running(instance: Path) -> Iterator[int]:
    """Serve from another process, and give the port."""
    command = [sys.executable, "-m", __name__, str(instance)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield int(process.stdout.readline())
        finally:
            process.kill()


def _bare_app(instance: Path) -> Flask:
    bare, lock = Flask("bare"), threading.Lock()
    database = sqlite3.connect(instance / "bare.sqlite3", check_same_thread=False)
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
    database.execute("CREATE TABLE rows (text)")

    @bare.get("/bare/page")
    def page() -> str:
        return "ok"

    @bare.post("/bare/row")
    def row() -> str:
        with lock, database:
            database.execute("INSERT INTO rows VALUES ('Ann ends turn')")
        return "ok"

    @bare.get("/bare/usage")
    def usage() -> dict[str, float]:
        import resource  # not on Windows

        used = resource.getrusage(resource.RUSAGE_SELF)
        peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return {"peak_bytes": peak, "cpu_seconds": used.ru_utime + used.ru_stime}

    return bare


def _serve(instance: Path) -> None:
    app, bare = create_app(instance), _bare_app(instance)
    referee = app.wsgi_app

    def dispatch(environ, start_response):
        chosen = bare if environ["PATH_INFO"].startswith("/bare/") else referee
        return chosen(environ, start_response)

    app.wsgi_app = dispatch
    listener = server.listen("127.0.0.1", 0)
    print(listener.getsockname()[1], flush=True)
    http_server.run(app, listener, lambda: None)


if __name__ == "__main__":
    _serve(Path(sys.argv[1]))
