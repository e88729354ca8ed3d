"""A whole evening with no network, on an app installed from an https address."""

from playwright.sync_api import expect

from tests.support.network import Network, self_signed
from tests.support.offline_table import (
    LOADING_MS,
    OfflineTable,
    follow,
    press,
    search_a_question,
    set_a_table_up,
    settle_a_dispute,
)


def test_an_evening_in_flight_mode_reaches_the_server_later(device, server, tmp_path):
    with Network(server.port, self_signed(tmp_path, "table.test")) as network:
        address = f"https://table.test:{network.port}"
        page = device(address)
        page.goto("/en/rules/distance", wait_until="networkidle")
        assert sum(size for _, size in network.delivered) < 100_000
        assert not [path for path, _ in network.delivered if "runtime" in path]
        page.goto("/en/offline")
        page.click("[data-save]")
        outcome = page.locator("[data-offline-status] .notice:visible")
        outcome.wait_for(timeout=3 * LOADING_MS)
        assert "Referee now works with no network" in outcome.inner_text()

        network.state = "cut"
        page.goto("/en/resume")
        table = set_a_table_up(page)
        table.tap("@Bob", "Hit", "End turn")
        network.state = "502"
        page.reload()
        table = OfflineTable(page)
        table.tap("Barrel")
        assert (table.on_turn(), table.cards("Bob")) == ("Bob", ["Barrel"])

        page.context.close()
        network.state = "hanging"
        page = device(address)
        page.goto("/en/resume")
        first = OfflineTable(page).ready()
        assert (first.id, first.cards("Bob")) == (table.id, ["Barrel"])
        first.play_to_the_end()
        follow(page, "Summary")
        press(page, "Rematch")
        page.get_by_label("Seat 2 is the Sheriff").tap()
        press(page, "Start the game")
        follow(page, "To the table")
        second = OfflineTable(page).ready()
        second.tap("End turn")
        second.from_menu("Home")
        settle_a_dispute(page)
        follow(page, "Home")
        search_a_question(page)
        page.goto("/en/cards/?set=dodge-city&border=green")
        expect(page.locator(".gallery")).to_contain_text("Pepperbox")
        expect(page.locator(".gallery")).not_to_contain_text("Barrel", use_inner_text=True)

        page.context.close()
        network.state = "up"
        page = device(address)
        page.goto("/en/games/")  # drawn before the server has them, and again once it has
        for game in (first, second):
            expect(page.locator(f"main a[href*='{game.id}']").first).to_be_visible()
        assert server.request(f"/api/v1/games/{first.id}").json["state"]["winner"]
        assert second.id in server.request(f"/en/games/{first.id}/summary").text
        assert server.request(f"/api/v1/games/{second.id}/record").text.endswith("ends turn\n")
