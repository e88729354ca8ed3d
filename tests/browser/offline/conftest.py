"""Phones that have the runtime. Each start of it costs seconds, so a test tells a whole story."""

import pytest
from playwright.sync_api import expect

from referee.runtime import fetch
from tests.support.network import Network
from tests.support.offline_table import LOADING_MS
from tests.support.servers import Server
from tests.support.table_screen import PATIENCE_MS

EXPECTED_ERRORS = ("net::ERR_", "status of 502", "status of 404", "code 502", "fetching the script")


@pytest.fixture(scope="session", autouse=True)
def runtime():
    try:
        fetch.fetch()
    except fetch.NotFetched as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def server(tmp_path_factory, runtime):
    with Server(tmp_path_factory.mktemp("instance"), "--proxy") as running:
        yield running


@pytest.fixture
def network(server):
    with Network(server.port) as running:
        yield running


@pytest.fixture
def device(browser, chromium_path, tmp_path):
    """`device(url)` opens a browser. What it stores is still there when it is opened again."""
    contexts, errors = [], []

    def note(text):
        if not any(expected in text for expected in EXPECTED_ERRORS):
            errors.append(text)

    def open_browser(url, executable=chromium_path):
        context = browser.browser_type.launch_persistent_context(
            tmp_path / "profile",
            executable_path=executable,
            args=[
                "--host-resolver-rules=MAP table.test 127.0.0.1",
                "--no-proxy-server",
                "--ignore-certificate-errors",
            ],
            base_url=url,
            viewport={"width": 360, "height": 640},
            has_touch=True,
            locale="en",
        )
        contexts.append(context)
        context.set_default_timeout(LOADING_MS)
        context.on("console", lambda line: note(line.text) if line.type == "error" else None)
        context.on("weberror", lambda failure: note(str(failure.error)))
        return context.pages[0]

    expect.set_options(timeout=LOADING_MS)
    yield open_browser
    expect.set_options(timeout=PATIENCE_MS)
    for context in contexts:
        context.close()
    assert errors == []
