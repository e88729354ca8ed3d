"""The dispute screen's taps, and the verdicts that they lead to."""

from random import Random

import pytest

from referee.catalog.pages import page_kinds
from referee.dispute.examples import steps_of
from referee.dispute.judgement import judge, judge_dispute
from referee.dispute.link import read_link, write_link
from referee.dispute.model import PLAYER_COUNTS, Dispute, Topic
from referee.dispute.screen import follow
from referee.phrase import Voice
from tests.dispute.positions import after
from tests.support.cases import read_examples, run_case

EXAMPLES = read_examples()


def words(verdict):
    return " ".join(map(Voice(), [verdict.headline, *verdict.reasons]))


@pytest.mark.parametrize(
    ("taps", "answer", "page"),
    [
        ("seat-1/cards/barrel indians good", "no", "no-dodge-duel-or-indians"),
        ("seat-1/life-0/nobody saloon", "no", "saloon-when-dying"),
        ("seat-1/life-0/nobody beer", "yes", "beer-out-of-turn"),
        ("bang/seat-1 seat-2/tries/missed", "no", "missed-only-for-yourself"),
        ("bang/seat-1 else/beer", "no", "beer-out-of-turn"),
        ("bang/seat-0", "no", "bang-on-self"),
        ("other/treat/seat-1", "no", "beer-not-for-others"),
        ("beer", "idle", "beer-at-full-life"),
        ("bang/seat-1 missed play/bang/seat-1", "no", "limits"),
        ("bang/seat-1 missed play/bang/seat-1 allow", "yes", "bang"),
        ("table/event/the-reverend beer", "no", "the-reverend"),
        ("seat-1/leader seat-1/turn jail/seat-1", "no", "jail-not-on-sheriff"),
        ("seat-1/turn jail/seat-1", "yes", "jail-on-self"),
        ("seat-1/turn jail/seat-1 table/options/no-self-jail", "no", "jail-on-self"),
        ("seat-1/character/expansions/apache-kid bang/seat-1", "depends", "apache-immune-cards"),
        (
            "seat-1/character/expansions/apache-kid bang/seat-1 diamonds",
            "idle",
            "apache-immune-cards",
        ),
    ],
)
def test_a_question_gets_its_answer_and_its_page(taps, answer, page):
    verdict = judge_dispute(after(taps)).verdict
    assert (verdict.answer, verdict.page) == (answer, page)


def test_a_legal_shot_shows_its_working():
    verdict = judge_dispute(after("seat-0/cards/scope bang/seat-2")).verdict
    assert words(verdict) == "Yes 2 seats − 1 Scope = 1; Ann reaches 1."


def test_sets_follow_from_what_is_picked():
    assert after("seat-1/cards/mustang").setup.sets == ("base",)
    assert after("seat-1/cards/expansions/hideout").setup.sets == ("base", "dodge-city")
    assert after("table/event/lasso").setup.sets == ("base", "fistful")
    assert len(follow(Dispute.new(), ["seat-1", "character"]).panel.taps) == 17


def test_changing_one_s_mind_leaves_nothing_behind():
    assert after("seat-1/out/renegade seat-1/life-2 seat-1/life-3") == after("seat-1/life-3")


def test_a_move_takes_the_place_of_one_that_was_refused():
    assert after("bang/seat-2 play/bang/seat-1") == after("bang/seat-1")


@pytest.mark.parametrize(
    ("players", "taps", "headline", "page"),
    [
        (5, "alone", "The law wins!", "end-of-game"),
        (5, "alone seat-4", "Nobody has won yet.", "end-of-game"),
        (5, "alone seat-4 seat-0", "The Renegade wins!", "end-of-game"),
        (5, "seat-0 seat-2 seat-3", "The Outlaws win!", "outlaws-win-though-dead"),
        (8, "alone seat-6 seat-7 seat-0", "The Outlaws win!", "two-renegades-sheriff-dies"),
        (7, "seat-0 seat-3 seat-4 seat-5 seat-6", "The Outlaws win!", "end-of-game"),
        (5, "table/event/ghost-town seat-0", "The Outlaws win!", "end-of-game"),
        (5, "table/event/dead-man seat-0", "The Outlaws win!", "end-of-game"),
        (5, "table/event/ghost-town seat-2 seat-1 seat-0", "The Outlaws win!", "end-of-game"),
        (3, "seat-2", "It depends", "three-players"),
        (3, "seat-2 by-0", "The law wins!", "three-players"),
        (3, "seat-2 by-1", "Nobody has won yet.", "three-players"),
        (3, "seat-2 nobody seat-0", "The Outlaws win!", "three-players"),
        (3, "seat-0 seat-1", "It depends", "three-players"),
        (3, "seat-0 seat-1 by-1", "The Outlaws win!", "three-players"),
        (3, "seat-0 seat-1 by-2", "The Renegade wins!", "three-players"),
        (3, "table/event/ghost-town seat-0 nobody seat-1", "The Renegade wins!", "three-players"),
    ],
)
def test_who_wins(players, taps, headline, page):
    verdict = judge_dispute(after(taps, players, Topic.WINNER)).verdict
    assert (Voice()(verdict.headline), verdict.page) == (headline, page)


def test_a_win_for_three_claims_nothing_that_was_not_entered():
    verdict = judge_dispute(after("seat-2 seat-1", 3, Topic.WINNER)).verdict
    assert words(verdict) == "The law wins! Ann is the last one left."


def test_a_sheriff_who_is_out_is_no_ghost():
    verdict = judge_dispute(after("table/event/ghost-town seat-0/out/sheriff")).verdict
    assert verdict.answer == "over"


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_two_players_left_is_one_tap(players):
    verdict = judge_dispute(after("two-left seat-0/life-1 beer", players)).verdict
    assert (verdict.answer, verdict.page) == ("idle", "beer-two-players")


def test_two_left_keeps_the_player_whom_the_question_is_about():
    judgement = judge_dispute(after("seat-4/life-1 bang/seat-4 beer table/two-left"))
    assert [one.name for one in judgement.game.table.living()] == ["Ann", "Ed"]
    assert judgement.verdict.page == "beer-two-players"


@pytest.mark.parametrize("topic", Topic)
@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_any_run_of_taps_gives_a_screen_and_a_link_that_opens(players, topic):
    rng, dispute, path = Random(f"{players} {topic}"), Dispute.new(players, topic), []
    for _ in range(400):
        place = follow(dispute, path)
        if isinstance(place, Dispute):
            dispute, path = place, []
            assert read_link(write_link(dispute)) == dispute
            continue
        if place.dispute != dispute or place.panel.home:  # a − or + leaves its panel open
            dispute, path = place.dispute, list(place.path)
        assert list(place.path) == path
        assert not place.verdict or place.verdict.page in page_kinds()
        keys = [tap.key for tap in place.panel.every_tap()]
        assert len(keys) == len(set(keys))
        path = [*path, rng.choice(keys if path else [*keys, "table"])] if keys else []


@pytest.mark.parametrize("ruling", EXAMPLES)
def test_an_example_s_steps_end_as_its_record_does_and_open_as_disputes(ruling):
    steps, expected = steps_of(ruling), run_case(EXAMPLES[ruling]).kind
    last = steps[-1].verdict.answer if steps[-1].verdict else None
    assert {"no": "refused", "depends": "refused", "idle": "idle"}.get(last, "legal") == expected
    for step in steps:
        verdict = judge_dispute(read_link(write_link(step.dispute))).verdict
        assert (verdict and words(verdict)) == (step.verdict and words(step.verdict))


def test_only_the_last_lines_of_a_long_question_get_a_verdict(monkeypatch):
    judged = []
    monkeypatch.setattr(
        "referee.dispute.judgement.judge", lambda *args: judged.append(args) or judge(*args)
    )
    beer = after("beer")
    verdict = judge_dispute(beer.asking(*beer.asked * 50)).verdict
    assert (verdict.answer, len(judged)) == ("idle", 2)
