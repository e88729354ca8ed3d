"""The table on every screen: a watcher's, a tablet's, and under hurried fingers."""

from playwright.sync_api import expect

from tests.support.table_screen import TableScreen

FIVE = """sets: base, high-noon
hands: uncounted
player "Alexandra Ivanova": Willy the Kid, sheriff
player Bob: El Gringo
player Cy: Paul Regret
player "Alexander Ivanov": Suzy Lafayette
player Ed: Slab the Killer
"""


def watcher(phone, table, locale="en", **options):
    page = phone(locale=locale, **options)
    page.goto(f"/{locale}/games/{table.id}")
    return TableScreen(page, table.id)


def choose_in_menu(page, selector):
    page.locator(".site-menu summary").tap()
    page.locator(".site-menu").locator(selector).tap()


def test_a_watcher_has_their_own_seat_in_any_language(referee, phone, axe):
    table = referee(FIVE + "".join(f"set Ed life {life}\n" for life in (1, 2, 3, 1, 2, 3)))
    watched = watcher(phone, table)
    page = watched.page
    watched.tap("@Bob")
    expect(page.locator(".at-bottom .seat")).to_contain_text("Bob")
    expect(page.locator(".ability")).to_contain_text("El Gringo")
    expect(page.locator(".last-plays li")).to_have_count(5)
    expect(page.locator(".cue")).to_have_count(0)
    assert watched.layout_faults() == []  # the long name on turn has a distance beside it
    table.tap("End turn")
    expect(page.locator(".cue")).to_contain_text("Your turn!")
    expect(page.locator(".last-plays li").first).to_contain_text("ends the turn")
    axe(page)

    watched.tap("@Cy")  # a look at another seat
    expect(page.locator(".ability")).to_contain_text("farther away")
    choose_in_menu(page, "a[hreflang=ru]")
    expect(page.locator(".cue")).to_contain_text("Ваш ход!")
    expect(page.locator(".at-bottom .seat")).to_contain_text("Bob")
    watched.tap("Другое место")
    page.reload()
    expect(page.locator(".at-bottom .seat")).to_contain_text("Alexandra")


def test_printed_names_stand_beside_translated_ones(referee):
    page = referee(FIVE, locale="ru").page
    added = "label => getComputedStyle(label, '::after').content"
    assert page.locator("[value=barrel] span").evaluate(added) == "none"
    choose_in_menu(page, "[data-printed=it]")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-printed", "it")
    assert page.locator("[value=barrel] span").evaluate(added) == '"Barile"'


def test_on_a_tablet_each_seat_faces_its_player(referee, phone):
    page = watcher(phone, referee(FIVE), size=(1024, 768)).page
    choose_in_menu(page, "[data-tablet]")
    turned = "all => all.map(one => getComputedStyle(one).rotate)"
    angles = page.locator(".facing").evaluate_all(turned)
    assert angles == ["none", "90deg", "180deg", "180deg", "-90deg"]
    assert page.locator(".at-bottom .bullets i").first.bounding_box()["height"] > 44


def test_names_that_begin_alike_show_where_they_differ(referee):
    page = referee(FIVE).page
    telling = page.locator(".seat .in-parts > :nth-child(2)")
    expect(telling).to_have_text(["ra", "er"])
    inside = "one => one.offsetLeft + one.offsetWidth <= one.closest('.seat').clientWidth"
    assert all(part.evaluate(inside) for part in telling.all())


def test_the_event_says_what_it_does(referee):
    page = referee(FIVE + "set event blessing").page
    expect(page.locator(".event-lines")).to_have_text("Blessing Every card counts as a Heart.")


def test_each_hurried_tap_is_taken_or_visibly_ignored(referee):
    table = referee(FIVE)
    page = table.page
    page.evaluate("""() => {
      window.ignored = 0;
      const announcer = document.getElementById("announcer");
      const count = () => (ignored += announcer.textContent.includes("not taken"));
      new MutationObserver(count).observe(announcer, { childList: true });
    }""")
    box = table.button("End turn").bounding_box()
    for pause in (300, 300, 30, 0):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        page.wait_for_timeout(pause)
    expect(page.locator(".taken")).to_have_count(0)
    turns = "() => document.getElementById('board').dataset.turnNumber - 1"
    assert page.evaluate(turns) >= 1
    assert page.evaluate(turns) + page.evaluate("ignored") == 4


def test_ten_bullets_keep_clear_of_the_emblem(referee):
    others = "".join(f"player {name}: anyone\n" for name in ("Bob", "Cy", "Di", "Ed", "Flo", "Gus"))
    table = referee(
        f"sets: wild-west-show\nhands: uncounted\nplayer Ann: Big Spencer, sheriff\n{others}"
    )
    table.tap("Fix")
    expect(table.page.locator(".with-steppers .player-0 .bullets i")).to_have_count(10)
    assert table.layout_faults() == []
