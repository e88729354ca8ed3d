"""Every panel of seeded random games: nothing overlaps, is cut off, or moves under a finger."""

import random
from dataclasses import replace

import pytest

from referee.catalog.sets import BASE, SETS
from referee.engine.seating import ruleset_for
from referee.history.edits import Add, History, Undo
from referee.screen import Links, TableScreen
from referee.screen.panels import first_panel
from referee.translation.catalogs import voice
from tests.support.random_player import deal
from tests.support.random_taps import random_path

ENTRIES = 30  # of each game
NAMES = ("Alexandra", "Alexander", "Ольга", "王小明", "Ed", "Giuseppe", "Gus", "Hal")
PHONES = [(code, 360, height) for code in ("en", "ru", "zh", "it") for height in (560, 640)]
WIDER = [("en", 480, 640), ("it", 500, 760), ("ru", 600, 900)]
ANY_GAME = "player A: anyone, sheriff\nplayer B: anyone\nplayer C: anyone\nplayer D: anyone"

# Turns one board into the next, and gives the places of what must stay put, by the kind of layout.
SHOW = """async (html) => {
  const board = document.getElementById("board");
  (await import("/static/js/table/patch.js")).patch(board, html);
  const afresh = new DOMParser().parseFromString(html, "text/html").getElementById("board");
  if (!board.isEqualNode(afresh)) throw new Error(`${board.outerHTML} is not ${html}`);
  (await import("/static/js/table/fit.js")).fitText(board);
  const isList = board.querySelector(".tray.list") !== null, places = {};
  const layout = `${board.className} ${"referee" in board.dataset} ${isList}`;
  const steady = ".place, .undo, .fix, .tap[value=end], .tap[value=more]";
  for (const one of board.querySelectorAll(steady)) {
    const { right, y, height } = one.getBoundingClientRect();
    const what = one.value ?? one.className.replace(/ player-.*/, "");
    if (height) places[`${layout} ${what}`] ??= [right, y, height].map(Math.round);
  }
  return places;
}"""


def boards(seed, sets, code, *, counted):
    """The referee's board at each step of each entry, and now and then a watcher's."""
    dice = random.Random(seed)
    box = ruleset_for(sets)
    characters = dice.sample(list(box.characters), max(box.role_mixes))
    setup, _ = deal(dice, sets, counted=counted, characters=characters)
    seats = tuple(seat._replace(name=name) for seat, name in zip(setup.seats, NAMES, strict=False))
    history = History(replace(setup, seats=seats))
    screen = TableScreen(history, voice(code), Links())
    for number in range(ENTRIES):
        yield screen.render()
        if first_panel(history.replay.game).kind == "ending":
            return
        path, entry = random_path(dice, history.replay.game, fixes=0.15)
        yield from (screen.render("/".join(path[:end])) for end in range(1, len(path)))
        history.apply(Add(entry))
        if number % 15 == 14:
            yield screen.render_watching(f"seat-{number % len(seats)}")
            history.apply(Undo())


@pytest.mark.parametrize(("code", "width", "height"), PHONES + WIDER)
def test_the_panels_of_random_games(referee, code, width, height):
    table = referee(ANY_GAME, locale=code, size=(width, height))
    table.page.route("**/board?*", lambda route: route.fulfill(status=304))
    faults = set()
    for sets, counted in [((BASE,), height == 640), (tuple(SETS), height == 560)]:
        places = {}
        for html in boards(f"{code} {height}", sets, code, counted=counted):
            for what, place in table.page.evaluate(SHOW, html).items():
                if places.setdefault(what, place) != place:
                    faults.add(f"moved: {what}")
            faults.update(table.layout_faults())
    assert not faults, "\n".join(sorted(faults))
