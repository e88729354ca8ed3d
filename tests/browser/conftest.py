"""A live server, and Chromium to visit it with.

The server is reached as http://table.test:PORT. Browsers trust `localhost` as they do https, which
would hide what a phone on plain http can't do.
"""

import secrets
import shutil
import threading

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from referee.record.reader import Record
from referee.web import create_app
from referee.web.access import start_game
from referee.web.http_server import run
from referee.web.server import listen
from tests.support.table_screen import PATIENCE_MS, TableScreen

HOST = "table.test"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


@pytest.fixture(scope="session")
def live_app(tmp_path_factory):
    """Without the phone's runtime, which the tests in offline/ load where it matters."""
    return create_app(tmp_path_factory.mktemp("instance"), {"RUNTIME": False})


@pytest.fixture(scope="session")
def site(live_app):
    """The live server's address, without a closing slash."""
    listener = listen("127.0.0.1", 0)
    threading.Thread(target=run, args=(live_app, listener, lambda: None), daemon=True).start()
    return f"http://{HOST}:{listener.getsockname()[1]}"


@pytest.fixture(scope="session")
def chromium_path():
    path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if path is None:
        pytest.skip("Browser tests need Chromium on PATH, e.g. from `apt install chromium`.")
    return path


@pytest.fixture(scope="session")
def browser(chromium_path):
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=chromium_path,
            args=[f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"],
        )
        yield chromium
        chromium.close()


@pytest.fixture
def phone(browser, site):
    """Opens a page on a new phone: `phone(locale="ru", color_scheme="dark").goto("/")`.

    A console error fails the test, unless it holds one of the texts in `expected_errors`.
    Other options go to Playwright's `new_context`.
    """
    contexts, errors = [], []

    def new_phone(
        locale="en", color_scheme="light", size=(360, 640), expected_errors=(), **options
    ):
        def note(text):
            if not any(expected in text for expected in expected_errors):
                errors.append(text)

        context = browser.new_context(
            base_url=site,
            locale=locale,
            color_scheme=color_scheme,
            viewport={"width": size[0], "height": size[1]},
            **{"has_touch": True, **options},
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda line: note(line.text) if line.type == "error" else None)
        context.on("weberror", lambda failure: note(str(failure.error)))
        return context.new_page()

    yield new_phone
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` fails on any serious or critical accessibility fault in what the page shows."""
    checker = Axe()

    def check(page):
        faults = [
            f"{fault['id']}: {node['html']}\n{node['failureSummary']}"
            for fault in checker.run(page).response["violations"]
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]
        assert not faults, f"{page.url}\n" + "\n".join(faults)

    return check


@pytest.fixture
def referee(live_app, site, phone):
    """`referee(record, locale=...)` opens that game on the phone that referees it."""

    def open_table(text, locale="en", **options):
        record, token = Record(text), secrets.token_hex()
        with live_app.test_request_context(headers={"Cookie": f"referee_browser={token}"}):
            game_id = start_game(record.setup, record.lines())
        page = phone(locale=locale, **options)
        page.context.add_cookies([{"name": "referee_browser", "value": token, "url": site}])
        page.goto(f"/{locale}/games/{game_id}")
        return TableScreen(page, game_id)

    return open_table
