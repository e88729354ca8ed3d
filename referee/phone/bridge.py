"""What static/js/phone/worker.js calls. Everything crosses as JSON or bytes."""

import gc
import json
from datetime import UTC, datetime
from typing import Any, Protocol
from urllib.parse import urlsplit

from flask import Flask
from werkzeug.test import EnvironBuilder, run_wsgi_app

from referee.paths import ROOT
from referee.phone.app import phone_app
from referee.phone.journal import KeptGame, MemoryJournal
from referee.store.games import Games, new_secret
from referee.store.merging import for_phone
from referee.store.rows import Kind, Row, digest
from referee.web.access import COOKIE, key_for


class Buffer(Protocol):
    """A JavaScript buffer, as Pyodide shows it."""

    def to_bytes(self) -> bytes: ...


class Bridge:
    """Answers requests from the games that it is given, and says what each has changed."""

    def __init__(self, root: str, app: Flask | None = None) -> None:
        self._root = root.rstrip("/")
        # It guards nothing, as the phone has only its own games. New games' ids come from it.
        self._token = new_secret()
        self.app = app or phone_app(**json.loads((ROOT / "site.json").read_text()))
        self._games: Games = self.app.extensions["games"]
        self._journal: MemoryJournal = self.app.extensions["journal"]

    def answer(self, question: str, body: Buffer, news: str) -> tuple[int, str, bytes, str]:
        """The status, the headers, the body, and the changes to store before it is shown."""
        asked = json.loads(question)
        for id in asked["gone"]:
            self._drop(id)
        for game in json.loads(news):
            self._hold(game)
        before = {id: len(game.rows) for id, game in self._journal.games.items()}
        chunks, status, headers = run_wsgi_app(
            self.app, self._environ(asked, body.to_bytes()), buffered=True
        )
        return (
            int(status.split()[0]),
            json.dumps(headers.to_wsgi_list()),
            b"".join(chunks),
            json.dumps(self._changes(before)),
        )

    def _environ(self, asked: dict[str, Any], body: bytes) -> dict[str, Any]:
        url = urlsplit(asked["url"])
        # A file host shows a page as a folder.
        path = url.path.removeprefix(self._root)
        if path.endswith("/") and not self.app.url_map.bind("").test(path):
            path = path[:-1]
        return EnvironBuilder(
            path,
            f"{url.scheme}://{url.netloc}{self._root}",
            url.query,
            asked["method"],
            headers=[*asked["headers"].items(), ("Cookie", f"{COOKIE}={self._token}")],
            data=body or None,
        ).get_environ()

    def _drop(self, id: str) -> None:
        self._journal.delete_game(id)
        self._games.forget(id)

    def _hold(self, game: dict[str, Any]) -> None:
        id, rows = game["id"], [Row(*row) for row in game["rows"]]
        for version, row in enumerate(rows):
            if row.kind == Kind.KEY:
                rows[version] = Row(Kind.KEY, digest(key_for(self._token, id, version)))
        created = datetime.fromtimestamp(game["created"] / 1000, UTC).replace(tzinfo=None)
        self._drop(id)
        self._journal.games[id] = KeptGame(created, game.get("rematchOf"), rows)

    def _changes(self, before: dict[str, int]) -> list[dict[str, Any]]:
        """New games come last, so that none is stored if the game before it has moved on."""
        games = self._journal.games
        return [
            *({"id": id, "deleted": True} for id in before if id not in games),
            *(
                {"id": id, "rows": [*map(for_phone, added)], "rematchOf": game.rematch_of}
                for id, game in games.items()
                if (added := game.rows[before.get(id, 0) :])
            ),
        ]


def start(root: str) -> Bridge:
    bridge = Bridge(root)
    gc.freeze()  # or each full collection, which stalls a tap, walks all that was imported
    return bridge
