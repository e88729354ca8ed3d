"""The table screen when the network fails, and when taps or tabs get ahead of it."""

import pytest
from playwright.sync_api import expect

FIVE = """hands: uncounted
player Ann: Willy the Kid, sheriff
player Bob: Bart Cassidy
player Cy: Lucky Duke
player Di: Suzy Lafayette
player Ed: Slab the Killer
"""
NETWORK_ERRORS = ("ERR_INTERNET_DISCONNECTED", "ERR_FAILED", "status of 409", "status of 422")


@pytest.fixture
def table(referee):
    return referee(FIVE, expected_errors=NETWORK_ERRORS)


def cut(table):
    table.page.context.set_offline(True)
    expect(table.page.locator("#cut-off")).to_be_visible()


def restore(table):
    table.page.context.set_offline(False)
    expect(table.page.locator("#cut-off")).to_be_hidden()


def test_taps_made_while_cut_off_count_once_each_and_in_order(table, axe):
    cut(table)
    table.tap("@Bob", "Hit", "@Ed", "Not hit", "End turn", "@Cy", "Hit", "@Di", "Bullet −1")
    expect(table.page.locator("#cut-off")).to_contain_text("not yet checked")
    expect(table.page.locator("#cut-off li")).to_have_count(5)
    expect(table.bullets("Bob")).to_have_count(3)
    assert table.on_turn() == "Bob"
    assert table.layout_faults() == []
    axe(table.page)
    restore(table)
    assert table.lines() == [
        "Ann plays bang on Bob",
        "Bob takes hit",
        "Ann plays bang on Ed",
        "Ed dodges",
        "Ann ends turn",
        "Bob plays bang on Cy",
        "Cy takes hit",
        "set Di life 3",
    ]


def test_a_tap_whose_answer_is_lost_is_not_counted_again(table):
    def lose_the_answer(route):
        # Only the browser knows the test's host name.
        request = route.request
        route.fetch(
            url=request.url.replace("table.test", "127.0.0.1"), headers=request.all_headers()
        )
        route.abort()

    table.page.route("**/tap", lose_the_answer, times=2)
    table.tap("End turn")
    expect(table.page.locator("#cut-off li")).to_have_text("Ann ends the turn.")
    expect(table.page.locator("#cut-off")).to_be_hidden()
    assert table.lines() == ["Ann ends turn"]


def test_the_queue_survives_a_reload(table):
    cut(table)
    table.tap("@Bob", "Hit", "End turn")
    address = table.page.url
    table.page.goto("about:blank")
    table.page.context.set_offline(False)
    table.page.goto(address)
    expect(table.page.locator(".whose-turn bdi")).to_have_text("Bob")
    assert table.lines() == ["Ann plays bang on Bob", "Bob takes hit", "Ann ends turn"]


@pytest.mark.parametrize(
    ("choice", "then"),
    [
        ("Let it stand", ["allow: Ann plays bang on Cy", "Cy takes hit", "Ann ends turn"]),
        ("Skip the first, send the rest", ["Ann ends turn"]),
    ],
)
def test_sending_stops_at_the_first_refusal(table, choice, then):
    cut(table)
    table.tap("@Bob", "Bullet −1", "@Cy", "Hit", "End turn")
    table.page.context.set_offline(False)
    stopped = table.page.locator("#stopped")
    expect(stopped).to_contain_text("Cy is too far")
    expect(stopped.locator("li")).to_have_count(2)
    assert table.lines() == ["set Bob life 3"]
    stopped.get_by_role("button", name=choice).tap()
    expect(table.page.locator("#board")).to_have_attribute("data-turn", "1")
    assert table.lines() == ["set Bob life 3", *then]


def test_entries_can_wait_while_an_open_check_is_answered(referee):
    table = referee(FIVE + "set Bob has Dynamite", expected_errors=NETWORK_ERRORS)
    cut(table)
    table.tap("End turn", "@Cy", "Hit", "End turn")
    table.page.context.set_offline(False)
    with table.page.expect_navigation():
        table.page.get_by_role("button", name="Keep them while I put the table right").tap()
    table.tap("It passes on", "Send the waiting entries")
    expect(table.page.locator("#board")).to_have_attribute("data-turn", "2")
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
