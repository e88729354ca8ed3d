"""The table screen, as a thumb and an eye meet it."""

import math
from pathlib import Path

from playwright.sync_api import expect

PATIENCE_MS = 15_000  # enough for a slow machine, as no test is about speed
DOUBLE_TAP_MS = 400

_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")


class TableScreen:
    def __init__(self, page, game_id):
        self.page = page
        self.id = game_id
        self.message = page.locator("#board .message")
        self.prompt = page.locator("#prompt")
        self._last_spot = (-math.inf, 0)

    def seat(self, name):
        return self.page.locator(".seat").filter(has=self.page.locator(f"bdi:text-is('{name}')"))

    def button(self, label):
        return self.page.locator(".table-side").get_by_role("button", name=label, exact=True)

    def press(self, target):
        box = target.bounding_box()
        spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if math.dist(spot, self._last_spot) < 30:
            self.page.wait_for_timeout(DOUBLE_TAP_MS)  # or the screen takes it for a bounce
        self._last_spot = spot
        target.tap()

    def tap(self, *labels):
        """Tap buttons by their labels, and seats as `@Name`. Returns how many taps it took."""
        for label in labels:
            self.press(self.seat(label[1:]) if label.startswith("@") else self.button(label))
            expect(self.page.locator("#table[data-busy]")).to_have_count(0)
        return len(labels)

    def bullets(self, name):
        return self.seat(name).locator(".bullets i:not(.spent)")

    def cards(self, name):
        cards = self.seat(name).locator(".seat-cards [role=img]").all()
        return [card.get_attribute("aria-label") for card in cards]

    def on_turn(self):
        return self.page.locator(".whose-turn bdi").inner_text()

    def layout_faults(self):
        return self.page.evaluate(_FAULTS)

    def lines(self):
        """The record's event lines, as the server has them."""
        text = self.page.evaluate(f"fetch('/api/v1/games/{self.id}/record').then(r => r.text())")
        return text.partition("\n\n")[2].splitlines()
