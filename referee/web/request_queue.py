"""In what order the app gets to answer requests, and on which threads.

Few run at once, since Python's threads slow one another, and a slow one loses its place. Polls
join that queue one table at a time, so however many watch, a tap or a page waits for few of them.
"""

import asyncio
from concurrent.futures import Executor
from typing import Any, NamedTuple

from flask import Flask
from werkzeug.wrappers import Response

_AT_ONCE = 2
_TURN_SECONDS = 0.05

Environ = dict[str, Any]


class _Party(NamedTuple):
    """Polls for one board. They come together, and one trip to a thread answers them all."""

    environs: list[Environ]
    answers: asyncio.Task[list[Response]]


class RequestQueue:
    def __init__(self, app: Flask, threads: Executor) -> None:
        self._app = app
        self._threads = threads
        self._turns = asyncio.Semaphore(_AT_ONCE)
        self._polls_turn = asyncio.Semaphore()
        self._parties: dict[str, _Party] = {}  # those whose turn has yet to come

    async def answer(self, environ: Environ) -> Response:
        *_, owner, page = f"/{environ['PATH_INFO']}".split("/")
        if page == "board" and "HTTP_IF_NONE_MATCH" in environ:
            return await self._answer_poll(owner, environ)
        async with self._turns:
            answers = await self._take_turn([environ])
        return (await answers)[0]

    async def _answer_poll(self, owner: str, environ: Environ) -> Response:
        if owner not in self._parties:
            self._parties[owner] = _Party([], asyncio.create_task(self._answer_party(owner)))
        party = self._parties[owner]
        place = len(party.environs)
        party.environs.append(environ)
        return (await party.answers)[place]

    async def _answer_party(self, owner: str) -> list[Response]:
        async with self._polls_turn, self._turns:
            answers = await self._take_turn(self._parties.pop(owner).environs)
        return await answers

    async def _take_turn(self, environs: list[Environ]) -> asyncio.Future[list[Response]]:
        """Start the app on these, and wait only for as long as a turn lasts."""
        answers = asyncio.get_running_loop().run_in_executor(
            self._threads, lambda: [Response.from_app(self._app, one) for one in environs]
        )
        await asyncio.wait([answers], timeout=_TURN_SECONDS)
        return answers
