"""The reference in a browser: accessible, narrow enough, light, printable, and quick to search."""

import re

import pytest
from playwright.sync_api import expect

from referee.catalog.languages import languages
from referee.catalog.pages import rule_chapters

KINDS_OF_PAGE = [
    "",
    "rules/",
    "rules/distance",
    "rules/draw-check",
    "rules/symbols",
    "practice?chose=100",
    "cards/?set=dodge-city",
    "cards/volcanic",
    "characters/jourdonnais",
    "events/ghost-town",
    "rulings/",
    "rulings/jail-on-self",
    "frequent-disputes",
    "about",
    "summary",
    "search?q=beer",
    "search?q=mstngqq",
]
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll(".card-face, .button")]
    .filter((one) => one.clientWidth && one.scrollWidth > one.clientWidth + 1)
    .filter((one) => !one.matches(".skip-link"))
    .map((one) => one.textContent.trim().slice(0, 40))"""


@pytest.mark.parametrize("color_scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(phone, axe, color_scheme):
    page = phone(color_scheme=color_scheme)
    for path in KINDS_OF_PAGE:
        page.goto(f"/en/{path}")
        axe(page)
    page.get_by_role("searchbox").fill("dynamite")
    expect(page.locator(".search-results")).to_be_visible()
    axe(page)
    page.locator(".site-menu summary").click()
    axe(page)


def test_russian_fits_a_narrow_phone(phone):
    page = phone(locale="ru")
    rules = [f"rules/{id}" for chapter in rule_chapters().values() for id in chapter]
    for path in {*KINDS_OF_PAGE, *rules, "cards/", "characters/", "events/"}:
        page.goto(f"/ru/{path}")
        page.evaluate("() => document.fonts.ready")
        assert page.evaluate(TOO_WIDE) == [], path


def test_search_works_by_keyboard_as_one_types(phone):
    page = phone()
    page.goto("/en/rules/turn")
    for _ in ("skip link", "home", "search"):
        page.keyboard.press("Tab")
    page.keyboard.type("sheriff in prison")
    results = page.locator(".search-results")
    expect(results.get_by_role("link").first).to_contain_text("Anyone else can")
    page.wait_for_load_state("networkidle")
    page.keyboard.press("Escape")
    expect(results).to_be_hidden()
    page.keyboard.press("ArrowDown")
    expect(results.get_by_role("link").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/en/rulings/jail-not-on-sheriff$"))


def test_search_and_the_menu_work_without_javascript(phone):
    page = phone(java_script_enabled=False)
    page.goto("/en/")
    page.get_by_role("searchbox").fill("mustang")
    page.keyboard.press("Enter")
    page.locator("main .entry").first.click()
    page.locator(".site-menu summary").click()
    page.locator(".site-menu").get_by_role("link", name="Italiano").click()
    expect(page).to_have_url(re.compile("/it/cards/mustang$"))


def test_the_theme_is_chosen_by_keyboard_and_kept(phone):
    page = phone(color_scheme="dark")
    page.goto("/en/about")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.locator(".site-menu summary").press("Enter")
    page.get_by_role("button", name="Light or dark").press("Enter")
    page.keyboard.press("Escape")
    expect(page.locator(".site-menu summary")).to_be_focused()
    page.goto("/en/rules/turn")
    expect(page.locator("html")).to_have_css("color-scheme", "light")


@pytest.mark.parametrize("language", languages())
def test_a_first_visit_to_a_rule_moves_under_100_kb_from_one_host(phone, site, language):
    page, requests = phone(), []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(f"/{language}/rules/set-a-fistful-of-cards", wait_until="networkidle")
    sizes = [request.sizes() for request in requests]
    moved = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    print(f"{language}: {moved} bytes")
    assert moved < 100_000
    assert all(request.url.startswith(site) for request in requests)
    assert page.context.cookies() == []


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_summary_prints_on_one_sheet(phone, language, paper):
    page = phone(color_scheme="dark")
    page.goto(f"/{language}/summary", wait_until="networkidle")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1


BROKEN_WORDS = r"""() => [...document.querySelectorAll(".card-face-name")].flatMap((name) =>
  [...name.firstChild.data.matchAll(/\p{L}+/gu)].filter((word) => {
    const range = new Range();
    range.setStart(name.firstChild, word.index);
    range.setEnd(name.firstChild, word.index + word[0].length);
    return range.getClientRects().length > 1 || name.scrollWidth > name.clientWidth;
  }).map((word) => word[0]))"""


@pytest.mark.parametrize("kind", ["cards", "characters", "events"])
def test_no_russian_name_breaks_mid_word_in_the_gallery(phone, kind):
    page = phone()
    page.goto(f"/ru/{kind}/")
    page.evaluate("document.fonts.ready")
    for width in (320, 345, 360, 412, 520, 1280):
        page.set_viewport_size({"width": width, "height": 640})
        assert page.evaluate(BROKEN_WORDS) == [], width
