"""`referee check`."""

import io
import json
import subprocess
import sys

import pytest

from referee.cli import main

HEADER = "player Ann: anyone, sheriff\nplayer Bob: anyone\nplayer Cy: anyone\nplayer Di: anyone\n"
RECORDS = {
    "legal": HEADER + "Ann draws\n\n# a comment\nset Bob life 2\n",
    "idle": HEADER + "Ann draws\nAnn plays Beer\n",
    "over": HEADER + "set Ann out\n",
    "illegal": HEADER + "Ann draws\nAnn plays BANG! on Cy\n",
    "two-sheriffs": HEADER.replace("Cy: anyone", "Cy: anyone, sheriff"),
    "unreadable": HEADER + "Ann drews\n",
}


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    for name, text in RECORDS.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return lambda *args: (main(["check", *args]), capsys.readouterr().out.splitlines())


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ("legal idle over", 0),
        ("illegal legal", 1),
        ("two-sheriffs", 1),
        ("unreadable illegal", 2),
        ("legal missing", 2),
        (".", 2),
    ],
)
def test_the_worst_file_gives_the_exit_code(check, files, code):
    assert check(*files.split())[0] == code
    exit_code, output = check("--json", *files.split())
    assert exit_code == code
    assert [json.loads(line)["file"] for line in output] == files.split()


def test_the_verdicts_for_a_person(check):
    assert check("legal", "illegal")[1] == [
        "legal: legal",
        "  Ann plays a card or ends the turn.",
        "illegal:6: illegal: Cy is too far: 2 seats; Ann reaches 1.",
        "  rule: /en/rules/distance",
    ]
    assert check("idle")[1][0].startswith("idle:6: legal, but without effect: ")
    assert check("over")[1][1].startswith("  winner: outlaws.")


def test_json_holds_the_state_before_the_illegal_line(check):
    report = json.loads(check("--json", "illegal")[1][0])
    assert (report["problem"]["line"], report["problem"]["rule"]) == (6, "/en/rules/distance")
    players = report["state"].pop("players")
    assert report["state"] == {
        "turn": "Ann",
        "waiting": "Ann",
        "events": [],
        "winner": None,
    }
    assert players[1]["role"] is None
    assert players[0] == {
        "name": "Ann",
        "character": "anyone",
        "role": "sheriff",
        "alive": True,
        "life": 5,
        "hand": 7,
        "in_play": [],
        "reach": 1,
        "sees": {"Bob": 1, "Cy": 2, "Di": 1},
    }


def test_only_an_idle_last_line_has_a_note(check):
    idle, legal = map(json.loads, check("--json", "idle", "legal")[1])
    assert (idle["problem"], idle["note"]["rule"]) == (None, "/en/rulings/beer-at-full-life")
    assert "note" not in legal


def test_an_illegal_header_has_no_state(check):
    report = json.loads(check("--json", "two-sheriffs")[1][0])
    assert (report["problem"]["line"], report["state"]) == (3, None)


def test_the_trace_has_a_state_for_each_line(check):
    report = json.loads(check("--json", "--trace", "legal")[1][0])
    assert [step["line"] for step in report["trace"]] == [5, 8]
    assert report["trace"][-1]["state"] == report["state"]


def test_a_dash_reads_the_input(check, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(RECORDS["illegal"].encode())))
    assert check("-")[0] == 1


def test_the_input_named_twice_is_empty_the_second_time(check, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(RECORDS["legal"].encode())))
    code, printed = check("--json", "-", "-")
    assert (code, [json.loads(one)["status"] for one in printed]) == (2, ["legal", "unreadable"])


def test_it_runs_as_a_module():
    command = [sys.executable, "-m", "referee", "check", "-"]
    done = subprocess.run(command, input=RECORDS["illegal"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "")
