"""Real `referee serve` processes, and a small client for the API."""

import json
import os
import re
import subprocess
import sys
from http.client import HTTPConnection
from typing import NamedTuple

REFEREE = (sys.executable, "-m", "referee")
HEADER = """\
hands: uncounted
player Ann: Willy the Kid, sheriff
player Bob: El Gringo, outlaw
player Cy: Lucky Duke, renegade
player Di: Suzy Lafayette, outlaw
"""


class Reply(NamedTuple):
    status: int
    text: str

    @property
    def json(self):
        return json.loads(self.text)


class Server:
    """Starts at once, on a free port. `with` waits until it listens, and kills it afterwards."""

    def __init__(self, instance, *flags, command=REFEREE, cwd=None, **env):
        where = ["--instance", str(instance)] if instance else []
        self.process = subprocess.Popen(
            [*command, "serve", "--port", "0", *where, *flags],
            stdout=subprocess.PIPE,
            encoding="utf-8",
            cwd=cwd,
            env={**os.environ, "PYTHONUTF8": "1", **env},
        )

    def __enter__(self):
        self.greeting = ""
        for line in self.process.stdout:
            self.greeting += line
            if "Ctrl+C" in line:
                self.port = int(re.search(r":(\d+)/", self.greeting)[1])
                self.url = f"http://127.0.0.1:{self.port}"
                return self
        raise AssertionError(f"The server ended with {self.process.wait()}.")

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def request(self, path, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(
                "GET" if body is None else "POST",
                path,
                None if body is None else json.dumps(body),
                {"Content-Type": "application/json", **(headers or {})},
            )
            reply = connection.getresponse()
            return Reply(reply.status, reply.read().decode())
        finally:
            connection.close()


def server_with(instance, module, **limits):
    """A server with other limits in one module of `referee.web`."""
    code = f"""
import sys, referee.cli, referee.web.{module} as module
vars(module).update({limits})
sys.exit(referee.cli.main())
"""
    return Server(instance, command=[sys.executable, "-c", code])


class RemoteGame(NamedTuple):
    id: str
    key: str
    first_version: int

    def add(self, server, version, *lines, request_id=None):
        body = {"version": version, "request_id": request_id, "lines": lines}
        headers = {"Authorization": f"Bearer {self.key}"}
        return server.request(f"/api/v1/games/{self.id}/lines", body, headers)

    def get(self, server, part=""):
        return server.request(f"/api/v1/games/{self.id}{part}")


def start_game(server, record=HEADER):
    created = server.request("/api/v1/games", {"record": record}).json
    return RemoteGame(created["id"], created["key"], created["version"])
