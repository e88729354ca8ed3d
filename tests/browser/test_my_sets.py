"""A reader's own sets come first, and a gallery is filtered even with no server to do it."""

from playwright.sync_api import expect


def tick(page, name):
    page.locator("[data-my-sets] summary").click()
    page.get_by_role("checkbox", name=name).click()
    page.keyboard.press("Escape")


def owner_of(phone, name):
    page = phone()
    page.goto("/en/events/")
    tick(page, name)
    return page


def sets_in(page, selector):
    """The sets of a list's children in the order shown, each run named once."""
    sets = page.locator(f"{selector} > *").evaluate_all("all => all.map(one => one.dataset.sets)")
    return [one for place, one in enumerate(sets) if sets[place - 1 : place] != [one]]


def test_a_gallery_follows_the_choice_at_once_and_goes_back_when_it_is_undone(phone, axe):
    page = phone()
    page.goto("/en/events/")
    served = sets_in(page, ".gallery")
    tick(page, "A Fistful of Cards")
    assert sets_in(page, ".gallery")[:2] == ["fistful", "high-noon"]
    page.locator("[data-my-sets] summary").click()
    axe(page)
    page.get_by_role("checkbox", name="A Fistful of Cards").uncheck()
    assert sets_in(page, ".gallery") == served


def test_the_choice_holds_for_rulings_and_set_up_in_any_language(phone):
    page = owner_of(phone, "A Fistful of Cards")
    page.goto("/ru/rulings/")
    assert sets_in(page, ".topics")[:3] == ["base", "fistful", "high-noon"]
    page.goto("/ru/cards/dynamite")
    assert sets_in(page, ".entries")[:2] == ["base", "fistful"]
    page.goto("/it/games/new")
    assert sets_in(page, ".toggles.sets")[:2] == ["fistful", "high-noon"]


def test_set_up_takes_the_choice_and_orders_its_sets_and_characters_by_it(phone, axe):
    page = phone()
    page.goto("/en/games/new")
    page.locator("[data-my-sets] summary").click()
    page.locator("[data-my-sets]").get_by_role("checkbox", name="Gold Rush").check()
    axe(page)
    page.keyboard.press("Escape")
    assert sets_in(page, "[data-mine-first].toggles")[0] == "gold-rush"
    assert page.locator("[name=sets]:checked").count() == 0  # to own a set is not to play it
    for id in ("dodge-city", "gold-rush"):
        page.locator(f".toggle[data-sets={id}]").click()
    page.locator("[data-pick]").first.click()
    shown = page.locator("[data-picker] button[value]:visible").evaluate_all(
        "all => all.map(one => one.dataset.set ?? one.value)"
    )
    assert set(shown[:24]) == {"base", "gold-rush"}
    assert set(shown[24:-2]) == {"dodge-city"}
    assert shown[-2:] == ["anyone", "custom"]


def test_search_puts_owned_sets_first_but_never_buries_what_was_asked_for(phone):
    page = owner_of(phone, "A Fistful of Cards")
    page.get_by_role("searchbox").fill("ghost town")
    expect(page.locator(".search-results .entry").first).to_contain_text("Ghost Town")
    page.goto("/en/search?q=dynamite")
    sets = [one.split()[0] for one in sets_in(page, "main .entries")]
    others = [one not in ("base", "fistful") for one in sets]
    assert any(others)
    assert others == sorted(others)


def test_a_page_that_arrives_later_is_arranged_too(phone):
    page = owner_of(phone, "A Fistful of Cards")
    page.evaluate("""async () => {
        const reply = await fetch("/en/cards/dynamite?embed=1");
        document.querySelector("main").innerHTML = await reply.text();
    }""")
    assert sets_in(page, ".entries")[:2] == ["base", "fistful"]


def test_a_spoilt_choice_counts_as_none(phone):
    page = phone()
    page.add_init_script("localStorage.setItem('my-sets', '{')")
    page.goto("/en/events/")
    assert sets_in(page, ".gallery")[0] == "high-noon"
    tick(page, "A Fistful of Cards")
    assert sets_in(page, ".gallery")[0] == "fistful"


def test_a_gallery_served_whole_is_filtered_by_its_address(phone, site):
    page = phone()
    page.route("**/en/cards/?*", lambda route: route.continue_(url=f"{site}/en/cards/"))
    page.goto("/en/cards/?set=dodge-city")
    page.get_by_text("All kinds").first.click()
    page.get_by_role("link", name="Green", exact=True).click()
    expect(page.locator(".filters summary span")).to_have_text(["Dodge City", "Green"])
    expect(page.locator(".gallery > li:visible")).to_have_count(13)
    page.goto("/en/cards/?set=base&border=green")
    expect(page.get_by_text("This set has no such cards.")).to_be_visible()


def test_no_russian_name_breaks_within_a_word(phone):
    broken_words = """() => [...document.querySelectorAll(".card-face-name")].flatMap((name) =>
        [...name.textContent.matchAll(/\\p{L}+/gu)].filter((word) => {
            const range = new Range();
            range.setStart(name.firstChild, word.index);
            range.setEnd(name.firstChild, word.index + word[0].length);
            return range.getClientRects().length > 1;
        }).map((word) => word[0]))"""
    page = phone(locale="ru")
    for kind in ("cards", "characters", "events"):
        page.goto(f"/ru/{kind}/", wait_until="networkidle")
        assert page.evaluate(broken_words) == []
