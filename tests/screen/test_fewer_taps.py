"""Volleys, what is ready to use, the list of cards, and a refusal's likely causes."""

import re

import pytest

from referee.explain.last_entry import last_entry_summary
from referee.history.edits import History
from referee.phrase import Voice
from referee.screen import Links, TableScreen
from referee.screen.panels import first_panel, follow
from referee.translation.catalogs import voice
from tests.screen.test_taps import ALL_SETS, table, written

GATLING = "Ann plays gatling"


@pytest.mark.parametrize(
    ("then", "path", "lines"),
    [
        (GATLING, "hit-3 hit-1 done", "Bob takes hit; Cy dodges; Di takes hit"),
        (GATLING, "all hit-2 done", "Bob takes hit; Cy dodges; Di takes hit"),
        (GATLING, "hit-2 hit-2 done", "Bob dodges; Cy dodges; Di dodges"),
        (
            f"set Di has sombrero\n{GATLING}",
            "sombrero-3 hit-1 done",
            "Bob takes hit; Cy dodges; Di uses sombrero",
        ),
        (
            f"set Bob life 1\n{GATLING}",
            "hit-3 hit-1 done outlaw",
            "Bob takes hit; Bob dies as outlaw; Cy dodges; Di takes hit",
        ),
        (
            "set Bob life 1\nset Cy life 1\nAnn plays indians",
            "hit-2 hit-1 done beer renegade",
            "Bob takes hit; Bob plays beer; Cy takes hit; Cy dies as renegade; Di dodges",
        ),
        (f"set Di life 1\n{GATLING}", "hit-3 done", "Bob dodges; Cy dodges; Di takes hit"),
    ],
)
def test_a_volley_is_ticked_in_any_order(then, path, lines):
    assert written(table(head=ALL_SETS, then=then), path) == lines


def test_what_can_be_used_now_is_on_the_first_panel():
    position = "set Ann has knife, bible\nset event sniper\nAnn plays pepperbox"
    panel = first_panel(table("doc-holyday", head=ALL_SETS, then=position))
    assert [Voice()(tap.label) for tap in panel.beside] == ["Doc Holyday", "Sniper", "Knife"]
    assert first_panel(table()).beside == []


def test_every_card_is_two_taps_from_its_target():
    game = table(head=ALL_SETS)
    first = first_panel(game)
    keys = {tap.key for tap in (*first.taps, *first.tap("more").then().taps)}
    keys |= {tap.key for tap in first.tap("weapon").then().taps}
    playable = {act.source.id for act in game.question.successor().openings()}
    assert playable - keys == {"bang"}


@pytest.mark.parametrize("code", ["en", "it", "ru"])
def test_the_list_of_cards_is_alphabetical_whoever_is_on_turn(code):
    def listed(game):
        history = History(game.setup)
        history.entries = [(line,) for line in game.lines]
        html = TableScreen(history, voice(code), Links()).render("more")
        return re.findall(r'value="more/(?!use-)[^"]+".*?<span[^>]*>([^<]+)', html)

    plain = listed(table(head=ALL_SETS))
    assert len(plain) > 20
    assert plain == sorted(plain, key=str.casefold)
    assert listed(table("doc-holyday", head=ALL_SETS, then="set Ann has knife")) == plain


def labels(game, path):
    return [Voice()(tap.label) for tap in follow(game, path.split()).taps]


def test_a_second_bang_is_most_likely_the_next_players():
    game = table(then="Ann plays bang on Bob\nBob dodges")
    assert labels(game, "seat-3") == ["It's Bob's turn now", "Ann has Volcanic", "Let it stand"]
    assert written(game, "seat-3 next-turn") == "Ann ends turn"


def test_a_seat_out_of_reach_is_most_likely_a_card_not_entered():
    game = table(then="set Bob has mustang")
    assert labels(game, "seat-1")[:2] == ["Bob has no Mustang", "Ann has Schofield"]
    assert written(game, "seat-1 has-schofield-0 hit") == (
        "set Ann gains schofield; Ann plays bang on Bob; Bob takes hit"
    )


def test_a_reminder_comes_before_the_draw():
    panel = first_panel(table(head=ALL_SETS, then="set event train-arrival"))
    assert "one more card" in " ".join(map(Voice(), panel.hints))


def with_set(id):
    return f"sets: base, {id}\nhands: uncounted"


TRAIN = with_set("great-train-robbery")
TUMBLEWEED = f"set Ann has tumbleweed\nset Bob has barrel\n{GATLING}"


@pytest.mark.parametrize(
    ("game", "path", "lines"),
    [
        (
            table(head=with_set("gold-rush"), then="set Ann nuggets 3"),
            "buy buys-boots",
            "Ann buys boots",
        ),
        (
            table("dutch-will", head=with_set("gold-rush")),
            "buy buys-shot seat-0",
            "Ann buys shot on Ann",
        ),
        (
            table(head=with_set("valley-of-shadows"), then=GATLING),
            "who-after-chance-saved after-chance-saved-1 hit-3 done seat-2 deck",
            "Bob takes hit; Cy plays saved on Bob; Cy dodges; Di takes hit",
        ),
        (
            table(head=with_set("armed-and-dangerous"), then="set Ann has bell-tower"),
            "seat-2 with-bell-tower hit",
            "Ann plays bang on Cy with bell-tower; Cy takes hit",
        ),
        (
            table(head=with_set("armed-and-dangerous"), then="set Ann has crate"),
            "discard count-1 crate",
            "Ann discards 1 loading crate; Ann ends turn",
        ),
        (
            table(head=with_set("armed-and-dangerous"), then="set Ann has bell-tower"),
            "before-bell-tower panic seat-1",
            "Ann plays panic on Bob with bell-tower",
        ),
        (
            table(head=with_set("armed-and-dangerous"), then=TUMBLEWEED),
            "good-1 hit-2 done done",
            "Bob flips good; Cy takes hit; Di dodges",
        ),
        (
            table(head=with_set("armed-and-dangerous"), then=TUMBLEWEED),
            "good-1 hit-2 done chance-tumbleweed bad hit",
            "Bob flips good; Ann uses tumbleweed; Bob flips bad; Bob takes hit; "
            "Cy takes hit; Di dodges",
        ),
        (
            table("pretty-luzena", head=with_set("gold-rush"), then="set Ann nuggets 3"),
            "buy buys-boots",
            "Ann buys boots",
        ),
        (
            table("pretty-luzena", head=with_set("gold-rush"), then="set Ann nuggets 2"),
            "buy with-ability buys-boots",
            "Ann buys boots with ability",
        ),
        (table(head=TRAIN), "buy buys-caboose", "Ann buys caboose"),
        (table(head=TRAIN), "buy with-train with-train buys-caboose", "Ann buys caboose"),
        (table(head=TRAIN), "buy buys-ghost-car seat-2", "Ann buys ghost-car on Cy"),
        (
            table(head=TRAIN),
            "buy other-price with-train buys-caboose tombrock",
            "Ann buys caboose from tombrock with train",
        ),
        (
            table(head=TRAIN, then="set Ann has barrel"),
            "buy other-price buys-caboose deathwood pay-barrel",
            "Ann buys caboose from deathwood paying barrel",
        ),
        (
            table("sancho", head=TRAIN),
            "buy with-ability with-train buys-caboose",
            "Ann buys caboose with ability, train",
        ),
        (
            table(head="sets: great-train-robbery", then="Ann draws"),
            "buy buys-caboose frisco",
            "Ann buys caboose from frisco",
        ),
    ],
)
def test_the_later_sets_taps(game, path, lines):
    assert written(game, path) == lines


@pytest.mark.parametrize(
    ("game", "reminder"),
    [
        (
            table(head=TRAIN, then="Ann plays money-bag as saloon"),
            "Saloon must have been on top of the discard pile.",
        ),
        (
            table(
                b="ms-abigail",
                head=with_set("armed-and-dangerous"),
                then="Ann plays bang on Bob\nBob uses ability",
            ),
            "Only a J, Q, K or A can be ignored.",
        ),
        (
            table(
                head=with_set("valley-of-shadows"),
                then=f"{GATLING}\nBob takes hit\nDi plays saved on Bob\nCy dodges",
            ),
            "cards just taken can&#39;t be used until this effect is over",
        ),
    ],
)
def test_what_the_record_cant_check_is_a_reminder(game, reminder):
    history = History(game.setup)
    for line in game.lines:
        history.apply(history.entering((line,)))
    assert reminder in re.sub("<[^>]+>", "", TableScreen(history, Voice(), Links()).render())


def test_a_reaction_is_offered_without_moving_the_keypad():
    game = table(head=with_set("valley-of-shadows"), then="Ann plays bang on Bob\nBob takes hit")
    panel = first_panel(game)
    assert [tap.key for tap in panel.beside] == ["chance-saved"]
    assert [tap.key for tap in panel.taps] == [tap.key for tap in first_panel(table()).taps]


def test_after_several_deaths_the_screen_tells_only_what_is_to_be_done():
    game = table(then=f"set Bob life 1\nset Cy life 1\n{GATLING}")
    history = History(game.setup)
    history.entries = [*((line,) for line in game.lines)]
    history.entries.append(follow(game, ["all", "done", "outlaw", "outlaw"]))
    told = [Voice()(one.phrase) for one in last_entry_summary(history.replay)]
    assert told == ["Ann draws 3 cards for the Outlaw."] * 2


def test_a_chance_that_several_targets_have_names_none_of_them():
    panel = first_panel(table(head=with_set("valley-of-shadows"), then=GATLING))
    assert Voice()(panel.tap("who-chance-escape").label) == "Escape"


@pytest.mark.parametrize(("character", "asks"), [("anyone", True), ("teren-kill", False)])
def test_a_dying_player_is_asked_for_a_role_only_if_one_can_be_tapped(character, asks):
    then = "set Bob life 1\nAnn plays bang on Bob\nBob takes hit"
    panel = first_panel(table(b=character, head=with_set("wild-west-show"), then=then))
    assert ("which role" in Voice()(panel.prompt)) == asks
