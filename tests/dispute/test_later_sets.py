"""The five later expansions in a dispute."""

import pytest

from referee.catalog.sets import SETS
from referee.dispute.judgement import judge_dispute
from referee.dispute.link import read_link, write_link
from referee.dispute.model import Dispute, Topic
from referee.dispute.screen import follow
from tests.dispute.positions import after, words

VALLEY, GOLD = "table/sets/valley-of-shadows", "table/sets/gold-rush"
ARMED, SHOW = "table/sets/armed-and-dangerous", "table/event/set-wild-west-show"
NUGGET = "seat-0/nuggets/up-0 "


@pytest.mark.parametrize(
    ("taps", "answer", "page"),
    [
        (f"{VALLEY} panic/seat-1 chance-escape", "yes", "escape"),
        (f"{VALLEY} gatling else/other/escape", "yes", "escape-many-targets"),
        (f"{VALLEY} bang/seat-1 else/other/escape", "no", "escape"),
        (f"{VALLEY} bang/seat-1 hit chance-saved/seat-2/deck", "yes", "saved"),
        (f"{VALLEY} bang/seat-1 seat-2/tries/other/saved/deck", "yes", "saved"),
        ("other/expansions/set-valley-of-shadows/aim/seat-1", "yes", "aim"),
        (f"{VALLEY} bang/seat-1 add/with-aim", "yes", "aim"),
        ("other/expansions/set-gold-rush/boots", "no", "set-gold-rush"),
        (f"other/expansions/set-gold-rush/boots {NUGGET * 3}", "yes", "boots"),
        (f"{GOLD} two-left other/sells-beer", "yes", "beer-for-gold-two-players"),
        (f"{ARMED} seat-0/cards/bandolier bang/seat-1 missed play/bang/seat-1", "yes", "bandolier"),
        (f"{SHOW}/showdown beer/plays-beer-as-bang/seat-1", "yes", "showdown"),
        (
            "seat-1/character/expansions/teren-kill seat-1/life-1 bang/seat-1 else/ability",
            "yes",
            "teren-kill",
        ),
    ],
)
def test_a_question_gets_its_answer_and_its_page(taps, answer, page):
    dispute = after(taps)
    verdict = judge_dispute(read_link(write_link(dispute))).verdict
    assert (verdict.answer, verdict.page) == (answer, page)


def test_two_piles_of_events_are_in_force_at_once():
    dispute = after(f"table/event/curse {SHOW}/gag table/event/lasso")
    assert {event.id for event in dispute.position().table.events} == {"lasso", "gag"}
    assert after("table/event/none", start=dispute).position().table.events == []


def test_the_sheriff_s_fall_does_not_end_the_wild_west_show():
    verdict = judge_dispute(after(f"{SHOW}/wild-west-show seat-0", topic=Topic.WINNER)).verdict
    assert words(verdict.reasons) == "The game goes on until one player is left."


def test_a_counter_s_panel_stays_open_and_the_link_keeps_one_line(client):
    dispute = after(f"{GOLD} {NUGGET * 3}")
    assert dispute.position().table.players[0].tokens["nuggets"] == 3
    assert len(dispute.given) == 2
    reply = client.get(f"/en/dispute?d={write_link(dispute)}&tap=table/nuggets/down-0")
    assert reply.location.endswith("&tap=table/nuggets")


def test_a_set_stays_in_play_while_its_things_are_named():
    assert after(f"{GOLD} {GOLD}") == Dispute.new()
    assert "gold-rush" in after(f"{GOLD} {NUGGET} {GOLD}").setup.sets


@pytest.mark.parametrize("sets", [("base",), tuple(SETS)], ids=["base", "all"])
@pytest.mark.parametrize("path", ["other", "weapon", "seat-1/cards", "seat-1/character"])
def test_no_list_is_flooded(sets, path):
    panel = follow(Dispute.new().with_sets(sets), path.split("/")).panel
    assert len(panel.taps) <= 17
