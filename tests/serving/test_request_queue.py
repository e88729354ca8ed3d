"""The order in which a busy server answers."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from werkzeug.test import create_environ
from werkzeug.wrappers import Response

from referee.web import request_queue
from referee.web.request_queue import RequestQueue


def tap(game):
    return create_environ(f"/en/games/{game}/sync", method="POST")


def poll(game):
    return create_environ(f"/en/games/{game}/board", headers={"If-None-Match": '"1-watcher"'})


def order_of_answers(*waves):
    """The games, as the app is asked for them. It is held up until every wave has arrived."""
    asked, all_arrived = [], Event()

    def app(environ, start_response):
        all_arrived.wait()
        asked.append(environ["PATH_INFO"].split("/")[3])
        return Response()(environ, start_response)

    async def serve(threads):
        queue, answers = RequestQueue(app, threads), []
        for wave in waves:
            answers += [asyncio.create_task(queue.answer(environ)) for environ in wave]
            for _ in range(5):  # until each has found its place in the queue
                await asyncio.sleep(0)
        all_arrived.set()
        await asyncio.gather(*answers)

    # The loop gets a thread too, since Playwright keeps one running in this.
    with ThreadPoolExecutor(1) as threads, ThreadPoolExecutor(1) as loop_thread:
        loop_thread.submit(asyncio.run, serve(threads)).result()
    return "".join(asked)


@pytest.fixture(autouse=True)
def turns_that_never_run_out(monkeypatch):
    monkeypatch.setattr(request_queue, "_TURN_SECONDS", None)


def test_polls_take_no_time_from_taps_that_were_waiting():
    assert order_of_answers(map(tap, "ABCDE"), map(poll, "xyz")) == "ABCDExyz"


def test_a_tap_waits_for_one_table_s_polls_at_most():
    assert order_of_answers(map(poll, "xyzxyz"), map(tap, "ABC")) == "xxABCyyzz"


def test_taps_that_keep_coming_dont_shut_polls_out():
    assert order_of_answers(map(tap, "ABC"), [poll("x")], map(tap, "DEF")) == "ABCxDEF"
