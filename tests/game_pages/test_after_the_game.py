"""The summary, rematches, and a game as a file."""

import re
from dataclasses import replace
from io import BytesIO

import pytest

from referee.engine.lines import ChangeLife, Dies
from referee.explain.awards import awards
from referee.history.replay import Replay
from referee.phrase import Voice
from referee.record.reader import Record
from referee.record.writer import write_record
from referee.web.views.games.chart import bullets_chart
from tests.support.visitor import HEADER, OUTLAWS_WIN, words

IMPORT = "/en/games/import"


@pytest.fixture
def game(referee):
    return referee.start(OUTLAWS_WIN)


def test_the_summary_names_every_winner_and_every_fall(watcher, game):
    summary = watcher.text(f"{game}/summary")
    assert "The Outlaws win! The Sheriff is out" in summary
    assert "Bob Outlaw · El Gringo · out of the game Winner Di Outlaw" in summary
    assert summary.count("Winner") == 2
    assert "Ann eliminated Bob. Turn 1 Di eliminated Ann. Turn 3" in summary
    assert "Rematch" not in summary


def test_a_survivors_role_stays_hidden_from_watchers_until_it_is_shown(referee, watcher):
    record = OUTLAWS_WIN.replace("Cy reveals renegade", "").replace("Duke", "Duke, renegade")
    game = referee.start(record)
    assert "Cy Renegade" in referee.text(f"{game}/summary")
    assert "Cy Role not shown" in watcher.text(f"{game}/summary")


def test_the_chart_has_a_row_a_player_and_a_column_a_turn():
    record = Record(OUTLAWS_WIN)
    chart = bullets_chart(Replay(record.setup, [(line,) for line in record.lines()]))
    ann, bob, cy, _ = chart.rows
    assert (chart.columns, chart.height, list(chart.ticks)) == (4, 5, [1, 2, 3])
    assert (ann.changes, ann.outline) == ([5, 3, 0], "M0 5V0h2V2h1V5h1V5z")
    assert [row.fell_at for row in (ann, bob, cy)] == [87.5, 37.5, None]


def test_a_game_without_an_entry_has_a_summary_too(referee):
    assert "The game so far" in referee.text(f"{referee.start(HEADER)}/summary")


def proposed(reply):
    characters = re.findall(r'<option value="(\w+-[\w-]+)" selected>', reply.text)
    return characters, re.findall(r'name="sheriff" value="(\d)" checked', reply.text)


def test_a_rematch_may_keep_survivors_characters_and_pass_the_star(referee, game):
    assert proposed(referee.get(f"{game}/rematch")) == ([], [])
    both = referee.get(f"{game}/rematch?keep=y&star=y")
    assert proposed(both) == (["lucky-duke", "suzy-lafayette"], ["1"])
    assert 'value="Ann"' in both.text


def test_an_evening_counts_wins_over_its_rematches(referee, watcher, game):
    names = {f"seats-{seat}-player": name for seat, name in enumerate(["Di", "Ann", "Bob", "Ed"])}
    reply = referee.post(f"{game}/rematch", {"players": 4, "sheriff": 0, **names})
    rematch = reply.location.removesuffix("/deal")
    assert f'href="{rematch}"' in watcher.get(f"{game}/summary").text
    assert f'href="{rematch}"' in watcher.get(game).text
    assert referee.get(f"{game}/rematch").location == rematch

    referee.post(f"{rematch}/tap", {"tap": "barrel", "version": referee.version(rematch)})
    ending = "set Ann out as outlaw\nset Bob out as outlaw\nset Ed out"
    referee.confirm(referee.post(f"{rematch}/log/1/lines", {"lines": ending}))
    for either in (game, rematch):
        assert "Games Di 2 2 Bob 1 2 Cy 0 1 Ed 0 1 Ann 0 2" in watcher.text(f"{either}/summary")

    referee.post(f"{game}/delete")
    assert "This evening" not in watcher.text(f"{rematch}/summary")


def test_an_export_is_imported_again_whatever_its_encoding(referee, game):
    record = referee.record(game)
    reply = referee.post(IMPORT, {"file": (BytesIO(record.encode("utf-16")), "game.bang")})
    assert referee.record(reply.location) == record


def test_an_exports_name_is_safe(referee):
    game = referee.start(HEADER.replace("Ann", '"../Аня\\"";"').replace("Bob", '"🤠"'))
    disposition = referee.get(f"{game}/export").headers["Content-Disposition"]
    assert disposition.startswith("attachment;")
    assert disposition.endswith("UTF-8''game-%D0%90%D0%BD%D1%8F-Cy-Di.bang")


@pytest.mark.parametrize(
    ("data", "error"),
    [
        (f"{HEADER}Ann plays bang on Cy".encode(), "Line 6: Cy is too far"),
        (HEADER.replace("Bob", "Боб").encode("cp1251"), "Line 3: The text is not in UTF-8"),
        (b"#" * 1_000_001, "at most 1 MB"),
    ],
    ids=["illegal", "old encoding", "too large"],
)
def test_a_faulty_file_gets_its_line_and_cause(referee, data, error):
    reply = referee.post(IMPORT, {"file": (BytesIO(data), "game.bang")})
    assert reply.status_code == 422
    assert error in words(reply)


def test_pasted_text_is_kept(referee):
    text = f"\n{HEADER}Ann plays bnag"
    reply = referee.post(IMPORT, {"text": text})
    assert "Line 7: “bnag” is not known" in words(reply)
    assert f"\n{text}</textarea>" in reply.text
    assert "Choose a file, or paste a record." in words(referee.post(IMPORT, {"text": " "}))


def test_only_a_post_deletes_a_game(referee, game):
    assert referee.get(f"{game}/delete").status_code == 200
    assert referee.client.head(f"{game}/delete").status_code == 200
    assert [referee.post(f"{game}/delete").location for _ in range(2)] == ["/en/games/"] * 2
    assert referee.get(game).status_code == 404
    assert "no games yet" in referee.text("/en/games/")


def test_entries_that_no_longer_fit_come_back_from_an_export(referee, game):
    referee.confirm(referee.post(f"{game}/log/4/lines", {"lines": "Ann loses 1 to Cy"}))
    record = referee.record(game)
    again = referee.start(record)
    assert referee.record(again) == record
    assert "2 entries no longer fit." in referee.text(f"{again}/log")
    by_program = referee.client.post("/api/v1/games", json={"record": record}).json["id"]
    assert "2 entries no longer fit." in referee.text(f"/en/games/{by_program}/log")


def awarded(record):
    record = Record(record)
    replay = Replay(record.setup, [(line,) for line in record.lines()])
    return [(Voice()(one.title), one.player.name, Voice()(one.reason)) for one in awards(replay)]


def test_awards_are_counted_from_the_log_and_a_tie_wins_none():
    shots = "Ann plays bang on Di\nDi dodges\n" * 3 + "Ann plays duel on Di\nDi plays bang\n"
    assert awarded(OUTLAWS_WIN.replace(HEADER, f"{HEADER}{shots}Ann dodges\nDi takes hit\n")) == [
        ("Trigger-happy", "Ann", "BANG! ×3"),
        ("Hard to hit", "Di", "3 attacks dodged"),
        ("First to fall", "Bob", "Rest in peace"),
        ("Full of lead", "Ann", "5 life points lost"),
    ]


def test_the_poster_has_the_winners_once_the_game_is_over(referee, watcher, game):
    poster = "For winning a game of BANG! Bob Outlaw El Gringo Di Outlaw Suzy Lafayette The Outlaws"
    assert poster in watcher.text(f"{game}/summary")
    assert "WANTED" not in referee.text(f"{referee.start(HEADER)}/summary")


HIGH_NOON = f"""sets: high-noon
{HEADER}set event high-noon
Ann ends turn
Bob ends turn
"""


def chart_of(text):
    record = Record(text)
    return bullets_chart(Replay(record.setup, [(line,) for line in record.lines()]))


def test_high_noons_wound_is_in_its_players_turn(referee):
    log = referee.text(f"{referee.start(HIGH_NOON)}/log")
    assert re.search(r"Turn 3: Cy [^:]*Cy loses 1 [^:]* Turn 2: Bob [^:]*Bob loses 1 ", log)
    assert "loses" not in log.partition("Turn 1: Ann")[2]
    _, bob, cy, _ = chart_of(HIGH_NOON).rows
    assert (bob.outline, cy.outline) == ("M0 5V2h2V3h2V5z", "M0 5V1h3V2h1V5z")


def test_a_game_of_bullets_only_is_told_change_by_change(referee):
    setup = replace(Record(HEADER).setup, bullets_only=True)
    changes = [ChangeLife(1, -1), ChangeLife(1, 1), ChangeLife(0, -4), ChangeLife(0, -1), Dies(0)]
    text = write_record(setup, changes)
    assert [row.changes for row in chart_of(text).rows] == [[5, 1, 0], [3, 2, 3], [4], [4]]
    game = referee.start(text)
    assert "The Outlaws win!" in referee.text(f"{game}/summary")
    for page in ("summary", "log", "log/2", "log/2/strike"):
        assert "Turn" not in referee.text(f"{game}/{page}")


def test_a_long_games_chart_is_thinned_and_still_ends_as_it_did():
    chart = chart_of(HEADER + "set turn Bob\nset turn Ann\n" * 1000 + "Cy loses 1")
    assert chart.columns <= 400
    assert chart.rows[2].changes == [4, 3]


def corrected(referee, game, *roles):
    fields = {f"role-{seat}": role for seat, role in enumerate(roles, 1)}
    return referee.post(f"{game}/roles", {"version": referee.version(game), **fields})


def test_two_roles_are_corrected_at_once(referee, watcher, game):
    assert corrected(referee, game, "renegade", "outlaw", "outlaw").status_code == 303
    assert "Cy Outlaw Lucky Duke Di Outlaw Suzy" in watcher.text(f"{game}/summary")
    assert "Bob Renegade" in watcher.text(f"{game}/summary")
    refused = corrected(referee, game, "renegade", "renegade", "outlaw")
    assert (refused.status_code, "Cy can't be Renegade" in words(refused)) == (422, True)
    assert watcher.get(f"{game}/roles").status_code == 403


def test_correcting_a_role_can_end_the_game_or_reopen_it(referee):
    header = HEADER + "player Ed: anyone\n"
    game = referee.start(
        f"{header}set Bob out as outlaw\nset Cy out as outlaw\nset Di out as deputy"
    )
    corrected(referee, game, "outlaw", "outlaw", "renegade")
    assert "The law wins!" in referee.text(f"{game}/summary")
    corrected(referee, game, "outlaw", "outlaw", "deputy")
    assert "The game so far" in referee.text(f"{game}/summary")
