"""A table that is open on plain http goes on when the network fails."""

import random

from playwright.sync_api import expect

from tests.support.offline_table import (
    FIVE,
    OfflineTable,
    follow,
    import_game,
    kept_games,
)

BUSY_TABLE = f"""sets: base, dodge-city, high-noon
{FIVE}set Bob has Dynamite, Barrel
set Ed life 1
set Ann life 4
"""


def test_play_goes_on_from_every_kind_of_panel(device, network):
    table = import_game(device(f"http://table.test:{network.port}"), BUSY_TABLE).ready()
    dice, prompts = random.Random(0), set()
    faults = ("cut", "hanging", "502", "deaf")
    # Every panel that the keypad opens, and the questions: a volley, a check and a last bullet.
    ways = [[path] for path, writes in table.choices().items() if not writes]
    ways += [["gatling"], ["end"], ["seat-4", "seat-4/hit"]]
    for number, way in enumerate(ways):
        network.state, before = "up", table.version()
        for path in way:
            table.choose(path)
        prompts.add(table.prompt.inner_text())
        network.state, opened = faults[number % len(faults)], table.version()
        table.enter_anything(dice)
        assert table.version() == opened + 1, way
        for _ in range(table.version() - before):
            table.choose("undo")
        table.close_panels()
    assert len(prompts) >= 10

    network.state = "cut"
    table.play_to_the_end()
    network.state = "up"
    table.sent()
    game = table.page.evaluate(f"fetch('/api/v1/games/{table.id}').then(reply => reply.json())")
    assert (game["version"], bool(game["state"]["winner"])) == (table.version(), True)
    downloads = [path for path, size in network.delivered if size and ".wasm" in path]
    assert len(downloads) == 1


def test_the_log_a_repair_and_the_rules_need_no_network_and_watchers_catch_up(
    device, network, phone, server, axe
):
    page = device(f"http://table.test:{network.port}")
    table = import_game(page)
    table.tap("Barrel")  # through the server, while the runtime loads
    assert table.lines() == ["Ann plays barrel"]
    table.ready().cached()
    watching = phone()
    watching.goto(f"{server.url}/en/games/{table.id}")
    watcher = OfflineTable(watching)

    network.state = "cut"
    table.tap("@Bob", "Hit", "End turn", "@Cy", "Hit")
    expect(table.status).to_contain_text("Unsent: 3", use_inner_text=True)
    expect(table.status).to_contain_text("Don't reload", use_inner_text=True)
    axe(page)
    table.strike("BANG! on Bob")
    assert page.evaluate("[...document.styleSheets].every((sheet) => sheet.cssRules.length)")
    follow(page, "Back to the table")
    table.ready()
    expect(table.bullets("Bob")).to_have_count(4)
    page.locator("#board .term").first.click()
    expect(page.locator("#rules-at-hand h1")).to_be_visible()
    page.go_back()
    table.from_menu("Share or hand over")
    page.get_by_role("heading", name="This needs a server").wait_for()
    page.go_back()
    table.ready()
    assert watcher.on_turn() == "Ann"

    network.state = "up"
    table.sent()
    expect(watcher.bullets("Cy")).to_have_count(3)
    assert table.lines()[1:] == ["Ann ends turn", "Bob plays bang on Cy", "Cy takes hit"]
    assert [game["confirmed"] for game in kept_games(page)] == [table.version() + 1]
