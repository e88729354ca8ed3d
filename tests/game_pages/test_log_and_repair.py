"""Reading the log, stepping through it, and repairing it."""

import re

import pytest

from tests.support.visitor import HEADER, OUTLAWS_WIN, hidden_fields, words

RECORD = f"""{HEADER}\
Ann plays schofield
Ann plays bang on Cy
Cy takes hit
Ann ends turn
Bob plays barrel
Bob ends turn
"""


@pytest.fixture
def game(referee):
    return referee.start(RECORD)


def step(referee, game, direction, version=None):
    fields = {"step": direction, "version": version or referee.version(game)}
    return referee.post(f"{game}/log", fields)


def lives(reply):
    return [int(life) for life in re.findall(r'data-life="(-?\d+)"', reply.text)]


def test_the_log_is_in_sentences_with_the_latest_turn_first(referee, game):
    log = referee.text(f"{game}/log")
    assert "Turn 2: Bob 5 Bob plays Barrel. 6 Bob ends the turn. Turn 1: Ann" in log


def test_a_play_that_was_let_stand_is_marked(referee):
    game = referee.start(HEADER + "allow: Ann plays bang on Cy")
    assert "Let stand" in referee.text(f"{game}/log")


def test_undo_and_redo_are_named_and_a_double_tap_counts_once(referee, game):
    assert "Undo Bob ends the turn." in referee.text(f"{game}/log")
    version = referee.version(game)
    assert [step(referee, game, "undo", version).status_code for _ in range(2)] == [303, 303]
    assert "Undo Bob plays Barrel. Redo Bob ends the turn." in referee.text(f"{game}/log")
    assert step(referee, game, "redo", version).status_code == 409
    step(referee, game, "redo")
    assert referee.record(game).endswith("Bob ends turn\n")
    assert step(referee, game, "redo").status_code == 409


def test_each_entry_shows_the_table_as_it_was(watcher, game):
    assert lives(watcher.get(f"{game}/log/2")) == [5, 3, 4, 4]
    assert lives(watcher.get(f"{game}/log/3")) == [5, 3, 3, 4]
    assert watcher.get(f"{game}/log/0").status_code == 200
    assert watcher.get(f"{game}/log/7").status_code == 404


def test_striking_is_previewed_keeps_misfits_and_can_be_undone(referee, game):
    before = referee.record(game)
    preview = referee.get(f"{game}/log/1/strike")
    for expected in ("Ann Cards in play Schofield none", "1 later entry would", "Ann reaches 1"):
        assert expected in words(preview)
    assert referee.record(game) == before

    referee.confirm(preview)
    log = referee.text(f"{game}/log")
    assert "No longer legal, but let stand" in log
    assert "Undo Entry 1 is struck." in log
    assert "allow: Ann plays bang on Cy" in referee.record(game)
    assert f'href="{game}/log/0"' in referee.get(f"{game}/log/2").text

    step(referee, game, "undo")
    assert referee.record(game) == before


def test_a_repair_may_change_the_winner(referee):
    game = referee.start(OUTLAWS_WIN)
    preview = referee.post(f"{game}/log/4/lines", {"lines": "Ann loses 1 to Cy"})
    assert "Result The Outlaws win! The game goes on." in words(preview)
    referee.confirm(preview)
    assert "2 entries no longer fit." in referee.text(f"{game}/log")
    assert "# no longer fits: Ann dies" in referee.record(game)

    mending = referee.post(f"{game}/log/6/lines", {"lines": "Ann loses 4 to Di"})
    assert "2 entries would fit again" in words(mending)


def test_an_entry_is_changed_by_taps_on_the_panel_as_it_stood(referee, game):
    assert "Which weapon?" in referee.text(f"{game}/log/1/change?tap=weapon")
    referee.confirm(referee.get(f"{game}/log/1/change?tap=weapon/winchester"))
    assert "Ann plays winchester\nAnn plays bang on Cy" in referee.record(game)
    assert referee.get(f"{game}/log/1/change?tap=nonsense").location == f"{game}/log/1/change"


@pytest.mark.parametrize(
    ("lines", "error"),
    [
        ("Ann plays barrel\nAnn plays bnag", "Line 2: “bnag” is not known"),
        ("\n# a note\nBob plays barrel", "Line 3: It is not for Bob to act."),
    ],
)
def test_faulty_lines_are_named_and_kept(referee, game, lines, error):
    reply = referee.post(f"{game}/log/1/lines", {"lines": lines, "confirm": ""})
    assert reply.status_code == 422
    assert error in words(reply)
    assert f"\n{lines}</textarea>" in reply.text


def test_a_preview_that_has_gone_stale_is_shown_again(referee, game):
    preview = referee.get(f"{game}/log/1/strike")
    step(referee, game, "undo")
    again = referee.confirm(preview)
    assert again.status_code == 409
    assert "schofield" in referee.record(game)
    referee.confirm(again)
    assert "schofield" not in referee.record(game)


def test_a_watcher_can_repair_nothing(watcher, game):
    for page in ("log/1/strike", "log/1/change", "log/1/lines", "setup", "delete", "rematch"):
        assert watcher.get(f"{game}/{page}").status_code == 403
    for page in ("log", "log/1/lines", "setup", "delete", "rematch"):
        assert watcher.post(f"{game}/{page}", {"step": "undo"}).status_code == 403
    assert "Undo" not in watcher.text(f"{game}/log")
    assert "Strike" not in watcher.text(f"{game}/log/1")


def test_a_watcher_learns_no_hidden_role(referee, watcher):
    header = HEADER.replace("Lafayette", "Lafayette, outlaw")
    game = referee.start(f"{header}Ann plays barrel\nset Bob out as outlaw")
    referee.confirm(referee.post(f"{game}/log/1/lines", {"lines": "set Cy out as outlaw"}))
    assert "Bob can't be Outlaw. Still possible: Renegade." in referee.text(f"{game}/log")
    assert "No longer fits" in watcher.text(f"{game}/log")
    for page in ("log", "log/2", "summary", "deal"):
        assert "Renegade" not in watcher.text(f"{game}/{page}")
    assert "suzy-lafayette, outlaw" in referee.record(game)
    assert "suzy-lafayette\n" in watcher.record(game)


def tapped(referee, page, label):
    """Tap a button on the page that asks a repair's question."""
    action = re.search(r'class="board past" method="get" action="(.*?)"', page.text)[1]
    buttons = re.findall(r'<button class="tap.*?value="(.*?)".*?>(.*?)</button>', page.text, re.S)
    fields = hidden_fields(page) | {"tap": next(path for path, text in buttons if label in text)}
    return referee.get(action, query_string=fields, follow_redirects=True)


NEAR_MISS = f"""{HEADER}\
set Bob life 1
Ann plays bang on Bob
Bob dodges
Ann ends turn
Bob ends turn
Cy plays barrel
Cy ends turn
"""


def test_a_repair_asks_the_question_that_it_raises_and_keeps_the_later_turns(referee):
    game = referee.start(NEAR_MISS)
    before = referee.record(game)
    asking = referee.post(f"{game}/log/3/lines", {"lines": "Bob takes hit"})
    assert "Back in turn 1" in words(asking)
    preview = tapped(referee, asking, "Beer")
    assert "No later entry stops fitting." in words(preview)

    referee.confirm(preview)
    assert referee.record(game) == before.replace("Bob dodges", "Bob takes hit\nBob plays beer")
    step(referee, game, "undo")
    assert referee.record(game) == before


def test_a_question_that_was_left_open_is_answered_from_the_log(referee, watcher):
    game = referee.start(NEAR_MISS)
    fields = {"lines": "Bob takes hit", "version": referee.version(game), "confirm": ""}
    referee.post(f"{game}/log/3/lines", fields)
    assert "A question is open at entry 4." in referee.text(f"{game}/log")
    assert "Answer it there" not in watcher.text(f"{game}/log")

    referee.confirm(tapped(referee, referee.get(f"{game}/repair?draft=&since=3"), "Outlaw"))
    record = referee.record(game)
    assert "Bob dies as outlaw\nAnn ends turn\n# no longer fits: Bob ends turn\nCy plays" in record


def test_a_forgotten_play_is_inserted_by_taps(referee, game):
    preview = referee.get(f"{game}/log/4/insert?tap=mustang")
    assert "Put in as entry 5 Bob plays Mustang." in words(preview)
    referee.confirm(preview)
    assert "Bob plays mustang\nBob plays barrel\nBob ends turn" in referee.record(game)
    assert "Undo Entry 5 is inserted." in referee.text(f"{game}/log")
    assert referee.get(f"{game}/log/8/insert").status_code == 404


def test_confirming_again_after_an_undo_says_that_nothing_was_done(referee, game):
    preview = referee.get(f"{game}/log/1/strike")
    assert [referee.confirm(preview).status_code for _ in range(2)] == [303, 303]
    step(referee, game, "undo")
    again = referee.confirm(preview)
    assert again.status_code == 409
    assert "nothing was done" in words(again)
    referee.confirm(again)
    assert "schofield" not in referee.record(game)


@pytest.mark.parametrize("draft", ["# replace 99", "# insert 0", "what", "# header\nplayer A: x"])
def test_a_draft_that_cannot_be_made_leads_back_to_the_log(referee, game, draft):
    assert referee.get(f"{game}/repair", query_string={"draft": draft}).status_code == 409


def test_a_long_log_is_paged_and_its_early_repairs_are_worked_out_on_request(referee):
    rounds = "".join(f"{name} ends turn\n" for name in ("Ann", "Bob", "Cy", "Di"))
    game = referee.start(HEADER + rounds * 600)
    seen, address = [], f"{game}/log"
    while address:
        page = referee.get(address).text
        numbers = re.findall(r'<li id="entry-(\d+)"', page)
        assert len(numbers) <= 300
        seen += map(int, numbers)
        address = next(iter(re.findall(r'href="([^"]*)" rel="next"', page)), None)
    assert seen == list(range(2400, 0, -1))
    assert f"{game}/log?until=304#entry-5" in referee.get(f"{game}/log/5").text

    waiting = referee.get(f"{game}/log/1/strike")
    assert "takes a moment" in words(waiting)
    preview = referee.post(f"{game}/repair", hidden_fields(waiting))
    assert "1 later entry would no longer fit" in words(preview)
