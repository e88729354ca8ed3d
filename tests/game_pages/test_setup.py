"""Setting up a game, and fixing its set-up later, with no script."""

import html
import re

import pytest

from referee.catalog.sets import CHARACTERS
from referee.record.reader import Record
from tests.support.visitor import HEADER, words

NEW = "/en/games/new"


def seat_fields(field, *values):
    return {f"seats-{seat}-{field}": value for seat, value in enumerate(values)}


def form(**fields):
    return {"players": 4, "sheriff": 0, **fields}


def started(referee, fields, url=NEW):
    reply = referee.post(url, fields)
    assert reply.status_code == 303, words(reply)
    return reply.location.removesuffix("/deal")


def setup_of(referee, game):
    return Record(referee.record(game)).setup


def errors(reply):
    assert reply.status_code == 422
    return dict(re.findall(r'class="field-error" id="(.*?)-error">(.*?)</p>', reply.text))


def test_the_defaults_make_a_game_with_hands_uncounted(referee):
    setup = setup_of(referee, started(referee, form()))
    assert setup.names == ("Player 1", "Player 2", "Player 3", "Player 4")
    assert [seat.role for seat in setup.seats] == ["sheriff", None, None, None]
    assert (setup.sets, setup.counted, setup.simplified) == (("base",), False, False)


def test_every_choice_reaches_the_header(referee):
    fields = form(sheriff=2, sets=["fistful", "dodge-city"], options="no-self-jail")
    fields |= {"simplified": "y", "counted": "y", **seat_fields("character", "apache-kid")}
    setup = setup_of(referee, started(referee, fields))
    assert setup.sets == ("base", "dodge-city", "fistful")
    assert (setup.counted, setup.simplified, setup.options) == (True, True, ("no-self-jail",))
    assert (setup.seats[0].character, setup.seats[2].role) == ("apache-kid", "sheriff")


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        (["", "Ann, Bob; Cy、Di"], ("Ann", "Bob", "Cy", "Di")),
        (["Smith, John"], ("Smith, John", "Player 2", "Player 3", "Player 4")),
        (["  a   b ", "set", "", "", "unused"], ("a b", "set", "Player 3", "Player 4")),
    ],
)
def test_names(referee, typed, names):
    game = started(referee, form(**seat_fields("player", *typed)))
    assert setup_of(referee, game).names == names


@pytest.mark.parametrize(
    ("fields", "field", "message"),
    [
        (seat_fields("player", "Ann", "ANN"), "seats-1-player", "Two players are named ANN."),
        (seat_fields("player", "x" * 41), "seats-0-player", "at most 40 characters"),
        (seat_fields("player", "a\nb"), "seats-0-player", "line break"),
        (seat_fields("character", "el-gringo", "el-gringo"), "seats-1-character", "Only one"),
        (seat_fields("character", "apache-kid"), "seats-0-character", "not in the sets"),
        (seat_fields("character", "nobody"), "seats-0-character", "Not a valid choice"),
        ({"sheriff": 4}, "sheriff", "Tap the star"),
        ({"players": 8}, "sets", "8 players needs Dodge City"),
        ({"players": 9}, "players", "Not a valid choice"),
        (
            {"players": 3, "sets": "dodge-city", **seat_fields("role", *["deputy"] * 2, "outlaw")},
            "seats-1-role",
            "Too many players are Deputy",
        ),
    ],
)
def test_an_error_stands_beside_its_field_and_the_input_is_kept(referee, fields, field, message):
    reply = referee.post(NEW, form(**fields, **{"seats-2-player": "<Cy>"}))
    assert list(errors(reply)) == [field]
    assert message in errors(reply)[field]
    assert 'value="&lt;Cy&gt;"' in reply.text


def test_a_form_without_its_token_starts_nothing(client):
    assert client.post(NEW, data=form()).status_code == 400


def test_three_players_show_their_roles_and_the_deputy_starts(referee):
    roles = seat_fields("role", "outlaw", "deputy", "renegade")
    game = started(referee, form(players=3, sets="dodge-city", **roles))
    assert "Player 2 starts" in referee.text(f"{game}/deal")
    assert "Deal these roles face up. 1 Deputy 1 Outlaw 1 Renegade" in referee.text(NEW)


def test_dealing_at_random_fills_only_the_empty_seats(referee):
    fields = form(players=7, deal_characters="", **seat_fields("character", "anyone", "el-gringo"))
    characters = chosen_characters(referee.post(NEW, fields))
    assert len(set(characters)) == 7
    assert characters[1] == "el-gringo"
    started(referee, form(players=7, **seat_fields("character", *characters)))


def test_the_deal_says_what_to_hand_out_take_out_and_stack(referee):
    fields = form(sheriff=1, simplified="y", sets="high-noon")
    game = started(referee, fields | seat_fields("character", "paul-regret"))
    page = referee.get(f"{game}/deal")
    assert re.findall(r'aria-label="(\d) cards"', page.text) == ["3", "5", "4", "4"]
    for expected in ("Player 2 starts", "Duel ×3", "with High Noon at the bottom"):
        assert expected in words(page)


def test_the_deal_explains_a_mixed_stack(referee):
    game = started(referee, form(sets=["high-noon", "fistful"]))
    assert "keep 12 without looking" in referee.text(f"{game}/deal")


def edit(referee, game, **fields):
    names = seat_fields("player", "Ann", "Bob", "Cy", "Di")
    characters = ("willy-the-kid", "el-gringo", "lucky-duke", "suzy-lafayette")
    same = {**names, **seat_fields("character", *characters), "sheriff": 0}
    return referee.post(f"{game}/setup", {**same, "version": referee.version(game), **fields})


def test_a_name_is_fixed_at_once(referee):
    game = referee.start(HEADER + "Bob loses 1 to Ann")
    assert edit(referee, game, **seat_fields("player", "Anna")).location == game
    assert "Bob loses 1 to Anna" in referee.record(game)


def test_another_sheriff_is_previewed_first(referee):
    game = referee.start(HEADER + "Ann plays barrel")
    preview = edit(referee, game, sheriff=1)
    assert "1 later entry would no longer fit" in words(preview)
    assert "Ann Life 5 4" in words(preview)
    assert "willy-the-kid, sheriff" in referee.record(game)
    assert referee.confirm(preview).location == game
    assert "el-gringo, sheriff" in referee.record(game)


def test_fixing_the_set_up_keeps_hidden_roles_and_the_number_of_seats(referee):
    game = referee.start(
        HEADER.replace("Gringo", "Gringo, renegade").replace("Duke", "Duke, outlaw")
    )
    edit(referee, game, sheriff=1, players=7)
    roles = [seat.role for seat in setup_of(referee, game).seats]
    assert roles == ["renegade", "sheriff", "outlaw", None]


def chosen_characters(reply):
    chosen = re.findall(r'<option value="([\w-]+)" selected>', reply.text)
    return [id for id in chosen if id in CHARACTERS]


def shown_names(reply):
    return re.findall(r'name="seats-\d-player" value="(.*?)"', reply.text)


def test_dealing_at_random_leaves_out_the_bullets_extras_unless_chosen(referee):
    fields = form(players=8, sets="dodge-city", deal_characters="")
    fields |= seat_fields("character", "uncle-will")
    for _ in range(15):
        dealt = chosen_characters(referee.post(NEW, fields))
        assert [id for id in dealt if CHARACTERS[id].bullet] == ["uncle-will"]


def test_the_form_shows_the_table_as_it_is_and_its_character_is_the_later_one(referee):
    game = referee.start(HEADER + "set Bob character paul-regret\nset seats: Ann, Cy, Bob, Di")
    page = referee.get(f"{game}/setup")
    assert shown_names(page) == ["Ann", "Cy", "Bob", "Di"]
    assert chosen_characters(page)[2] == "paul-regret"

    # Ann takes the character that Bob gives up, and is renamed in the same step.
    changes = seat_fields("character", "paul-regret", "kit-carlson") | seat_fields("player", "Anna")
    referee.confirm(edit(referee, game, **changes))
    page = referee.get(f"{game}/setup")
    assert chosen_characters(page) == ["paul-regret", "lucky-duke", "kit-carlson", "suzy-lafayette"]
    assert shown_names(page)[0] == "Anna"
    assert "no longer" not in referee.record(game)


@pytest.mark.parametrize("played", ["Ann plays barrel", "set Di character paul-regret"])
def test_cancelling_the_preview_keeps_what_was_typed(referee, played):
    game = referee.start(HEADER + played)
    typed = seat_fields("player", "Anna") | seat_fields("character", "kit-carlson")
    preview = edit(referee, game, sheriff=1, **typed)
    page = referee.get(html.unescape(re.search(r'href="([^"]*)">Cancel', preview.text)[1]))
    assert (shown_names(page)[0], chosen_characters(page)[0]) == ("Anna", "kit-carlson")
    assert 'name="sheriff" value="1" checked' in page.text


def test_bullets_only_is_chosen_at_set_up(referee):
    game = started(referee, form(bullets_only="y"))
    assert setup_of(referee, game).bullets_only
    assert "Life only" in referee.text("/en/")
    assert not setup_of(referee, started(referee, form(bullets_only=""))).bullets_only
