"""The table screen on a phone that has the runtime."""

import random

from playwright.sync_api import expect

from tests.support.table_screen import DOUBLE_TAP_MS, TableScreen

LOADING_MS = 180_000
FIVE = """hands: uncounted
player Ann: Willy the Kid, sheriff
player Bob: Bart Cassidy
player Cy: Lucky Duke
player Di: Suzy Lafayette
player Ed: Slab the Killer
"""

_CHOICES = """() => Array.from(
  document.querySelectorAll("#board button[name=tap]:enabled:not(.refused)"),
  (button) => [button.value, "entry" in button.dataset],
)"""
_KEPT_GAMES = """async () => {
  const root = new URL(document.querySelector("link[rel=manifest]").dataset.root, location);
  return (await import(`${root}static/js/phone/games.js`)).all();
}"""


class OfflineTable(TableScreen):
    def __init__(self, page):
        # The board shows before its scripts have come. They say who judges.
        page.wait_for_selector("#table[data-judge]", timeout=LOADING_MS)
        super().__init__(page, page.get_attribute("#table", "data-game"))
        self._last_path = None
        self.status = page.locator("#sync")

    def ready(self):
        """Waits until taps are judged in the phone."""
        self.page.wait_for_selector("#table[data-judge=phone]", timeout=LOADING_MS)
        return self

    def saved(self):
        """Waits until a reload would work with no network."""
        until(self.page, "Object.entries(localStorage).some(([k, v]) => / app$/.test(k) && v)")
        return self

    def cached(self):
        """Waits until the browser's own cache, all that plain http has, holds the app's files."""
        until(self.page, "performance.getEntries().some(({name}) => name.includes('theme.js'))")
        return self

    def sent(self):
        expect(self.status).to_have_attribute("data-games", "0")
        return self

    def version(self):
        return int(self.page.get_attribute("#board", "data-version"))

    def choices(self):
        """The paths on offer, and whether each writes an entry."""
        return dict(self.page.evaluate(_CHOICES))

    def choose(self, path):
        """Like `tap`, by a button's path, and as quickly as the screen takes it."""
        if path == self._last_path:
            self.page.wait_for_timeout(DOUBLE_TAP_MS)
        self._last_path = path
        self.page.locator(f"#board button[value='{path}']").first.dispatch_event("click")
        expect(self.page.locator("#table[data-busy]")).to_have_count(0)

    def close_panels(self):
        while self.page.get_attribute("#board", "data-path"):
            self.choose(self.button("Back").get_attribute("value"))

    def enter_anything(self, dice):
        """Taps at random until an entry is made, and gives its path."""
        while True:
            path, writes = dice.choice(sorted(self.choices().items()))
            self.choose(path)
            if writes:
                return path

    def play_to_the_end(self):
        """Each turn is a volley that hits everyone, and every other question gets some answer."""
        dice, fired = random.Random(1), False
        while "Winners:" not in self.prompt.inner_text():
            here, choices = self.page.get_attribute("#board", "data-path"), self.choices()
            onward = {path: writes for path, writes in choices.items() if len(path) > len(here)}
            if "end" in choices:
                self.choose("end" if fired else "gatling")
                fired = not fired
            elif "all" in onward or here == "all":
                self.choose("all/done" if here else "all")
            else:
                answers = [path for path, writes in onward.items() if writes] or [*onward]
                self.choose(dice.choice([path for path in answers if "beer" not in path]))

    def from_menu(self, label):
        self.page.click(".site-menu summary")
        self.page.locator(".site-menu").get_by_role("link", name=label).click()

    def strike(self, entry):
        """Repairs the game by striking an entry, and stays in the log."""
        self.from_menu("Log and repair")
        follow(self.page, entry)
        follow(self.page, "Strike")
        press(self.page, "Make the repair")
        self.page.wait_for_url("**/log*")


def kept_games(page):
    return page.evaluate(_KEPT_GAMES)


def until(page, condition):
    """`wait_for_function` needs eval, which the pages' policy forbids."""
    for _ in range(LOADING_MS // 100):
        if page.evaluate(condition):
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"Never true: {condition}")


def import_game(page, record=FIVE, root=""):
    page.goto(f"{root}/en/games/import")
    page.fill("textarea", record)
    page.click("main .primary")
    return OfflineTable(page)


def follow(page, label):
    page.locator("main").get_by_role("link", name=label).first.click()


def press(page, label):
    page.get_by_role("button", name=label).first.click()


def set_a_table_up(page):
    """From the home page to the table of a new game for four."""
    follow(page, "New game")
    page.get_by_role("radio", name="4", exact=True).tap()
    for seat, name in enumerate(("Ann", "Bob", "Cy", "Di"), 1):
        page.get_by_label(f"Name in seat {seat}").fill(name)
    press(page, "Start the game")
    follow(page, "To the table")
    return OfflineTable(page).ready()


def settle_a_dispute(page):
    """From the home page: the first player shoots at a seat that is too far."""
    follow(page, "Can I…?")
    page.locator("#dispute .tray").get_by_role("button", name="BANG!", exact=True).click()
    page.locator("#dispute button.seat[data-seat='2'][value*='bang']").click()
    expect(page.locator(".verdict-answer")).to_have_text("No")


def search_a_question(page):
    page.fill(".hero #search", "can I drink a beer when only two players are left")
    page.keyboard.press("Enter")
    found = page.locator("main .entry[href*='/rulings/beer-two-player']").first
    expect(found).to_be_visible()
