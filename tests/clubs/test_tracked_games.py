"""Tracked games: their results in a club, and the evening's wins without one."""

import re

from referee.history.edits import Add
from referee.record.grammar import Grammar
from referee.web.access import open_game
from tests.support.clubs import DAY
from tests.support.visitor import HEADER, OUTLAWS_WIN, Visitor, hidden_fields

NAMES = ["Ann", "Bob", "Cy", "Di"]


def seated(names, **more):
    return {
        "players": len(names),
        "sheriff": 0,
        **{f"seats-{seat}-player": name for seat, name in enumerate(names)},
        **more,
    }


def finish(phone, game, lines):
    key = {"Cookie": f"referee_browser={phone.client.get_cookie('referee_browser').value}"}
    with (
        phone.client.application.test_request_context(method="POST", headers=key),
        open_game(game.rpartition("/")[2]) as live,
    ):
        for _, line in Grammar(live.history.setup).numbered(lines.splitlines()):
            live.commit(Add((line,)), version=live.version)


def law_wins(names):
    return "set {1} out as outlaw\nset {2} out as outlaw\nset {3} out as renegade".format(*names)


def rematch(phone, game, names=NAMES):
    game = phone.post(f"{game}/rematch", seated(names)).location.removesuffix("/deal")
    finish(phone, game, law_wins(names))
    return game


def add_result(phone, game):
    summary = phone.get(f"{game}/summary")
    action = re.search(r'action="(/en/clubs/.*?)"', summary.text)[1]
    assert phone.post(action, {**hidden_fields(summary), "day": DAY}).status_code == 303


def test_one_tap_enters_a_game_once(organiser, reader):
    game = organiser.start(OUTLAWS_WIN)
    assert "New to the roster: Ann, Bob, Cy, Di." in organiser.text(f"{game}/summary")
    assert "The Saloon" not in reader.text(f"{game}/summary")
    add_result(organiser, game)
    add_result(organiser, game)
    assert organiser.standings() == {
        "Bob": (1, 1, 1),
        "Di": (1, 1, 1),
        "Ann": (1, 0, 0),
        "Cy": (1, 0, 0),
    }
    assert "Bob Outlaw · El Gringo · out of the game" in organiser.page("/results/1")
    assert "The result is in The Saloon" in organiser.text(f"{game}/summary")


def test_a_result_is_frozen_until_an_organiser_corrects_it(organiser):
    game = organiser.start(HEADER + law_wins(NAMES))
    add_result(organiser, game)
    organiser.post(f"{game}/tap", {"step": "undo", "version": organiser.version(game)})
    finish(organiser, game, "set Ann out")
    assert organiser.standings()["Ann"] == (1, 1, 1)
    assert "differs from this game" in organiser.text(f"{game}/summary")
    add_result(organiser, game)
    assert organiser.standings()["Di"] == (1, 1, 1)
    organiser.post(f"{game}/delete")
    assert "Before that: The law wins!" in organiser.page("/results/1")


def test_a_tables_code_starts_its_game_and_brings_the_result_back(app, organiser):
    evening, player = f"/evenings/{DAY.toordinal()}", Visitor(app)
    organiser.do("/settings", name="The Saloon", sets="high-noon")
    organiser.do(evening, action="present", names=", ".join(NAMES))
    organiser.do(evening, action="draw", round=1, tables=1)
    names = organiser.club.names(organiser.club.evenings[DAY.toordinal()].rounds[0][0])
    (table,) = organiser.table_addresses(organiser.url + evening)

    form = player.get(f"{table}/game").text
    assert re.findall(r'-player" value="(\w+)"', form) == names
    assert re.search(r'value="high-noon"[^>]* checked', form)
    game = player.post(f"{table}/game", seated(names)).location.removesuffix("/deal")
    assert f'href="{game}"' in player.get(table).text
    finish(player, game, law_wins(names))
    add_result(player, game)
    assert "Played" in organiser.page(evening)
    assert organiser.standings()[names[0]] == (1, 1, 1)
    assert "The Saloon" not in player.text(f"{rematch(player, game, names)}/summary")


def test_deleting_a_game_keeps_the_tally_of_the_others(reader):
    first = reader.start(OUTLAWS_WIN)
    second = rematch(reader, first)
    third = rematch(reader, second)
    reader.post(f"{second}/delete")
    for either in (first, third):
        assert "Games Ann 1 2 Bob 1 2 Di 1 2 Cy 0 2" in reader.text(f"{either}/summary")


def test_a_new_name_in_a_seat_is_a_renaming_unless_the_referee_says_otherwise(reader):
    game = rematch(reader, reader.start(OUTLAWS_WIN), ["Ann", "Robert", "Cy", "Di"])
    summary = reader.text(f"{game}/summary")
    assert "Games Ann 1 2 Di 1 2 Robert 1 2 Cy 0 2 Robert is taken for Bob" in summary
    reader.post(f"{game}/newcomers/1", {"new": ""})
    assert "Bob 1 1 Ann 1 2 Di 1 2 Robert 0 1" in reader.text(f"{game}/summary")


def test_survivors_win_by_the_roles_of_an_imported_header(reader):
    header = HEADER.replace("Gringo", "Gringo, outlaw").replace("Duke", "Duke, renegade")
    game = rematch(reader, reader.start(f"{header}set Ann out"))
    assert "Games Ann 1 2 Bob 1 2 Di 1 2 Cy 0 2" in reader.text(f"{game}/summary")


def test_a_game_that_lacks_its_survivors_roles_is_said_not_to_count(reader):
    game = rematch(reader, reader.start(f"{HEADER}set Ann out"))
    summary = reader.text(f"{game}/summary")
    assert "Games Ann 1 1 Bob 0 1" in summary
    assert "Game 1 isn't counted: its survivors' roles are missing." in summary
