"""The ruling under a verdict is about that position, and agrees with the verdict."""

from random import Random

import pytest

from referee.catalog.pages import rulings
from referee.catalog.sets import CHARACTERS, EVENTS
from referee.dispute.card_taps import trying
from referee.dispute.judgement import judge_dispute
from referee.dispute.model import Dispute
from referee.dispute.screen import follow
from referee.engine.lines import ABILITY
from tests.dispute.positions import after, open_questions, words

SLAB = "seat-0/character/slab-the-killer"
# Their short answers say only what may not be done, or only what may.
FORBIDDING = {
    "bang-on-self", "barrel-once-per-shot", "beer-in-jail", "beer-not-for-others",
    "dynamite-no-defence", "elena-hand-only", "elena-not-indians-or-duel", "green-not-same-turn",
    "jail-not-on-sheriff", "missed-only-for-yourself", "no-dodge-duel-or-indians",
    "no-duplicate-in-play", "no-two-iron-plates", "other-healing-cannot-save", "reverend-lethal",
    "saloon-when-dying", "sermon-calamity", "sermon-duel", "volcanic-replaced",
    "keg-nip-cannot-save", "equipment-untouchable", "spencer-backfire",
}  # fmt: skip
PERMITTING = {
    "any-miss-cancels-any-shot", "bang-after-duel", "bang-after-gatling", "barrel-against-any-shot",
    "barrel-vs-gatling", "calamity-duel", "calamity-indians-slab", "doc-plus-bang",
    "escape-many-targets", "jail-still-defends", "other-shots-unlimited", "remove-jail-or-dynamite",
    "reverend-saloon", "saloon-two-players", "sid-out-of-turn", "sid-two-players", "slab-gatling",
    "spencer-other-misses", "tequila-on-self", "three-player-jail", "volcanic-after-bang",
    "volcanic-with-scope",
}  # fmt: skip


@pytest.mark.parametrize(
    ("taps", "misses", "page"),
    [
        (f"{SLAB} bang/seat-1 missed", False, "slab-single-missed"),
        (f"{SLAB} bang/seat-1 missed missed", True, "slab-the-killer"),
        (f"{SLAB} seat-1/cards/barrel bang/seat-1 good missed", True, "slab-the-killer"),
    ],
)
def test_two_misses_against_slab_cite_no_ruling_on_one(taps, misses, page):
    verdict = judge_dispute(after(taps)).verdict
    assert ("The shot misses" in words(verdict.reasons), verdict.page) == (misses, page)


def test_a_hint_names_its_player_and_card():
    panel = follow(after("seat-2/cards/barrel gatling missed"), []).panel
    assert "Cy (Barrel): a “draw!” of ♥ is a miss." in map(words, panel.hints)


def unmet(ruling, table):
    """The characters or events that a ruling is about, if this table lacks them."""
    seated = {one.id for player in table.players for one in (player.character, *player.abilities)}
    characters, events = (kind.keys() & ruling.involves for kind in (CHARACTERS, EVENTS))
    subject = ruling.involves[0] if ruling.involves else None
    if ruling.clash:
        return characters - seated
    if subject in characters and not characters & seated:
        return characters
    return events if subject in events and not events & {one.id for one in table.events} else set()


def tapped_at_random(rng, place):
    while not isinstance(place, Dispute) and place.every_tap():
        place = rng.choice(place.every_tap()).then()
    return place


@pytest.mark.parametrize("character", CHARACTERS)
def test_a_cited_ruling_holds_in_the_position_and_agrees_with_the_verdict(character):
    rng, judged = Random(character), 0
    for dispute, game in open_questions(character):
        cards = rng.sample([card.id for card in game.table.ruleset.playing_cards], 3)
        for id in ("bang", "missed", "beer", ABILITY, *cards):
            asked = tapped_at_random(rng, trying(dispute, game, 0, id))
            verdict = judge_dispute(asked).verdict if isinstance(asked, Dispute) else None
            judged += bool(verdict)
            if verdict and verdict.page in rulings():
                said = words(verdict.question), verdict.answer, verdict.page
                assert not unmet(rulings()[verdict.page], game.table), said
                assert verdict.page not in {"yes": FORBIDDING, "no": PERMITTING}.get(
                    verdict.answer, ()
                ), said
    assert judged


def test_the_lists_name_real_rulings():
    assert rulings().keys() >= FORBIDDING | PERMITTING
