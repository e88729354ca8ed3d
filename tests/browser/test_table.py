"""Whole games by taps on a small phone."""

import random

import pytest
from playwright.sync_api import expect

SEVEN = """hands: uncounted
player Ann: Willy the Kid, sheriff
player Bob: El Gringo
player Cy: Lucky Duke
player Di: Suzy Lafayette
player Ed: Slab the Killer
player Flo: Paul Regret
player Gus: Sid Ketchum
"""

EIGHT = """sets: base, high-noon, dodge-city, fistful
hands: uncounted
player Ann: Doc Holyday, sheriff
player Bob: Apache Kid
player Cy: Vera Custer
player Di: Pat Brennan
player Ed: Greg Digger
player Flo: Belle Star
player Gus: Jourdonnais
player Hal: Johnny Kisch
"""


def test_a_whole_game_within_the_tap_counts(referee):
    table = referee(SEVEN)
    tap = table.tap

    def bullets(**expected):
        assert {name: table.bullets(name).count() for name in expected} == expected
        assert table.layout_faults() == []

    assert tap("@Bob", "Hit") == 2
    assert tap("@Gus", "Not hit") == 2
    bullets(Bob=2, Gus=4)
    assert tap("@Di") == 1
    expect(table.message).to_contain_text("Di is too far: 3 seats; Ann reaches 1.")
    assert tap("Let it stand") == 1
    tap("Hit")
    for card in ("Barrel", "Mustang", "Scope", "Dynamite"):
        assert tap(card) == 1
    assert tap("Weapon", "Remington (3)") == 2
    assert table.cards("Ann") == ["Barrel", "Mustang", "Scope", "Dynamite", "Remington"]
    assert tap("Jail", "@Bob") == 2
    assert tap("Beer") == 1
    expect(table.message).to_contain_text("No effect.")
    assert tap("Saloon") == 1
    bullets(Bob=3, Di=4)
    assert tap("End turn") == 1

    expect(table.prompt).to_have_text("Bob must “draw!” for Jail.")
    assert tap("Loses the turn") == 1
    assert table.on_turn() == "Cy"
    assert tap("Cat Balou", "@Ann", "Mustang") == 3
    assert tap("Duel", "@Flo", "Flo") == 3
    assert tap("Gatling", "@Flo", "@Ed", "Confirm 2 hits") == 2 + 2
    assert tap("Indians!", "@Ed", "Confirm 1 hit") == 2 + 1
    bullets(Di=4, Ed=2, Flo=1, Gus=4)

    assert tap("Fix", "Whose turn…", "@Gus") == 3
    assert tap("Panic!", "@Ann", "Scope") == 3
    assert table.cards("Ann") == ["Barrel", "Dynamite", "Remington"]
    tap("@Ann", "Hit", "End turn")
    assert tap("Fix", "Ann loses 1 life") == 2  # with the Dynamite check still open
    assert tap("Cy loses 1 life", "Cy regains 1 life", "Back") == 3
    assert tap("It explodes (2–9♠)") == 1
    expect(table.prompt).to_contain_text("Ann must regain 1 life point to stay in.")
    assert tap("Beer") == 1
    bullets(Ann=1, Cy=4)

    tap("@Flo", "Hit")
    assert tap("Outlaw") == 1
    expect(table.message).to_contain_text("Ann draws 3 cards for the Outlaw.")
    tap("Fix", *["Cy loses 1 life"] * 4, "@Ed", "Deputy", "Back")
    tap("@Ed", "Hit", "@Ed", "Hit", "Outlaw")
    tap("@Bob", "Hit", "@Bob", "Hit", "@Bob", "Hit", "Renegade")
    tap("Fix", "@Di", "Other…", "Is out, or leaves…", "Out of the game…", "Outlaw")

    expect(table.page.locator(".headline")).to_have_text("The law wins!")
    expect(table.prompt).to_have_text("Winners: Ann, Cy, Gus.")
    table.press(table.page.locator(".undo"))
    expect(table.prompt).to_contain_text("Tap a seat")
    table.press(table.page.locator(".redo"))
    expect(table.page.locator(".headline")).to_be_visible()


def test_hurried_bullets_all_count_however_slow_the_server(referee):
    table = referee(SEVEN)
    table.tap("Fix")
    held = []
    table.page.route("**/tap", lambda route: route.continue_() if held else held.append(route))
    for name in ("Di", "Di", "Cy"):
        table.button(f"{name} loses 1 life").tap()
    held[0].continue_()
    expect(table.bullets("Cy")).to_have_count(3)
    assert table.lines() == ["set Di life -1", "set Di life -1", "set Cy life -1"]
    table.press(table.page.locator(".undo"))
    expect(table.bullets("Cy")).to_have_count(4)
    expect(table.button("Cy loses 1 life")).to_be_visible()


def test_the_seats_stay_on_the_page_from_tap_to_tap(referee):
    table = referee(SEVEN)
    seat = table.seat("Di").element_handle()
    table.tap("@Bob")
    assert seat.is_disabled()
    table.tap("Hit")
    assert seat.evaluate("(seat) => [seat.isConnected, seat.value]") == [True, "seat-3"]


def test_the_keypad_that_comes_back_is_the_one_that_left_but_up_to_date(referee):
    table = referee(SEVEN)
    end = table.button("End turn").element_handle()
    table.tap("@Bob")
    assert not end.evaluate("(button) => button.isConnected")
    table.tap("Hit")
    assert end.evaluate("(button) => button.isConnected")
    buttons = "(keypad) => [...keypad.children].map((one) => [one.value, one.className])"
    patched = table.page.locator("[data-keypad]").evaluate(buttons)
    table.page.reload()
    assert table.page.locator("[data-keypad]").evaluate(buttons) == patched


def test_a_reload_returns_to_the_same_question(referee):
    table = referee(SEVEN)
    table.tap("Indians!")
    table.page.reload()
    expect(table.prompt).to_contain_text("Indians!: tap all who are hit")


def test_eight_players_with_every_set_reach_the_end(referee):
    table = referee(EIGHT)
    page, tap = table.page, table.tap
    tap("More", "Knife", "@Bob", "Diamonds")
    expect(table.message).to_contain_text("BANG! does nothing to Bob")
    tap("Doc Holyday", "@Hal", "Hit", "Next: ?", "Gold Rush")
    tap("Fix", "Whose turn…", "@Hal", "End turn")
    assert tap("Gold Rush") <= 2
    expect(page.get_by_role("link", name="Gold Rush").first).to_be_visible()
    expect(page.get_by_role("img", name="Turns go counter-clockwise")).to_be_attached()
    tap("Knife", "@Hal", "Hit", "End turn")
    assert table.on_turn() == "Hal"

    # From here each turn is a volley, and every other question gets any answer on offer.
    dice, board, fired = random.Random(8), page.locator("#board"), False
    while "Winners:" not in table.prompt.inner_text():
        assert table.layout_faults() == []
        if board.locator("[value=end]").count():
            target = board.locator("[value=end]" if fired else "[value=gatling]")
            fired = not fired
        elif board.locator(".ticks").count():
            target = board.locator("[value=all], [value='all/done']")
        else:
            target = dice.choice(board.locator(".taps button:not(.refused)").all())
        table.press(target)
        expect(board.locator(".taken")).to_have_count(0)
        assert not board.locator(".alert").count()
    expect(table.prompt).to_contain_text("Winners:")
    assert sum(" reveals " in line for line in table.lines()) > 1


def test_a_ghost_shows_on_the_ring(referee):
    table = referee(EIGHT + "set Bob out as outlaw\nset event ghost-town")
    table.tap("End turn")
    expect(table.seat("Bob")).to_contain_text("Ghost")
    table.tap("End turn")
    expect(table.seat("Bob")).to_contain_text("out of the game")


def test_a_ghost_s_role_covers_none_of_its_cards(referee):
    ghost = "set Bob out as outlaw\nset event ghost-town\nAnn ends turn\n"
    cards = "set Bob has Barrel, Mustang, Scope, Winchester, Dynamite"
    table = referee(EIGHT + ghost + cards, size=(360, 560))
    for address in (f"{table.page.url}?tap=fix", f"{table.page.url}/what-if"):
        table.page.goto(address)
        assert len(table.cards("Bob")) == 5
        assert not [fault for fault in table.layout_faults() if "under its role" in fault]


def test_rules_open_without_leaving_the_game(referee):
    table = referee(SEVEN + "set Cy has Mustang")
    page, address = table.page, table.page.url
    dialog = page.locator("#rules-at-hand")
    table.tap("@Cy")
    for link, title in [("The rule", "Distance"), ("Lucky Duke", "Lucky Duke")]:
        page.locator("#board").get_by_role("link", name=link).tap()
        expect(dialog.locator("h1")).to_contain_text(title)
        dialog.get_by_role("button", name="Close").tap()
    table.tap("Back")
    table.button("Saloon").click(delay=800)
    expect(dialog.locator("h1")).to_contain_text("Saloon")
    dialog.get_by_role("searchbox").fill("jail the sheriff")
    dialog.locator("[data-search-results] a").first.tap()
    expect(dialog.locator("h1")).to_contain_text("Jail")
    page.go_back()
    expect(dialog).to_be_hidden()
    assert page.url == address
    assert table.lines() == ["set Cy has mustang"]


def test_the_screen_works_without_javascript(referee):
    page = referee(SEVEN, java_script_enabled=False).page
    page.locator("[value=seat-1]").click()
    page.get_by_role("button", name="Hit", exact=True).click()
    expect(page.locator("#board .message")).to_contain_text("Bob loses 1 life.")


def test_a_wide_screen_has_the_log_beside_the_table(referee):
    table = referee(SEVEN, size=(1100, 760))
    table.tap("@Bob", "Hit")
    expect(table.page.locator("#recent")).to_contain_text("Ann plays BANG! on Bob.")


@pytest.mark.parametrize(
    ("locale", "scheme"), [("en", "light"), ("ru", "dark"), ("zh", "dark"), ("it", "light")]
)
def test_every_kind_of_panel_fits_and_is_accessible(referee, axe, locale, scheme):
    position = "set Cy has Barrel, Mustang, Schofield, Knife, Bible\nset event abandoned-mine"
    table = referee(EIGHT + position, locale=locale, color_scheme=scheme)
    paths = ["", "seat-2", "seat-7", "weapon", "more", "cat-balou/seat-2"]
    for path in [*paths, "fix", "fix/seat-2", "fix/seat-2/other/character", "fix/event"]:
        table.page.goto(f"/{locale}/games/{table.id}?tap={path}")
        assert table.layout_faults() == [], path
        if path in ("", "seat-2", "fix/seat-2", "more"):
            axe(table.page)


def test_a_custom_card_is_named_and_enter_puts_it_down(referee, axe):
    players = "".join(f"player {name}: anyone\n" for name in ("Bob", "Cy", "Di"))
    table = referee(f"hands: uncounted\nplayer Ann: anyone, sheriff\n{players}\nAnn plays barrel")
    table.tap("Fix", "@Bob", "Custom card…")
    axe(table.page)
    assert table.layout_faults() == []
    table.page.get_by_role("textbox", name="The card’s name").fill("Lasso")
    table.page.keyboard.press("Enter")
    expect(table.button("Lasso")).to_have_attribute("aria-pressed", "true")
    assert table.lines() == ["Ann plays barrel", 'set Bob gains custom "Lasso"']
