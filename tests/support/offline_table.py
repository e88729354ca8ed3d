"""The table screen on a phone that has the runtime."""

from playwright.sync_api import expect

from tests.support.table_screen import TableScreen

LOADING_MS = 180_000
FIVE = """hands: uncounted
player Ann: Willy the Kid, sheriff
player Bob: Bart Cassidy
player Cy: Lucky Duke
player Di: Suzy Lafayette
player Ed: Slab the Killer
"""

_KEPT_GAMES = """async () => {
  const root = new URL(document.querySelector("link[rel=manifest]").dataset.root, location);
  return (await import(`${root}static/js/phone/games.js`)).all();
}"""


class OfflineTable(TableScreen):
    def __init__(self, page):
        page.wait_for_selector("#board", timeout=LOADING_MS)
        super().__init__(page, page.get_attribute("#table", "data-game"))
        self.status = page.locator("#sync")

    def ready(self):
        """Waits until taps are judged in the phone."""
        self.page.wait_for_selector("#table[data-judge=phone]", timeout=LOADING_MS)
        return self

    def saved(self):
        """Waits until a reload would work with no network."""
        until(self.page, "Object.entries(localStorage).some(([k, v]) => / app$/.test(k) && v)")
        return self

    def sent(self):
        expect(self.status).to_have_attribute("data-games", "0", timeout=60_000)
        return self

    def from_menu(self, label):
        self.page.click(".site-menu summary")
        self.page.locator(".site-menu").get_by_role("link", name=label).click()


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
