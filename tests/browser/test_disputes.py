"""Disputes settled from the home page, by taps on a small phone."""

import re

import pytest
from playwright.sync_api import Error, expect

from tests.support.cases import read_examples


class Disputant:
    """Taps what a person would read, and counts the taps."""

    def __init__(self, page):
        self.page, self.taps = page, 0
        self.verdict = page.locator(".verdict")
        page.goto("/")

    def can_i(self):
        self._tap(self.page.locator(".job a.primary", has_text="Can I…?"))
        return self

    def short_way(self, question, players):
        way = self.page.get_by_role("group", name=question)
        self._tap(way.get_by_role("link", name=str(players)))
        return self

    def tap(self, *labels):
        for label in labels:
            seat = self.page.locator(
                "button.seat:enabled", has=self.page.locator(f"bdi:text-is({label!r})")
            )
            self._tap(
                seat.or_(self.page.locator(".tray").get_by_role("button", name=label, exact=True))
            )
        return self

    def hears(self, answer, *words):
        expect(self.verdict.locator(".verdict-answer")).to_have_text(answer)
        for text in words:
            expect(self.verdict).to_contain_text(text)
        for part in ("html", ".verdict", ".taps"):
            box = self.page.locator(part)
            assert box.evaluate("box => box.scrollHeight <= box.clientHeight + 1"), (
                f"{part} scrolls"
            )
        return self

    def _tap(self, target):
        shown = self.page.locator("main > :first-child").element_handle()
        target.tap()
        self.taps += 1
        while _is_still_there(shown):
            self.page.wait_for_timeout(20)
        self.page.wait_for_load_state()


def _is_still_there(element):
    try:
        return element.is_visible()
    except Error:  # the browser has gone to another page
        return False


@pytest.mark.parametrize("script", [True, False], ids=["script", "no-script"])
def test_beer_with_two_players_left(phone, script):
    table = Disputant(phone(java_script_enabled=script)).can_i()
    table.tap("Two left", "Ann", "2", "Beer")
    table.hears("Yes, but no effect", "With two players left, Beer heals nothing.", "Official")


def test_panic_at_distance_two_with_a_winchester_then_with_a_scope(phone):
    table = Disputant(phone()).can_i()
    table.tap("Ann", "Cards in play…", "Winchester", "Panic!", "Cy")
    table.hears("No", "Cy is too far: 2 seats; Panic! reaches 1.", "Official")
    table.tap("Ann", "Cards in play…", "Scope")
    table.hears("Yes", "2 seats − 1 Scope = 1; Panic! reaches 1.")


def test_a_barrel_against_slab_the_killer(phone):
    table = Disputant(phone()).can_i()
    table.tap("Ann", "Character…", "Slab the Killer", "Bob", "Cards in play…", "Barrel")
    table.tap("BANG!", "Bob").hears("Yes", "two Missed! needed")
    table.tap("“Draw!” succeeds").hears(re.compile("Bob needs 1 miss"), "Official")
    expect(table.verdict.locator(".authority")).to_have_attribute(
        "href", "/en/rulings/slab-vs-barrel"
    )
    table.tap("Missed!").hears("Yes", "The shot misses Bob.")


def test_an_outlaw_killed_by_dynamite(phone):
    table = Disputant(phone()).can_i()
    table.tap("Cy", "3", "Cy", "Cards in play…", "Dynamite", "Cy", "Starts a turn")
    expect(table.verdict).to_contain_text("It explodes: a 13% chance.")
    table.tap("It explodes (2–9♠)").hears("Dynamite explodes.", "Cy loses 3 life.")
    table.tap("Outlaw").hears(
        "Cy is out: Outlaw.", "Nobody is responsible, so nobody draws for it."
    )
    expect(table.verdict.locator(".authority")).to_contain_text("Dynamite")


def test_a_deputy_s_indians_takes_both_the_sheriff_and_the_last_outlaw(phone):
    table = Disputant(phone()).can_i()
    table.tap("Cy", "Is out…", "Outlaw", "Di", "Is out…", "Renegade", "Ann", "1", "Bob", "1")
    table.tap("Ed", "Is playing now", "Indians!", "Hit", "Sheriff")
    table.hears("Ann is out: Sheriff.", "does the game end at once?")
    table.tap("Hit", "Outlaw").hears("The Outlaws win!")


def test_can_she_reach_him_with_a_weapon_a_mustang_and_a_scope(phone):
    table = Disputant(phone()).short_way("Can she reach him?", 7)
    table.tap("Di", "Remington (3)", "Mustang").hears(
        "No", "3 seats + 1 Mustang = 4; Ann reaches 3."
    )
    table.tap("Scope").hears("Yes")
    assert table.taps <= 6


def test_who_wins_when_seven_of_eight_are_out(phone):
    table = Disputant(phone()).short_way("Who wins if these are left?", 8)
    table.tap("Bob", "Cy", "Di", "Ed", "Flo", "Gus").hears("Nobody has won yet.")
    table.tap("Ann").hears("The Renegade wins!")
    assert table.taps <= 8


def test_taps_keep_the_page_and_both_ways_back_work(phone):
    table = Disputant(phone()).can_i()
    page = table.page
    page.evaluate("window.samePage = true")
    table.tap("BANG!", "Bob", "Hit").hears("Bob loses 1 life.")
    page.get_by_role("button", name="Undo").tap()
    table.hears("Yes")
    page.go_back()
    table.hears("Bob loses 1 life.")
    assert page.evaluate("window.samePage")


def test_undo_and_back_work_while_laying_out(phone):
    table = Disputant(phone()).can_i()
    page, prompt = table.page, table.page.locator(".prompt")
    bob = page.locator(".seat[data-seat='1']")
    table.tap("Bob", "Cards in play…")
    page.go_back()
    expect(prompt).to_contain_text("What is different for Bob?")
    table.tap("Back", "Bob", "1")
    expect(bob).to_have_attribute("data-life", "1")
    page.get_by_role("button", name="Undo").tap()
    expect(bob).to_have_attribute("data-life", "4")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    page.go_back()
    expect(bob).to_have_attribute("data-life", "1")


def test_a_barrel_and_a_beer_while_shot(phone):
    table = Disputant(phone()).can_i()
    table.tap("Bob", "1", "Bob", "Cards in play…", "Barrel", "BANG!", "Bob", "Something else…")
    table.tap("Barrel").hears("Yes", "Bob (Barrel)")
    table.tap("Barrel: failure", "Beer").hears("Yes", "The hit comes first")


def test_who_wins_among_three_asks_who_did_it(phone):
    table = Disputant(phone()).short_way("Who wins if these are left?", 3)
    table.tap("Cy").hears("It depends")
    table.page.locator(".tray").get_by_role("button", name="Ann").tap()
    table.hears("The law wins!", "Ann eliminated their own target.")


def test_a_shared_link_opens_in_the_reader_s_language(phone):
    table = Disputant(phone()).can_i().tap("BANG!", "Cy")
    table.page.get_by_role("link", name="Share this question").tap()
    reader = phone(locale="ru")
    reader.goto(table.page.locator(".address").inner_text())
    assert "/ru/dispute" in reader.url
    expect(reader.locator(".verdict-answer.is-no")).to_be_visible()


def test_an_example_is_stepped_through_in_the_dialog_and_taken_further(phone):
    table = Disputant(phone()).can_i().tap("Beer")
    table.verdict.locator(".authority").tap()
    step = table.page.locator("dialog .example-step:visible")
    step.get_by_text("Next").tap()
    expect(step).to_contain_text("Yes, but no effect")
    step.get_by_role("link", name="Change it or play on from here").tap()
    expect(table.page.locator("dialog")).to_be_hidden()
    table.hears("Yes, but no effect")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_is_accessible(phone, axe, live_app, scheme):
    table = Disputant(phone(color_scheme=scheme))
    page = table.page
    axe(page)
    axe(table.can_i().page)
    for label in ("Beer", "Bob", "2", "Another card…", "BANG!", "Cy", "Let it stand"):
        axe(table.tap(label).page)
    page.get_by_role("link", name="Share this question").tap()
    expect(page.locator(".qr-code")).to_be_visible()
    axe(page)
    for path in (
        "dispute?ask=reach",
        "dispute?ask=winner",
        "dispute?tap=table",
        "versus",
        "versus?a=barrel&b=slab-the-killer",
        "odds",
        "rulings/slab-vs-barrel",
    ):
        page.goto(f"/en/{path}")
        axe(page)
    record = read_examples()["suzy-vs-slab"]
    game = live_app.test_client().post("/api/v1/games", json={"record": record}).json["id"]
    page.goto(f"/en/games/{game}/rulings")
    axe(page)
    damaged = phone(color_scheme=scheme, expected_errors=["400"])
    damaged.goto("/d/1damaged")
    axe(damaged)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_first_visit_to_the_longest_example_moves_under_100_kb(phone, language):
    ruling = max(read_examples().items(), key=lambda example: example[1].count("\n"))[0]
    page, requests = phone(), []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(f"/{language}/rulings/{ruling}", wait_until="networkidle")
    sizes = [request.sizes() for request in requests]
    assert sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes) < 100_000
