"""A tapped card gets a No only if there is no legal way to play it."""

import pytest

from referee.catalog.sets import CHARACTERS
from referee.dispute.card_taps import trying
from referee.dispute.judgement import judge_dispute
from referee.dispute.link import pack, read_link
from referee.dispute.model import Dispute
from referee.dispute.screen import follow
from referee.engine.lines import (
    ABILITY,
    CardMove,
    Flips,
    Plays,
    Removes,
    Seen,
    Sells,
    TakesHit,
    Uses,
)
from referee.engine.rules.damage import Dying
from referee.engine.rules.shots import Defence
from referee.engine.state.pieces import Character
from referee.engine.verdicts import FaceNeeded, Refusal
from tests.dispute.positions import after, open_questions, words

JANET, ELENA = "character/calamity-janet", "character/expansions/elena-fuente"


@pytest.mark.parametrize(
    ("taps", "question", "page"),
    [
        (f"seat-0/{JANET} missed/seat-1", "Ann plays Missed! as BANG! on Bob.", "calamity-janet"),
        (f"seat-0/{JANET} ability/seat-1", "Ann plays Missed! as BANG! on Bob.", "calamity-janet"),
        (
            f"seat-1/{JANET} duel/seat-1 else/missed",
            "Bob plays Missed! as BANG!",
            "calamity-duel",
        ),
        (
            f"seat-1/{JANET} indians else/missed",
            "Bob plays Missed! as BANG!",
            "calamity-indians-slab",
        ),
        (f"seat-1/{JANET} bang/seat-1 else/bang", "Bob plays BANG! as Missed!", "calamity-janet"),
        (f"seat-1/{ELENA} bang/seat-1 else/panic", "Bob plays Panic! as Missed!", "elena-fuente"),
        (f"seat-1/{ELENA} bang/seat-1 else/beer", "Bob plays Beer as Missed!", "elena-fuente"),
        ("seat-1/cards/barrel bang/seat-1 else/barrel", "Bob “draws!” for Barrel.", "barrel"),
        (
            "seat-1/character/jourdonnais bang/seat-1 else/ability",
            "Bob “draws!” for Jourdonnais.",
            "jourdonnais",
        ),
        ("seat-1/life-1 bang/seat-1 else/beer", "Bob plays Beer.", "beer-out-of-turn"),
        ("seat-1/life-1 duel/seat-1 beer", "Bob plays Beer.", "beer-out-of-turn"),
        (
            "seat-1/character/sid-ketchum seat-1/life-1 bang/seat-1 hit use-ability",
            "Bob uses the ability.",
            "sid-out-of-turn",
        ),
    ],
)
def test_a_card_is_played_in_the_way_that_is_legal(taps, question, page):
    verdict = judge_dispute(after(taps)).verdict
    assert (verdict.answer, words(verdict.question), verdict.page) == ("yes", question, page)


@pytest.mark.parametrize(
    ("taps", "page"),
    [
        (f"seat-0/{JANET} bang/seat-1 missed play/missed/seat-1", "calamity-limit"),
        (f"seat-1/{ELENA} indians else/missed", "no-dodge-duel-or-indians"),
        ("seat-1/cards/barrel indians else/barrel", "no-dodge-duel-or-indians"),
        ("seat-1/character/jourdonnais indians else/ability", "no-dodge-duel-or-indians"),
        ("seat-1/cards/barrel bang/seat-1 bad else/barrel", "barrel-once-per-shot"),
        ("seat-1/life-1 table/event/the-reverend bang/seat-1 beer", "reverend-lethal"),
    ],
)
def test_with_no_legal_way_the_refusal_is_the_telling_one(taps, page):
    verdict = judge_dispute(after(taps)).verdict
    assert (verdict.answer, verdict.page) == ("no", page)


def test_a_yes_says_how_and_play_goes_on_from_it():
    barrel = "seat-1/cards/barrel bang/seat-1 else/barrel"
    assert "♥ is a miss" in words(judge_dispute(after(barrel)).verdict.reasons)
    assert "misses Bob" in words(judge_dispute(after(f"{barrel} good")).verdict.headline)
    beer = judge_dispute(after("seat-1/life-1 bang/seat-1 beer"))
    assert "The hit comes first" in words(beer.verdict.reasons)
    assert beer.game.table.players[1].life == 1


def test_a_card_that_is_barred_but_may_pass_for_another_asks_which_is_meant():
    shot = "seat-0/character/expansions/uncle-will bang/bang/seat-1 missed"
    assert len(follow(after(shot), ["play", "bang"]).panel.taps) == 2
    assert judge_dispute(after(f"{shot} play/bang/bang/seat-1")).verdict.answer == "no"


def test_an_ability_that_is_never_played_gets_no_no():
    verdict = judge_dispute(after("seat-0/character/willy-the-kid ability")).verdict
    assert (verdict.answer, verdict.page) == ("outcome", "willy-the-kid")


@pytest.mark.parametrize(
    ("position", "asked"),
    [
        ("set Ann character calamity-janet", "Ann plays missed"),
        ("set Bob has barrel", "Ann plays bang on Bob\nBob plays barrel"),
        ("set Bob life 1", "Ann plays bang on Bob\nBob plays beer"),
    ],
)
def test_an_old_link_that_said_no_wrongly_says_yes(position, asked):
    header = "hands: uncounted\nplayer Ann: anyone, sheriff\n" + "".join(
        f"player {name}: anyone\n" for name in ("Bob", "Cy", "Di")
    )
    dispute = read_link(pack(f"{header}{position}\nset turn Ann\n#? play\n{asked}".encode()))
    assert judge_dispute(dispute).verdict.answer == "yes"


def is_taken(game, *moves):
    try:
        game.fork(moves)
    except Refusal as refusal:
        return isinstance(refusal, FaceNeeded)
    return True


def playable(game):
    """What the asked player could play, found from the engine's own list of answers."""
    question, found = game.question, set()
    seat = question.player.seat
    for move in question.answers():
        if isinstance(move, CardMove) and not isinstance(move, Sells | Removes):
            is_ability = move.thing.id in CHARACTERS
            found.add(ABILITY if is_ability else move.thing.id)
        elif isinstance(move, Flips) and isinstance(question, Defence):
            found |= {
                ABILITY if isinstance(one, Character) else one.id for one in question.untried()
            }
        elif isinstance(move, TakesHit):
            hit = game.fork([move])
            if isinstance(hit.question, Dying) and hit.question.player.seat == seat:
                found |= playable(hit)
    for move in (Uses(seat, Seen(ABILITY)), Plays(seat, Seen("beer")), Plays(seat, Seen("barrel"))):
        if is_taken(game, move):
            found.add(move.thing.id)
    return {id for id in found if id == ABILITY or id in game.table.ruleset.cards}


def answers_behind(place):
    """The verdict at the end of each run of taps."""
    if isinstance(place, Dispute):
        yield judge_dispute(place).verdict.answer
        return
    for tap in place.every_tap():
        yield from answers_behind(tap.then())


@pytest.mark.parametrize("character", CHARACTERS)
def test_every_card_that_can_be_played_gets_a_yes(character):
    tried = 0
    for dispute, game in open_questions(character):
        for id in playable(game):
            place = trying(dispute, game, game.question.player.seat, id)
            assert any(answer != "no" for answer in answers_behind(place)), (id, dispute)
            tried += 1
    assert tried
