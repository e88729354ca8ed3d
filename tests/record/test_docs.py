"""The docs' examples run, and the page on the record leaves no keyword out."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from referee.catalog.sets import SETS
from referee.cli import main
from referee.engine.sets import OPTIONS
from referee.record.player_names import KEYWORDS
from referee.record.report import check_record
from tests.support.cases import run_case

ROOT = Path(__file__).parents[2]
FORMAT = (ROOT / "docs/record-format.md").read_text(encoding="utf-8")
LATER = (ROOT / "docs/record-later-sets.md").read_text(encoding="utf-8")
ADDING = (ROOT / "docs/adding-a-card.md").read_text(encoding="utf-8")


def blocks(page, language):
    return [dedent(block) for block in re.findall(rf"```{language}\n(.*?) *```", page, re.S)]


@pytest.mark.parametrize("record", blocks(FORMAT + LATER, "bang"), ids=lambda text: text[:24])
def test_a_record_goes_as_it_says(record):
    assert run_case(record).page


def test_the_command_prints_what_is_shown(tmp_path, monkeypatch, capsys):
    command, *output = blocks(FORMAT, "console")[0].splitlines()
    (tmp_path / "game.bang").write_text(blocks(FORMAT, "bang")[-1], encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    assert main(command.split()[2:]) == 1
    assert capsys.readouterr().out.splitlines() == output


def test_every_keyword_option_and_key_is_documented():
    every_set = f"sets: {', '.join(SETS)}\n" + blocks(FORMAT, "bang")[0]
    state = check_record(every_set, trace=True).trace[0]["state"]
    in_code = set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`\n]+)`", FORMAT))))
    assert {*KEYWORDS, *OPTIONS, *state, *state["players"][0]} - in_code == set()


def test_the_card_is_added_as_described(tmp_path):
    for folder in ("referee", "content/facts"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("static"))
    (tmp_path / "content/en").mkdir()
    shutil.copy(ROOT / "content/en/language.toml", tmp_path / "content/en")
    (tmp_path / "content/en/names.csv").write_text("id,name\nponcho,Poncho\n", encoding="utf-8")
    (facts,), (code,), (case,) = (blocks(ADDING, kind) for kind in ("toml", "python", "bang"))
    _replace(tmp_path / "content/facts/sets/dodge-city.toml", "[cards]\n", f"[cards]\n{facts}")
    listed = f'{code}CARDS = [Poncho("poncho", PUT_DOWN),'
    _replace(tmp_path / "referee/engine/sets/dodge_city/cards.py", "CARDS = [", listed)
    command = [sys.executable, "-m", "referee", "check", "-"]
    done = subprocess.run(command, cwd=tmp_path, input=case, capture_output=True, text=True)
    assert done.stdout.splitlines() == ["-: legal", "  Bob must draw first."], done.stderr


def _replace(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
