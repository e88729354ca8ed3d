"""The table screen by itself, as the phone runs it."""

import subprocess
import sys
from dataclasses import replace

import pytest

from referee.history.edits import History, Replace, Undo
from referee.phrase import Voice
from referee.record.reader import Record
from referee.screen import Links, TableScreen
from referee.screen.board import LONGEST_PATH
from referee.screen.panels import NoSuchTap

RECORD = """hands: uncounted
player Ann: anyone, sheriff
player Bob: anyone
player Cy: anyone
player Di: anyone
"""

WHOLE_TAP = f"""
import sys
before = set(sys.modules)
from referee.history.edits import History
from referee.phrase import Voice
from referee.record.reader import Record
from referee.screen import Links, TableScreen

history = History(Record({RECORD!r}).setup)
screen = TableScreen(history, Voice(), Links())
history.apply(screen.tap("seat-1/hit"))
assert "Life: 3 of 4" in screen.render()
assert "Life: 3 of 4" in screen.render_watching("seat-1")
assert "Bob" in screen.render_recent()
print(*set(sys.modules) - before)
"""


def test_it_needs_jinja_and_nothing_else():
    run = subprocess.run([sys.executable, "-c", WHOLE_TAP], capture_output=True, text=True)
    assert run.stderr == ""
    loaded = run.stdout.split()
    packages = {name.split(".")[0] for name in loaded} - sys.stdlib_module_names
    assert {name for name in packages if name[0] != "_"} == {"referee", "jinja2", "markupsafe"}
    barred = {"web", "store", "reference.search", "translation"}
    assert not {f"referee.{name}" for name in barred} & set(loaded)


def test_a_tap_is_a_change_a_panel_or_an_error():
    history = History(Record(RECORD).setup)
    screen = TableScreen(history, Voice(), Links())
    assert screen.tap("seat-1") is None
    assert len(screen.tap("seat-1/hit").lines) == 2
    assert history.entries == []
    with pytest.raises(NoSuchTap):
        screen.tap("seat-9")


def test_ticking_a_seat_without_end_leads_back_to_the_first_panel():
    history = History(Record(RECORD).setup)
    screen = TableScreen(history, Voice(), Links())
    history.apply(screen.tap("gatling"))
    longest = "/".join(["hit-1"] * LONGEST_PATH)
    assert f'data-path="{longest}"' in screen.render(longest)
    assert screen.render(f"{longest}/hit-1") == screen.render()


def test_its_links_lead_to_the_games_own_pages(app, client):
    history = History(Record(RECORD).setup)
    history.setup = replace(history.setup, bullets_only=True)
    html = TableScreen(history, Voice(), Links("/en/games/x")).render("fix")
    routes = app.url_map.bind("localhost")
    for page, endpoint in [("log", "log.page"), ("setup", "setup.edit")]:
        assert f'href="/en/games/x/{page}"' in html
        assert routes.match(f"/en/games/x/{page}")[0] == endpoint


def test_a_look_at_a_seat_gives_its_ability_in_words():
    history = History(Record(RECORD.replace("Ann: anyone", "Ann: Paul Regret")).setup)
    screen = TableScreen(history, Voice(), Links())
    assert "farther away" in screen.render("seat-0")
    assert "farther away" not in screen.render()


def test_the_panel_follows_the_game_through_an_entry_an_undo_and_a_repair():
    history = History(Record(RECORD).setup)
    screen = TableScreen(history, Voice(), Links())
    assert "Ann may keep" in screen.render()
    history.apply(screen.tap("end"))
    assert "Bob may keep" in screen.render()
    history.apply(Undo())
    assert "Ann may keep" in screen.render()
    history.apply(screen.tap("end"))
    assert "Bob may keep" in screen.render()
    history.apply(Replace(0, ()))
    assert "Ann may keep" in screen.render()
