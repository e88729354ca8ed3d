"""A phone with no network has all that search needs to read a query in Latin letters."""

from playwright.sync_api import expect

from tests.support.network import Network, self_signed
from tests.support.offline_table import LOADING_MS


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
