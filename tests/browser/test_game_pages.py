"""The pages around the table screen, on small phones."""

import struct

import pytest
from playwright.sync_api import expect

from tests.support.table_screen import TableScreen
from tests.support.visitor import HEADER, OUTLAWS_WIN

AWKWARD_NAMES = ["<b>Ann</b> &amp;", 'O\'Bob "B"', "🤠 {x} %s", "שלום עולם", "set", "# plays, on:"]
SEEN_WITHIN_MS = 2000

PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""

SEND_AND_FORGET = """async (selector) => {
  const { form } = document.querySelector(selector);
  await fetch(form.action, { method: "POST", body: new FormData(form), redirect: "manual" });
}"""


def table_of(page):
    page.wait_for_selector("#board")
    page.wait_for_load_state()
    return TableScreen(page, page.url.rpartition("/")[2])


def imported(page, record, lang="en"):
    page.goto(f"/{lang}/games/import")
    page.fill("textarea", record)
    page.click("main .primary")
    return table_of(page)


def follow(page, label):
    page.locator("main").get_by_role("link", name=label).click()
    page.wait_for_load_state()  # its fields can be reached before its scripts have run


def press(page, label):
    page.get_by_role("button", name=label).click()


def from_menu(page, label):
    page.click(".site-menu summary")
    follow(page, label)


def fits_the_width(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_table_is_set_up_by_taps(phone, axe):
    page = phone()
    page.goto("/en/")
    follow(page, "New game")
    page.get_by_label("Name in seat 1").evaluate(
        PASTE, "1. Ann\n2. Bob\n3. Cy\n4. Di\n5. Ed\n6. Flo"
    )
    roles = page.locator(".role-cards:visible li")
    expect(roles).to_have_text(["1 Sheriff", "1 Deputy", "3 Outlaw", "1 Renegade"])
    expect(page.locator("[data-seat]:visible")).to_have_count(6)

    press(page, "Character in seat 1")
    picker = page.get_by_role("dialog")
    expect(picker.get_by_role("button", name="Apache Kid")).to_be_hidden()
    picker.get_by_role("button", name="El Gringo").tap()
    expect(picker.get_by_role("heading")).to_contain_text("Bob")
    expect(picker.get_by_role("button", name="El Gringo")).to_be_disabled()
    axe(page)
    for character in ("Paul Regret", "Lucky Duke", "Anyone", "Kit Carlson", "Black Jack"):
        picker.get_by_role("button", name=character).tap()
    expect(picker).to_be_hidden()
    page.get_by_label("Seat 2 is the Sheriff").tap()
    press(page, "Start the game")

    expect(page.locator("main")).to_contain_text("Bob starts")
    expect(page.locator(".hand-size")).to_have_text(["3", "4", "4", "4", "4", "4"])
    follow(page, "To the table")
    table = table_of(page)
    assert table.on_turn() == "Bob"
    expect(table.seat("Flo")).to_contain_text("Black Jack")


def test_eight_players_bring_their_set_and_take_it_away_again(phone):
    page = phone()
    page.goto("/en/games/new")
    page.get_by_role("radio", name="8", exact=True).tap()
    expect(page.get_by_role("checkbox", name="Dodge City")).to_be_checked()
    press(page, "Character in seat 8")
    page.get_by_role("dialog").get_by_role("button", name="Apache Kid").tap()
    page.get_by_role("radio", name="7", exact=True).tap()
    expect(page.get_by_role("checkbox", name="Dodge City")).not_to_be_checked()
    expect(page.locator("[name=seats-7-character]")).to_have_value("anyone")


def test_an_error_is_brought_into_view(phone, axe):
    page = phone(expected_errors=["422"])
    page.goto("/en/games/new")
    for seat in (4, 5):
        page.get_by_label(f"Name in seat {seat}").fill("Ann")
    press(page, "Start the game")
    expect(page.get_by_label("Name in seat 5")).to_be_focused()
    expect(page.get_by_text("Two players are named Ann.")).to_be_in_viewport()
    axe(page)


def test_three_players_are_set_up_without_scripts(phone):
    page = phone(java_script_enabled=False)
    page.goto("/en/games/new")
    page.get_by_role("radio", name="3", exact=True).tap()
    page.get_by_role("checkbox", name="Dodge City").tap()
    page.get_by_label("Role in seat 1").select_option("outlaw")
    page.get_by_label("Role in seat 2").select_option("deputy")
    press(page, "Deal characters at random")
    page.get_by_label("Name in seat 1").fill("Ann, Bob, Cy")
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_contain_text("Bob starts")
    expect(page.locator("main")).not_to_contain_text("Anyone")


def test_two_phones_in_two_languages_watch_and_hand_over(phone):
    first, second = phone(), phone(locale="ru")
    table = imported(first, HEADER)
    from_menu(first, "Share or hand over")
    second.goto(first.inner_text(".address"))
    watched = table_of(second)
    expect(watched.seat("Bob")).not_to_contain_text("El Gringo")
    assert "/ru/" in second.url

    follow(first, "Back to the table")
    table.tap("@Bob", "Hit")
    expect(watched.bullets("Bob")).to_have_count(2, timeout=SEEN_WITHIN_MS)

    from_menu(first, "Share or hand over")
    follow(first, "Hand over to another phone")
    second.goto(first.inner_text(".address"))
    follow(first, "Back to the table")
    expect(first.locator("[data-referee]")).to_be_visible()
    second.click("main .primary")
    expect(second.locator("[data-referee]")).to_be_visible()
    assert "#" not in second.url

    expect(first.locator("[data-referee]")).to_have_count(0)
    second.click("[name=tap][value=end]")
    expect(first.locator(".whose-turn")).to_contain_text("Bob")


def test_a_mistake_is_repaired_three_turns_later(phone):
    page = phone()
    table = imported(page, HEADER)
    table.tap("@Bob", "Hit", "End turn", "Beer", "End turn", "Barrel", "End turn")
    assert table.on_turn() == "Di"

    from_menu(page, "Log and repair")
    follow(page, "Ann plays BANG! on Bob")
    expect(table.bullets("Bob")).to_have_count(2)
    follow(page, "Earlier entry")
    expect(table.bullets("Bob")).to_have_count(3)
    follow(page, "Later entry")
    follow(page, "Change")
    table.seat("Di").tap()
    page.get_by_role("button", name="Hit", exact=True).tap()
    expect(page.get_by_role("row", name="Di Life 4 3")).to_be_visible()
    press(page, "Make the repair")

    follow(page, "Back to the table")
    expect(table.bullets("Di")).to_have_count(3)
    assert table.on_turn() == "Di"
    press(page, "Undo Entry 1 is changed.")
    expect(table.bullets("Di")).to_have_count(4)


def test_a_repairs_question_is_answered_by_taps_while_a_watcher_reads_the_log(phone, axe):
    page, watcher = phone(), phone()
    played = "set Bob life 1\nAnn plays bang on Bob\nBob dodges\nAnn ends turn\nBob ends turn"
    log = f"/en/games/{imported(page, HEADER + played).id}/log"
    watcher.goto(log)
    page.goto(f"{log}/3/change")
    page.get_by_role("button", name="Hit", exact=True).tap()
    expect(page.get_by_role("heading", name="Back in turn 1")).to_be_visible()
    axe(page)
    press(page, "Beer")
    expect(page.get_by_text("No later entry stops fitting.")).to_be_visible()
    press(page, "Make the repair")
    expect(watcher.locator("#entry-4")).to_contain_text("Beer")
    expect(watcher.locator("#entry-6")).to_contain_text("Bob ends the turn.")


def test_an_address_is_copied_on_plain_http_and_its_page_follows_the_hand_over(phone):
    first, second = phone(), phone()
    game = f"/en/games/{imported(first, HEADER).id}"
    first.goto(f"{game}/hand-over")
    press(first, "Copy the link")
    expect(first.get_by_role("button", name="Copied")).to_be_visible()
    first.get_by_role("searchbox").press("ControlOrMeta+V")
    second.goto(first.get_by_role("searchbox").input_value())
    press(second, "Referee on this phone")
    expect(first.get_by_text("The game has been taken over.")).to_be_visible()


@pytest.mark.parametrize("lang", ["en", "ru", "zh", "it"])
def test_the_first_screen_has_search_resume_and_new_game(phone, lang):
    page = phone(size=(360, 560))
    imported(page, HEADER)
    page.goto(f"/{lang}/")
    for control in (".hero input", ".resume", ".hero [href$='/new']"):
        expect(page.locator(control)).to_be_in_viewport(ratio=1)


def test_the_poster_is_saved_as_a_picture_of_itself(phone):
    page = phone()
    page.goto(f"/en/games/{imported(page, OUTLAWS_WIN).id}/summary")
    with page.expect_download() as saved:
        follow(page, "Save the poster")
    picture = saved.value.path().read_bytes()
    box = page.locator("[data-poster]").bounding_box()
    width, height = struct.unpack(">II", picture[16:24])  # from the PNG's header
    assert (width, height) == (1080, pytest.approx(1080 * box["height"] / box["width"], abs=2))
    assert len(picture) > 50_000  # bare paper would take a few thousand


def test_a_long_name_stays_whole_on_the_poster_and_the_chart(phone):
    names = ["Александра", "Константин", "Margherita", "Di", "Ed", "Flo", "Gus"]
    roles = ["sheriff", "deputy", "deputy", "outlaw", "outlaw", "outlaw", "renegade"]
    seats = [f"player {name}: anyone, {role}" for name, role in zip(names, roles, strict=True)]
    record = "\n".join(["hands: uncounted", *seats, *(f"set {name} out" for name in names[3:])])
    page = phone()
    page.goto(f"/en/games/{imported(page, record).id}/summary")
    count_lines = """all => all.map(one => {
        const text = new Range();
        text.selectNodeContents(one);
        return text.getClientRects().length;
    })"""
    shown = page.locator(".poster-winners bdi, .chart-name bdi")
    assert shown.evaluate_all(count_lines) == [1] * 10


def tap_twice(page, selector):
    """As on a slow network: the form arrives twice, and only the second answer is seen."""
    page.evaluate(SEND_AND_FORGET, selector)
    page.click(selector)


def test_a_double_tap_starts_imports_or_deletes_one_game(phone):
    page = phone()
    page.goto("/en/games/new")
    tap_twice(page, "main .primary")
    expect(page.locator("main")).to_contain_text("Player 1 starts")
    page.go_back()
    page.get_by_label("Name in seat 1").fill("Zoe")
    press(page, "Start the game")
    expect(page.locator("main")).to_contain_text("Zoe starts")

    page.goto("/en/games/import")
    page.fill("textarea", HEADER)
    tap_twice(page, "main .primary")
    page.goto(f"/en/games/{table_of(page).id}/delete")
    tap_twice(page, "main .danger")
    expect(page.locator("main .entry")).to_contain_text(["Zoe", "Player 1"])
    expect(page.locator("main .entry")).to_have_count(2)


def test_awkward_names_stay_text_and_survive_export_and_import(phone):
    page = phone()
    page.goto("/en/games/new")
    page.get_by_role("radio", name="6", exact=True).tap()
    for seat, name in enumerate(AWKWARD_NAMES, 1):
        page.get_by_label(f"Name in seat {seat}").fill(name)
    press(page, "Start the game")
    expect(page.locator(".roster bdi")).to_have_text(AWKWARD_NAMES)
    follow(page, "To the table")
    table = table_of(page)
    table.tap(*["End turn"] * len(AWKWARD_NAMES))
    lines = table.lines()

    from_menu(page, "Summary and export")
    expect(page.locator(".chart-name")).to_have_text(AWKWARD_NAMES)
    with page.expect_download() as export:
        follow(page, "Export")
    assert export.value.suggested_filename.endswith(".bang")

    other = phone()
    other.goto("/en/games/import")
    other.set_input_files("[type=file]", export.value.path())
    press(other, "Import")
    assert table_of(other).lines() == lines
    expect(other.locator(".seat bdi")).to_have_text(AWKWARD_NAMES)
    game = other.url
    pages = {f"{game}/log": 5, f"{game}/log/1/strike": 2, f"{game}/delete": 5, "/en/": 5}
    for url, names_shown in pages.items():
        other.goto(url)
        for name in AWKWARD_NAMES[:names_shown]:
            expect(other.locator("main")).to_contain_text(name)
        assert fits_the_width(other)


@pytest.mark.parametrize(("lang", "scheme"), [("en", "light"), ("ru", "dark")])
def test_every_page_is_accessible_and_fits(phone, axe, lang, scheme):
    page = phone(color_scheme=scheme, expected_errors=["422"])
    record = "sets: high-noon\nvariant: simplified\n" + OUTLAWS_WIN.replace("Cy", "W" * 40)
    game = f"/{lang}/games/{imported(page, record, lang).id}"

    def check(url=None):
        if url:
            page.goto(url)
        assert fits_the_width(page), page.url
        axe(page)

    for path in ("", "games/", "games/new", "games/import"):
        check(f"/{lang}/{path}")
    page.fill("textarea", f"{HEADER}Ann plays bang on Cy")
    page.click("main .primary")
    check()
    for path in ("deal", "setup", "share", "hand-over", "take-over", "summary", "delete"):
        check(f"{game}/{path}")
    for path in ("4", "4/insert", "4/change", "4/lines", "4/strike"):
        check(f"{game}/log/{path}")
    page.click("[name=confirm]")
    page.wait_for_url("**/log")
    check()
