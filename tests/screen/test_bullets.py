"""Bullets only: a way to play a whole game, and the way to catch up."""

import re

import pytest

from referee.engine.lines import TakesHit
from referee.history.edits import History
from referee.history.repairs import Replace
from referee.phrase import Voice
from referee.record.reader import Record
from referee.record.writer import Writer
from referee.screen import Links, TableScreen
from referee.screen.panels import first_panel, follow

PLAYERS = """player Ann: Kit Carlson, sheriff
player Bob: El Gringo
player Cy: Greg Digger
player Di: anyone
player Ed: Vulture Sam
"""
UNCOUNTED = "sets: base, dodge-city, high-noon\nhands: uncounted\n"
BULLETS = f"{UNCOUNTED}tracking: bullets\n"


class Table:
    def __init__(self, head=UNCOUNTED, then=""):
        record = Record(head + PLAYERS + then)
        self.history = History(record.setup)
        self.screen = TableScreen(self.history, Voice(), Links())
        for line in record.lines():
            self.history.apply(self.history.entering((line,)))

    @property
    def game(self):
        return self.history.replay.game

    def player(self, name):
        return self.game.table.players[self.game.setup.names.index(name)]

    def tap(self, *paths):
        for path in paths:
            self.history.apply(self.screen.tap(path))
        return "; ".join(map(Writer(self.game.setup), self.history.entries[-1]))

    def panel(self, path):
        return follow(self.game, path.split("/"))

    def reminders(self):
        return " ".join(map(Voice(), self.panel("fix").hints))


def test_a_whole_game_needs_no_turn():
    table = Table(BULLETS)
    assert table.tap("down-1", "down-1", "up-1", "down-1") == "set Bob life -1"
    assert table.tap("down-1/seat-0/outlaw") == "set Bob gone as outlaw by Ann"
    table.tap(*["down-0"] * 4, "down-0/sheriff")
    assert table.game.table.winner == "outlaws"
    assert first_panel(table.game).kind != "bullets"


def test_it_shows_no_turn_but_still_gives_distances():
    table = Table(BULLETS)
    assert not re.search("on-turn|seat-distance", table.screen.render())
    table.tap("seat-2/mustang")
    distances = re.findall(r"Distance (\d)", table.screen.render("distances/seat-1"))
    assert distances == ["1", "2", "2", "2"]


def test_it_stays_open_until_the_turn_is_named_or_the_game_ends():
    table = Table(then="set Ann life 1")

    def next_path(panel, key):
        button = re.search(rf'value="{panel}/{key}"[^>]*', table.screen.render(panel))[0]
        return "".join(re.findall('data-then="([^"]*)', button))

    assert next_path("fix", "down-1") == "fix"
    assert next_path("fix/seat-1", "barrel") == "fix/seat-1"
    assert next_path("fix/turn", "seat-1") == ""
    assert next_path("fix/down-0", "sheriff") == ""


def test_repairing_an_earlier_hit_still_counts():
    table = Table()
    table.tap("seat-1/dodged", "fix/down-1")
    shot = table.history.entries[0][0]
    table.history.apply(Replace(0, (shot, TakesHit(1))))
    assert table.player("Bob").life == 1


def test_a_wrong_seat_brought_back_hides_its_role():
    table = Table(then="set Bob life 1\nset Cy gone as outlaw")
    table.tap("fix/down-1/outlaw", "fix/up-1")
    assert table.player("Bob").role is None
    table.tap("fix/seat-3/other/leaves/out/outlaw")
    assert not table.player("Di").alive


def test_a_death_sets_nothing_off_and_reminds_instead():
    table = Table(then="set Cy life 1\nset Bob life 1\nset Ann has barrel\nset event high-noon")
    table.tap("fix/down-1/seat-0/deputy")
    assert table.player("Cy").life == 1
    assert len(table.player("Ann").in_play) == 1
    for words in ("Cy is Greg Digger.", "Ed is Vulture Sam.", "Ann discards every card"):
        assert words in table.reminders()


def test_a_wound_reminds_only_of_what_it_would_set_off():
    table = Table()
    table.tap("fix/down-1")
    assert table.reminders() == "Not entered, but remember: Bob is El Gringo."
    table.tap("fix/down-2")
    assert table.reminders() == ""


@pytest.mark.parametrize("correction", ["fix/turn/seat-0", "fix/seat-0/barrel"])
def test_the_turns_limits_outlast_a_correction(correction):
    table = Table()
    table.tap("seat-1/hit", "more/knife", correction)
    assert table.panel("seat-1").refusal.code == "limits"
    assert table.panel("more/use-knife/seat-1").refusal.code == "green-not-same-turn"


def test_setting_the_event_settles_the_question_of_it():
    table = Table(then="set turn Ed\nEd ends turn")
    table.tap("fix/event/blessing")
    assert first_panel(table.game).keypad


def test_a_character_named_before_its_first_draw_gets_its_own_hand():
    table = Table("sets: base, dodge-city\n", then="Ann draws")
    table.tap("fix/seat-3/other/character/paul-regret")
    assert (table.player("Di").hand, table.player("Di").life) == (3, 3)
    table.tap("fix/seat-0/other/character/anyone", "fix/seat-0/other/character/sean-mallory")
    assert table.player("Ann").hand == 7


def test_a_role_can_be_corrected_and_a_player_can_leave():
    table = Table(then="set Bob gone as outlaw")
    assert table.tap("fix/seat-1/role/deputy") == "set Bob role deputy"
    assert table.tap("fix/seat-2/other/leaves/absent") == "set Cy absent"
    assert "Away" in table.screen.render()


def test_what_a_set_counts_has_its_own_minus_and_plus():
    sets = "sets: base, dodge-city, gold-rush, armed-and-dangerous, great-train-robbery"
    table = Table(f"{sets}\nhands: uncounted\n", then="set Bob has crate")
    table.tap("fix/nuggets/up-1", "fix/nuggets/up-1", "fix/loads/seat-1/down-crate")
    table.tap("fix/train/up-table")
    shown = re.findall(r'role="img" aria-label="([^"]+: \d)"', table.screen.render())
    assert [label.lower() for label in shown] == ["gold nugget: 2", "crate: 2", "train: 2"]
