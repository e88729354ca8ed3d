"""Referee as `referee serve` runs it, with one more route that tells what it has used."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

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


def _usage() -> dict[str, float]:
    import resource  # not on Windows

    used = resource.getrusage(resource.RUSAGE_SELF)
    peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    if sys.platform == "linux":  # where that figure starts at the size of the parent process
        peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024
    return {"megabytes": peak / 1e6, "cpu_seconds": used.ru_utime + used.ru_stime}


def _serve(instance: Path) -> None:
    app, listener = create_app(instance), server.listen("127.0.0.1", 0)
    app.add_url_rule("/usage", view_func=_usage)
    http_server.run(app, listener, lambda: print(listener.getsockname()[1], flush=True))


if __name__ == "__main__":
    _serve(Path(sys.argv[1]))
