"""The practice round, along every path that a reader can take."""

import re

import pytest

from referee.dispute.practice import Practice


def every_position(path=""):
    practice = Practice(path)
    yield practice
    if practice.path == path:
        for offer in practice.offers():
            yield from every_position(offer.path)


def test_every_path_can_be_finished_and_the_hand_shown_is_the_engines():
    positions = list(every_position())
    for practice in positions:
        if practice.is_over:
            assert not practice.game.table.players[2].alive
        else:
            assert len(practice.hand) == practice.game.table.players[0].hand, practice.path
            assert any(Practice(offer.path).path == offer.path for offer in practice.offers())
    assert any(practice.is_over for practice in positions)


@pytest.mark.parametrize(
    ("path", "answer"),
    [
        ("0", "no"),  # a shot before drawing
        ("100", "no"),  # a second BANG!
        ("101", "no"),  # ending the turn over the hand limit
        ("1022", "outcome"),  # the Barrel that was put down
        ("1032", "no"),  # the Barrel that was discarded
        ("102212", "idle"),  # a Beer at full life
        ("102312", "yes"),  # a Beer after a wound
        ("102210", "no"),  # out of reach
        ("1022110", "no"),  # behind a Mustang
    ],
)
def test_the_answer_follows_from_the_earlier_choices(path, answer):
    assert Practice(path).verdict.answer == answer


def test_a_refused_choice_changes_nothing():
    before, after = Practice("10"), Practice("100")
    assert (after.path, after.scene, after.hand) == (before.path, before.scene, before.hand)


@pytest.mark.parametrize("language", ["en", "ru", "zh", "it"])
def test_the_links_lead_to_the_end(client, language):
    path = "1022111"
    for taken in range(len(path)):
        html = client.get(f"/{language}/practice?chose={path[:taken]}").text
        assert path[: taken + 1] in re.findall(r'practice\?chose=(\d+)"', html)
    assert f'/{language}/rules/setup"' in client.get(f"/{language}/practice?chose={path}").text


@pytest.mark.parametrize("path", ["9", "x", "10221110", "0" * 100])
def test_a_choice_that_was_never_offered_is_not_found(client, path):
    assert client.get(f"/en/practice?chose={path}").status_code == 404
