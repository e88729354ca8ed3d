"""The panels: what they offer is legal, and they can take any game to its end."""

import random

import pytest

from referee.catalog.sets import BASE, SETS, Role
from referee.engine.game import Game
from referee.engine.seating import ruleset_for
from referee.engine.setup import Seat, Setup
from referee.phrase import Voice
from referee.record.writer import Writer
from referee.screen.panels import NoSuchTap, first_panel, follow
from tests.support.cases import play
from tests.support.random_taps import random_path

EXPANSIONS = [id for id in SETS if id != BASE]
# Each set alone and all together, with hands counted and not.
WHOLE = [(BASE,), *((BASE, id) for id in EXPANSIONS), tuple(SETS)]
GAMES = [(sets, counted) for sets in WHOLE for counted in (False, True)]


def table(a="anyone", b="anyone", *, then="", head="hands: uncounted"):
    players = f"player Ann: {a}, sheriff\nplayer Bob: {b}\nplayer Cy: anyone\nplayer Di: anyone"
    return play(f"{head}\n{players}\n{then}")


def written(game, path):
    return "; ".join(map(Writer(game.setup), follow(game, path.split())))


def words(panel):
    return " ".join(map(Voice(), [panel.prompt, *panel.hints]))


ALL_SETS = "sets: base, high-noon, dodge-city, fistful\nhands: uncounted"


@pytest.mark.parametrize(
    ("game", "path", "lines"),
    [
        (table(), "seat-1 hit", "Ann plays bang on Bob; Bob takes hit"),
        (table(), "seat-2 allow", "allow: Ann plays bang on Cy"),
        (table(), "duel seat-2 seat-0", "Ann plays duel on Cy; Cy dodges; Ann takes hit"),
        (table(), "panic seat-1", "Ann plays panic on Bob"),
        (table(then="Ann plays gatling"), "seat-3", "Bob dodges; Cy dodges; Di takes hit"),
        (table(then="Ann plays indians\nBob takes hit"), "done", "Cy dodges; Di dodges"),
        (table("jesse-jones"), "more draw from-2", "Ann draws from Cy"),
        (table("black-jack"), "more draw red", "Ann draws showing red"),
        (table("black-jack", head=""), "black", "Ann draws showing black"),
        (table("sid-ketchum"), "more use-ability", "Ann uses ability"),
        (table(b="sid-ketchum"), "fix seat-1 use-ability", "Bob uses ability"),
        (table(b="sid-ketchum", then="Bob loses 4"), "use-ability", "Bob uses ability"),
        (
            table("calamity-janet"),
            "more missed-as seat-1 dodged",
            "Ann plays missed as bang on Bob; Bob dodges",
        ),
        (
            table(b="calamity-janet", head="", then="Ann draws"),
            "seat-1 bang-as",
            "Ann plays bang on Bob; Bob plays bang as missed",
        ),
        (table(head="", then="Ann draws"), "end", "Ann discards 2; Ann ends turn"),
        (table(then="set Bob life 1"), "fix seat-1 down seat-2", "set Bob life 0 by Cy"),
        (table(then="set Bob life 0"), "who seat-0", "set Bob life 0 by Ann"),
        (table(then="Ann plays bang on Bob"), "fix seat-2 turn", "set turn Cy again"),
        (table(then="set Bob has volcanic"), "fix seat-1 cards schofield", "set Bob has schofield"),
        (
            table(head=ALL_SETS, then="Ann plays brawl\nAnn passes"),
            "rest",
            "Ann chooses hand from Cy; Ann chooses hand from Di",
        ),
        (
            table(head=ALL_SETS, then="set event hard-liquor"),
            "more hard-liquor",
            "Ann uses hard-liquor",
        ),
        (table(), "fix seat-1 move seat-3", "set seats: Ann, Di, Cy, Bob"),
        (
            table(b="apache-kid", head=ALL_SETS),
            "seat-1 diamonds",
            "Ann plays bang (diamonds) on Bob",
        ),
        (
            table("doc-holyday", "apache-kid", head=ALL_SETS),
            "more use-ability seat-1 diamonds clubs hit",
            "Ann uses ability on Bob paying diamonds, clubs; Bob takes hit",
        ),
        (
            table(head=ALL_SETS, then="set event handcuffs\nAnn chooses clubs"),
            "seat-1 hit",
            "Ann plays bang (clubs) on Bob; Bob takes hit",
        ),
        (
            table("pat-brennan", head=ALL_SETS, then="set Cy has barrel"),
            "more draw barrel-2",
            "Ann draws from Cy taking barrel",
        ),
        (
            table(head=ALL_SETS, then="set event ricochet\nset Cy has barrel"),
            "more use-ricochet seat-2 barrel",
            "Ann uses ricochet on Cy taking barrel",
        ),
    ],
)
def test_a_path_of_taps_writes_its_lines(game, path, lines):
    assert written(game, path) == lines


def test_a_seat_out_of_reach_shows_the_working_and_the_rule():
    panel = follow(table(then="set Cy has mustang"), ["seat-2"])
    assert Voice()(panel.refusal.phrase) == "Cy is too far: 2 seats + 1 Mustang = 3; Ann reaches 1."
    assert panel.refusal.page == "distance"


def test_only_range_and_limits_can_be_let_stand():
    panel = follow(table(then="set Ann has barrel"), ["barrel"])
    assert panel.refusal.page == "no-duplicate-in-play"
    assert panel.tap("allow") is None


def test_the_keypad_is_the_same_with_every_set():
    keys = [[tap.key for tap in first_panel(game).taps] for game in (table(), table(head=ALL_SETS))]
    assert keys[0] == keys[1]


def test_abilities_that_bear_on_a_shot_are_hinted():
    panel = follow(table("slab-the-killer", then="set Bob has barrel"), ["seat-1"])
    assert "(Slab the Killer): two Missed! needed." in words(panel)
    assert "Barrel" in words(panel)


def test_unseen_hands_get_reminders():
    panel = first_panel(table(head=ALL_SETS, then="set Ann life 3\nset event law-of-the-west"))
    assert "Ann may keep 3 cards." in words(panel)
    assert "show the second card" in words(panel)


def test_an_event_that_replaces_the_draw_silences_drawing_abilities():
    game = table("kit-carlson", head="sets: base, fistful", then="set event peyote")
    panel = first_panel(game)
    assert words(panel).startswith("Say how many cards Ann called right. Peyote:")
    assert "Kit Carlson" not in words(panel)
    assert panel.layout == "keypad"


def test_the_last_event_counts_its_shots_down():
    start = "set event a-fistful-of-cards\nAnn ends turn\nBob chooses 3"
    game = table(head=ALL_SETS, then=start)
    happenings = game.enter(*follow(game, ["dodged"]))
    assert [Voice()(one.phrase) for one in happenings] == ["Bob faces 2 shots."]


def test_roles_are_asked_only_until_the_rest_follow():
    game = table(then="Ann loses 5 to Bob\nAnn dies")
    assert words(first_panel(game)).startswith("Which role did Bob have?")
    game.enter(*follow(game, ["renegade"]))
    assert words(first_panel(game)).startswith("Winners: Cy, Di.")


def test_a_tap_that_is_not_on_offer():
    with pytest.raises(NoSuchTap):
        follow(table(), ["end", "end"])


def random_setup(dice, sets, *, counted):
    box = ruleset_for(sets)
    count, mix = dice.choice(list(box.role_mixes.items()))
    roles = [role for role, copies in mix.items() for _ in range(copies)]
    dice.shuffle(roles)
    seats = [
        Seat(f"P{seat}", character, role if count == 3 or role is Role.SHERIFF else None)
        for seat, (character, role) in enumerate(
            zip(dice.sample(list(box.characters), count), roles, strict=True)
        )
    ]
    return Setup(tuple(seats), sets, counted=counted)


@pytest.mark.parametrize(("sets", "counted"), GAMES, ids=str)
def test_random_taps_are_never_refused_and_end_the_game(sets, counted):
    dice = random.Random(f"{sets} {counted}")
    game = Game(random_setup(dice, sets, counted=counted))
    while game.question or first_panel(game).kind != "ending":
        assert len(game.lines) < 20_000
        for line in random_path(dice, game)[1]:
            game.enter(line)
    assert game.table.winner
