"""Characters and cards that no set holds, from set-up to the summary."""

import pytest

from referee.catalog.custom import Custom, custom
from referee.history.edits import History
from referee.phrase import Voice
from referee.record.reader import Record
from referee.record.text import Unreadable
from referee.record.writer import write_record
from referee.screen import Links, TableScreen
from tests.support.cases import play
from tests.support.visitor import words

NAME = '<i>Zorro</i> "1" {x}'
RECORD = """player Ann: custom "<i>Zorro</i> ""1"" {x}" 5, sheriff
player Bob: custom Hawk 3
player Cy: anyone
player Di: anyone

Ann draws
Ann plays custom "<i>Lasso</i>" on Bob
set Cy gains custom "2"
"""
SEAT = {"players": 4, "sheriff": 0, "seats-0-character": "custom"}


def held(game, seat):
    return [Voice()(card) for card in game.table.players[seat].in_play]


def test_a_custom_character_has_its_own_life_and_hand():
    ann, bob, *_ = play(RECORD).table.players
    assert (ann.max_life, bob.max_life, bob.hand) == (6, 3, 3)
    assert Voice()(ann.character) == NAME


def test_a_custom_card_lies_in_play_until_it_is_taken():
    assert [held(play(RECORD), seat) for seat in (1, 2)] == [["<i>Lasso</i>"], ["Custom card 2"]]
    game = play(RECORD + 'Ann plays panic on Bob taking custom "<i>Lasso</i>"')
    assert held(game, 1) == []


def test_a_record_is_written_as_it_was_read():
    record = Record(RECORD)
    again = Record(write_record(record.setup, record.lines()))
    assert (again.setup, list(again.lines())) == (record.setup, list(record.lines()))


@pytest.mark.parametrize(
    ("character", "cause"),
    [
        ('custom "Hawk" 0', "from 1 to 9 life"),
        ('custom "Hawk"', "Something is missing"),
        (f'custom "{"x" * 25}" 4', "1 to 24 characters"),
        ('custom "Hawk" 4 5', "doesn't belong here"),
    ],
)
def test_a_faulty_one_is_named(character, cause):
    with pytest.raises(Unreadable) as error:
        Record(RECORD.replace("custom Hawk 3", character))
    assert cause in Voice()(error.value.phrase)


@pytest.mark.parametrize("id", ["custom-card", "custom-4-a", "custom-4-77777777", "custom-0-me"])
def test_an_id_that_spells_nothing_is_not_custom(id):
    assert custom(id) is None


def test_the_longest_name_fits_in_an_id():
    piece = Custom("🤠" * 24, 9)
    assert custom(piece.id) == piece


def test_set_up_takes_one_and_shows_it_again(referee):
    reply = referee.post("/en/games/new", SEAT | {"seats-0-custom_name": "Hawk"})
    game = reply.location.removesuffix("/deal")
    assert 'player "Player 1": custom "Hawk" 4, sheriff' in referee.record(game)
    assert 'name="seats-0-custom_name" value="Hawk"' in referee.get(f"{game}/setup").text


def test_set_up_asks_for_its_name(referee):
    reply = referee.post("/en/games/new", SEAT)
    assert reply.status_code == 422
    assert "A name can't be empty." in words(reply)


def test_the_names_stay_text_on_every_page(referee):
    game = referee.start(RECORD + "set Bob out as outlaw\nset Cy out as outlaw\nset Di out")
    for page in ("", "/log", "/setup", "/deal", "/summary", "/what-if"):
        text = referee.client.get(game + page, follow_redirects=True).text
        assert "<i>Zorro" not in text
        assert "<i>Lasso" not in text
    assert "&lt;i&gt;Zorro" in referee.get(game).text


def test_the_screen_offers_a_card_with_a_free_number():
    history = History(Record("tracking: bullets\n" + RECORD).setup)
    for seat in (1, 2, 1):
        screen = TableScreen(history, Voice(), Links())
        history.apply(screen.tap(f"seat-{seat}/custom-card/done", " "))
    assert held(history.replay.game, 1) == ["Custom card 1", "Custom card 3"]
    assert "Custom card 2" in TableScreen(history, Voice(), Links()).render()


def test_the_screen_takes_a_cards_name(referee):
    game = referee.start(RECORD)
    tap = {"tap": "fix/seat-3/custom-card/done", "version": referee.version(game)}
    refused = referee.post(f"{game}/tap", tap | {"typed": "x" * 25})
    assert refused.status_code == 422
    assert "1 to 24 characters" in words(refused)
    referee.post(f"{game}/tap", tap | {"typed": ' <i>a/"b" '})
    assert referee.record(game).endswith('set Di gains custom "<i>a/""b"""\n')
