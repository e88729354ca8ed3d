"""The reference with no runtime and no network. A worker ignores a fake cut: the server stops."""

import pytest
from playwright.sync_api import expect

from tests.support.servers import Server, start_game

UNREACHABLE = ("ERR_CONNECTION_REFUSED", "ERR_FAILED")
SAVING_MS = 120_000


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, REFEREE_RUNTIME="false") as running:
        yield running


def saved_urls(page):
    return page.evaluate("""async () => {
        const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({url}) => url);
    }""")


def test_a_saved_reference_opens_and_is_searched_with_no_network(phone, server, axe):
    page = phone(locale="ru", expected_errors=UNREACHABLE)
    game = start_game(server)
    page.goto(f"{server.url}/ru/rules/distance")
    assert saved_urls(page) == []

    page.click("footer a[href$='/offline']")
    axe(page)
    page.click("[data-save]")
    expect(page.locator("[data-forget]")).to_be_visible(timeout=SAVING_MS)
    page.goto(f"{server.url}/api/v1/games/{game.id}")
    assert not [url for url in saved_urls(page) if "/games/" in url or "/en/cards" in url]
    server.kill()

    page.goto(f"{server.url}/")
    expect(page.get_by_role("heading", name="Нет сети")).to_be_visible()
    axe(page)
    page.fill("#search", "красотк")
    page.locator("[data-search-results] a").first.click()
    expect(page).to_have_url(f"{server.url}/ru/cards/cat-balou")
    expect(page.locator("h1")).to_contain_text("Красотка")
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 237, 219)")

    page.goto(f"{server.url}/ru/search?q=Birra")
    expect(page.locator("main .entry").first).to_have_attribute("href", "/ru/cards/beer")
    page.goto(f"{server.url}/ru/cards/?set=base")
    expect(page.locator(".card-face").first).to_be_visible()


def test_installing_saves_the_reference_until_the_reader_removes_it(phone, server):
    page = phone()
    page.goto(f"{server.url}/en/")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    page.evaluate("""async () => {
        dispatchEvent(new Event("appinstalled"));
        for (let tries = 0; tries < 1200 && !sessionStorage.length; tries++) {
            await new Promise((resolve) => setTimeout(resolve, 100));
        }
    }""")
    assert f"{server.url}/en/cards/beer" in saved_urls(page)

    page.goto(f"{server.url}/en/offline")
    page.click("[data-forget]")
    expect(page.locator("[data-save]")).to_be_visible()
    assert saved_urls(page) == []


def test_plain_http_says_why_it_cannot_save(phone):
    page = phone()
    page.goto("/en/offline")
    expect(page.get_by_text("only on an https address")).to_be_visible()
    expect(page.locator("[data-save]")).to_be_hidden()
