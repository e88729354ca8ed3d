"""Nothing is lost or doubled, whatever happens between two taps."""

import random

from playwright.sync_api import expect

from tests.support.offline_table import (
    FIVE,
    OfflineTable,
    follow,
    import_game,
    kept_games,
    press,
    until,
)
from tests.support.visitor import Visitor

HANGING_STORE = """(stores) => {
  const transaction = IDBDatabase.prototype.transaction;
  const silent = { objectStore: () => ({ get: () => ({}), put: () => {} }) };
  IDBDatabase.prototype.transaction = function (store, mode) {
    const hangs = mode === "readwrite" && stores.includes(store);
    window.hangs ||= hangs;
    return hangs ? silent : transaction.call(this, store, mode);
  };
}"""
ENGINE_HELD_BACK = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  Worker.prototype.postMessage = post;
  window.startEngine = () => this.postMessage(message);
};
"""
SCREEN_IS_CURRENT = """async () => {
  const games = await import("/static/js/phone/games.js");
  const [game] = await games.all();
  return (await games.screenOf(game.id))?.version === games.versionOf(game);
}"""
FULL_STORE = """() => {
  window.put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""


def tap_at_the_server(page, server, table, **fields):
    """As another tab without scripts would, over a network that works."""
    url = f"{server.url}/en/games/{table.id}"
    cookies = "; ".join(f"{one['name']}={one['value']}" for one in page.context.cookies())
    version = server.request(f"/api/v1/games/{table.id}").json["version"]
    token = page.input_value("#table [name=csrf_token]")
    form = {"csrf_token": token, "version": version, **fields}
    assert page.request.post(f"{url}/tap", form=form, headers={"Cookie": cookies}).ok


def in_a_new_tab(killed, script=None, address=None):
    """Ends a tab, and opens another, by default at the same address."""
    page, address = killed.context.new_page(), address or killed.url
    killed.close()
    if script:
        page.add_init_script(script)
    page.goto(address)
    return page


def test_random_cuts_lost_replies_and_reloads(device, network, app):
    dice, taps = random.Random(12), []
    page = device(f"http://localhost:{network.port}")
    table = import_game(page)
    network.state = "deaf"  # the first tap reaches the server, and the phone takes it too
    table.page.locator("#board [value=barrel]").dispatch_event("click")
    page.wait_for_timeout(500)
    network.state = "up"
    expect(page.locator("#table[data-busy]")).to_have_count(0)
    taps.append({"tap": "barrel"})
    table.ready().saved()

    for step in range(1, 37):
        network.state = dice.choice(["up", "up", "deaf", "deaf", "cut", "hanging", "502"])
        if dice.random() < 0.2 and page.locator("#board [value=undo]:enabled").count():
            table.choose("undo")
            taps.append({"step": "undo"})
        else:
            taps.append({"tap": table.enter_anything(dice)})
        if step % 9 == 0:
            if step % 18:
                page.reload()
            else:
                page = in_a_new_tab(page)
            table = OfflineTable(page).ready()
            expect(page.locator("#board")).to_have_attribute("data-version", str(1 + len(taps)))
    network.state = "up"
    table.sent()

    # The same taps on a server that nothing went wrong with.
    visitor = Visitor(app)
    game = visitor.start(FIVE)
    for version, fields in enumerate(taps, 1):
        assert visitor.post(f"{game}/tap", {**fields, "version": version}).status_code == 303
    on_server = page.evaluate(f"fetch('/en/games/{table.id}/export').then(reply => reply.text())")
    assert on_server == visitor.record(game)
    network.state = "cut"
    table.from_menu("Summary and export")
    page.wait_for_url("**/summary")
    with page.expect_download() as download:
        follow(page, "Export")
    assert download.value.path().read_text(encoding="utf-8") == on_server
    assert [(game["confirmed"], len(game["rows"])) for game in kept_games(page)] == [
        (2 + len(taps), 2 + len(taps))
    ]


def reopened(page, on_turn, hanging=()):
    """Ends the tab. The next must show a board before its engine starts."""
    page = in_a_new_tab(page, ENGINE_HELD_BACK)
    expect(page.locator(".whose-turn bdi")).to_have_text(on_turn)
    until(page, "Boolean(window.startEngine)")
    page.evaluate(HANGING_STORE, list(hanging))
    page.evaluate("startEngine()")
    return page


def test_a_tab_that_ends_at_each_step_of_storing_a_tap(device, network):
    page = device(f"http://localhost:{network.port}")
    table = import_game(page).ready().saved()
    until(page, "Object.keys(localStorage).some((key) => key.endsWith('last table'))")
    network.state = "cut"
    page.evaluate(HANGING_STORE, ["screens", "games"])
    table.press(table.button("End turn"))
    expect(page.locator(".whose-turn bdi")).to_have_text("Bob")

    page = reopened(page, "Ann", hanging=["games"])
    expect(page.locator(".whose-turn bdi")).to_have_text("Bob")
    until(page, "window.hangs")

    page = reopened(page, "Bob")
    table = OfflineTable(page).ready()
    expect(table.status).to_have_attribute("data-unsent", "1")
    until(page, "!Object.keys(localStorage).some((key) => key.startsWith('referee-queue'))")
    table.tap("End turn")

    table = OfflineTable(reopened(page, "Cy")).ready()
    network.state = "up"
    assert table.sent().lines() == ["Ann ends turn", "Bob ends turn"]


def test_a_tab_that_ends_in_the_log_after_a_repair(device, network):
    page = device(f"http://localhost:{network.port}")
    table = import_game(page).ready().saved()
    address = page.url
    network.state = "cut"
    table.tap("@Bob", "Hit", "End turn")
    table.strike("BANG! on Bob")
    until(page, SCREEN_IS_CURRENT)

    page = in_a_new_tab(page, ENGINE_HELD_BACK, address)
    table = OfflineTable(page)
    expect(table.bullets("Bob")).to_have_count(4)
    table.press(table.button("End turn"))
    until(page, "Boolean(window.startEngine)")
    page.evaluate("startEngine()")
    expect(page.locator(".whose-turn bdi")).to_have_text("Cy")
    network.state = "up"
    assert table.sent().lines() == ["Ann ends turn", "Bob ends turn"]


def test_two_tabs_and_a_full_store(device, network):
    page = device(f"http://table.test:{network.port}")
    table = import_game(page).ready()
    other_page = page.context.new_page()
    other_page.goto(page.url)
    other = OfflineTable(other_page).ready()
    network.state = "cut"
    table.tap("End turn")
    expect(other_page.locator(".whose-turn bdi")).to_have_text("Bob")
    # Both tap on the same board. One is told that it had changed.
    for one in (page, other_page):
        one.evaluate("""(at) => {
            const end = document.querySelector("#board [value=end]");
            setTimeout(() => end.click(), at - Date.now());
        }""", page.evaluate("Math.ceil((Date.now() + 1500) / 4000) * 4000"))  # fmt: skip
    for one in (page, other_page):
        expect(one.locator(".whose-turn bdi")).to_have_text("Cy")
    other.page.close()

    page.evaluate(FULL_STORE)
    table.tap("@Di", "Hit")
    expect(table.status).to_contain_text("storage is full", use_inner_text=True)
    table.tap("End turn")
    network.state = "up"
    table.sent()
    expect(table.status).not_to_contain_text("storage is full", use_inner_text=True)
    assert table.lines() == [
        "Ann ends turn",
        "Bob ends turn",
        "Cy plays bang on Di",
        "Di takes hit",
        "Cy ends turn",
    ]


def test_where_the_two_sides_differ_both_are_kept(device, network, server, phone, axe):
    page = device(f"http://127.0.0.1:{network.port}")
    table = import_game(page).ready()
    table.tap("Barrel")
    table.sent()
    network.state = "cut"
    table.tap("@Bob", "Hit")
    tap_at_the_server(page, server, table, tap="end")
    network.state = "up"
    dialog = page.locator("#diverged")
    expect(dialog.locator("[data-list=ours] li")).to_contain_text(["Bob"])
    expect(dialog.locator("[data-list=theirs] li")).to_have_text(["Ann ends the turn."])
    axe(page)
    press(page, "Decide later")
    table.tap("Mustang")
    table.status.get_by_role("link", name="Entries not taken").click()
    press(page, "Go on with this phone's")
    page.wait_for_url(lambda url: table.id not in url)
    copy = OfflineTable(page).ready().sent()
    assert table.lines() == ["Ann plays barrel", "Ann ends turn"]
    assert copy.lines()[1:] == ["Ann plays bang on Bob", "Bob takes hit", "Ann plays mustang"]

    # The game is handed over while this phone still has an entry.
    code = page.context.new_page()
    code.goto(f"/en/games/{copy.id}/hand-over")
    key = code.inner_text(".address").partition("#")[2]
    code.close()
    network.state = "cut"
    copy.tap("End turn")
    successor = phone()
    successor.goto(f"{server.url}/en/games/{copy.id}/take-over#{key}")
    successor.click("main .primary")
    successor.wait_for_selector("#board[data-referee]")
    successor.close()
    network.state = "up"
    expect(dialog).to_contain_text("Another phone is the referee now.")
    expect(dialog.locator("[data-list=ours] li")).to_have_text(["Ann ends the turn."])
    press(page, "Go on with the server's")
    page.wait_for_selector("#board:not([data-referee])")
    (kept,) = kept_games(page)
    assert server.request(f"/api/v1/games/{kept['id']}/record").text.endswith("Ann ends turn\n")
    assert copy.lines()[-1] == "Ann plays mustang"
