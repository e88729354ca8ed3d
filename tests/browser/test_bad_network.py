"""The table screen through the server: when the network fails, and taps or tabs get ahead of it."""

import pytest
from playwright.sync_api import expect

FIVE = """hands: uncounted
player Ann: Willy the Kid, sheriff
player Bob: Bart Cassidy
player Cy: Lucky Duke
player Di: Suzy Lafayette
player Ed: Slab the Killer
"""
NETWORK_ERRORS = ("ERR_INTERNET_DISCONNECTED", "ERR_FAILED", "status of 4", "status of 503")


@pytest.fixture
def table(referee):
    return referee(FIVE, expected_errors=NETWORK_ERRORS)


def queued_by_the_first_release(table, *entries):
    """Leaves entries in the browser as release 1.0 did with no network, and opens the table."""
    queue = {
        "version": int(table.page.get_attribute("#board", "data-version")),
        "entries": [
            {
                "fields": {"intent": intent, "player": player, "target": target},
                "says": f"{intent} {player} {target}",
                "effects": [],
                "id": f"{number:024x}",
            }
            for number, (intent, player, target) in enumerate(entries)
        ],
        "held": [],
    }
    table.page.evaluate(
        "([key, queue]) => localStorage.setItem(key, JSON.stringify(queue))",
        [f"referee-queue-{table.id}", queue],
    )
    table.page.reload()


def test_a_tap_waits_for_the_network_on_a_phone_without_the_runtime(table, axe):
    table.tap("@Bob")
    table.page.context.set_offline(True)
    table.press(table.button("Hit"))
    expect(table.page.get_by_text("Offline", exact=True)).to_be_visible()
    assert table.layout_faults() == []
    axe(table.page)
    table.page.context.set_offline(False)
    expect(table.bullets("Bob")).to_have_count(3)
    expect(table.page.get_by_text("Offline", exact=True)).to_be_hidden()
    assert table.lines() == ["Ann plays bang on Bob", "Bob takes hit"]


def test_a_browser_as_old_as_safari_15_referees_through_the_server(table):
    table.page.add_init_script("delete AbortSignal.timeout; delete window.DecompressionStream")
    table.page.reload()
    table.tap("@Bob", "Hit", "End turn")
    expect(table.page.locator("#sync")).to_have_attribute("data-engine", "unable")
    assert table.lines() == ["Ann plays bang on Bob", "Bob takes hit", "Ann ends turn"]


def test_a_tap_whose_answer_is_lost_is_not_counted_again(table):
    def lose_the_answer(route):
        # Only the browser knows the test's host name.
        request = route.request
        route.fetch(
            url=request.url.replace("table.test", "127.0.0.1"), headers=request.all_headers()
        )
        route.abort()

    table.page.route("**/tap", lose_the_answer, times=2)
    table.press(table.button("End turn"))
    expect(table.page.locator(".whose-turn bdi")).to_have_text("Bob", timeout=30_000)
    assert table.lines() == ["Ann ends turn"]


def test_an_unanswered_tap_survives_a_reload(table):
    table.page.context.set_offline(True)
    table.press(table.button("End turn"))
    address = table.page.url
    table.page.goto("about:blank")
    table.page.context.set_offline(False)
    table.page.goto(address)
    expect(table.page.locator(".whose-turn bdi")).to_have_text("Bob")
    assert table.lines() == ["Ann ends turn"]


def test_a_failing_database_is_named_and_the_tap_is_kept(table):
    table.page.route("**/tap", lambda route: route.fulfill(status=503, json={"error": "No disk."}))
    table.press(table.button("End turn"))
    expect(table.page.locator("#sync")).to_contain_text("No disk.")
    assert table.layout_faults() == []
    table.page.unroute("**/tap")
    expect(table.page.locator(".whose-turn bdi")).to_have_text("Bob")
    expect(table.page.get_by_text("No disk.")).to_be_hidden()


def test_entries_queued_by_the_first_release_count_once_each_and_in_order(table):
    entries = [("hit", 0, 1), ("end", 0, 0), ("missed", 1, 2), ("down", 1, 3)]
    queued_by_the_first_release(table, *entries)
    expect(table.bullets("Di")).to_have_count(3)
    assert table.lines() == [
        "Ann plays bang on Bob",
        "Bob takes hit",
        "Ann ends turn",
        "Bob plays bang on Cy",
        "Cy dodges",
        "set Di life 3",
    ]


@pytest.mark.parametrize(
    ("choice", "then"),
    [
        ("Let it stand", ["allow: Ann plays bang on Cy", "Cy takes hit", "Ann ends turn"]),
        ("Skip the first, send the rest", ["Ann ends turn"]),
    ],
)
def test_sending_them_stops_at_the_first_refusal(table, choice, then):
    queued_by_the_first_release(table, ("down", 0, 1), ("hit", 0, 2), ("end", 0, 0))
    stopped = table.page.locator("#stopped")
    expect(stopped).to_contain_text("Cy is too far")
    expect(stopped.locator("li")).to_have_count(2)
    assert table.lines() == ["set Bob life 3"]
    stopped.get_by_role("button", name=choice).tap()
    expect(table.page.locator(".whose-turn bdi")).to_have_text("Bob")
    assert table.lines() == ["set Bob life 3", *then]


def test_they_can_wait_while_an_open_check_is_answered(referee):
    table = referee(FIVE + "set Bob has Dynamite", expected_errors=NETWORK_ERRORS)
    queued_by_the_first_release(table, ("end", 0, 0), ("hit", 1, 2), ("end", 1, 1))
    with table.page.expect_navigation():
        table.page.get_by_role("button", name="Keep them while I put the table right").tap()
    table.tap("It passes on", "Send the waiting entries")
    expect(table.page.locator(".whose-turn bdi")).to_have_text("Cy")
    assert table.lines()[1:] == [
        "Ann ends turn",
        "Bob flips good",
        "Bob plays bang on Cy",
        "Cy takes hit",
        "Bob ends turn",
    ]


def test_a_double_tap_counts_once(table):
    table.button("End turn").dblclick(delay=40)
    expect(table.page.locator(".whose-turn bdi")).to_have_text("Bob")
    assert table.lines() == ["Ann ends turn"]


def test_a_tap_shows_before_the_server_answers(table):
    held = []
    table.page.route("**/tap", lambda route: held.append(route))
    table.button("Barrel").tap()
    expect(table.page.locator(".taken")).to_have_text("Barrel")
    assert table.cards("Ann") == []


def test_a_stale_tab_is_refreshed_rather_than_obeyed(table):
    table.page.route("**/board?*", lambda route: route.fulfill(status=304))
    other = table.page.context.new_page()
    other.goto(table.page.url)
    other.get_by_role("button", name="End turn").tap()
    expect(other.locator(".whose-turn bdi")).to_have_text("Bob")
    table.tap("Barrel")
    expect(table.message).to_contain_text("changed elsewhere")
    assert table.on_turn() == "Bob"
    assert table.lines() == ["Ann ends turn"]


def test_a_watcher_sees_reach_in_their_own_language(table, phone, axe):
    page = phone(locale="ru")
    page.goto(f"/ru/games/{table.id}")
    page.locator("[data-seat='2']").tap()
    expect(page.locator(".reach p").first).to_contain_text("Di, Bob")
    table.tap("Weapon", "Schofield (2)")
    expect(page.locator(".reach p").last).to_contain_text("Di, Ann, Bob")
    expect(page.locator(".message").first).to_contain_text("Скофилд")
    expect(page.locator("[name=step], .tap")).to_have_count(0)
    axe(page)


def test_a_table_that_is_open_during_an_upgrade_loads_itself_again(table):
    table.tap("Barrel")
    with table.page.expect_navigation():
        table.page.locator("#table").evaluate("form => form.dataset.edition = 'earlier'")
    table.tap("Mustang")
    assert table.lines() == ["Ann plays barrel", "Ann plays mustang"]


def test_so_does_one_that_the_first_release_opened(table):
    show_as_it_did = """async (form) => {
      document.getElementById("board").outerHTML = await (await fetch(form.dataset.board)).text();
    }"""
    with table.page.expect_navigation():
        table.page.locator("#table").evaluate(show_as_it_did)
    table.tap("Barrel")
    assert table.lines() == ["Ann plays barrel"]
