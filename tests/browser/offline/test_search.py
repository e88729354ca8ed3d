"""Whole questions, on a phone with no network."""

import pytest
from playwright.sync_api import expect

from tests.support.network import Network, self_signed
from tests.support.offline_table import LOADING_MS, import_game


def test_pinyin_is_read_with_no_network(device, server, tmp_path):
    with Network(server.port, self_signed(tmp_path, "table.test")) as network:
        page = device(f"https://table.test:{network.port}")
        page.goto("/zh/offline")
        page.click("[data-save]")
        expect(page.locator("[data-forget]")).to_be_visible(timeout=3 * LOADING_MS)

        network.state = "cut"
        page.goto("/zh/search?q=jingzhang+neng+jin+jianyu+ma")
        expect(page.locator("main .search-answer .entry")).to_have_attribute(
            "href", "/zh/rulings/jail-not-on-sheriff", timeout=3 * LOADING_MS
        )


@pytest.mark.parametrize(("host", "fault"), [("localhost", "cut"), ("table.test", "hanging")])
def test_no_tap_waits_for_the_first_question(device, network, host, fault):
    page = device(f"http://{host}:{network.port}")
    table = import_game(page).ready()
    if host == "localhost":
        table.saved()
    else:
        table.cached()
    network.state = fault
    page.click("[data-open-search]")
    with page.expect_worker():
        page.fill("#search-at-hand", "can I drink a beer when only two players are left")
    page.click("#rules-at-hand .close button")
    found = page.locator("#rules-at-hand .entry[href*='/rulings/beer-two-player']")
    table.tap("End turn")
    assert (table.on_turn(), found.count()) == ("Bob", 0)
    expect(found.first).to_be_attached()
    assert len(page.workers) == 2
