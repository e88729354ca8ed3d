"""Running records against their `#=` comments."""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from referee.engine.game import Game
from referee.engine.verdicts import Refusal, SeatRefusal
from referee.explain.citations import legal_page
from referee.paths import CONTENT
from referee.phrase import Voice
from referee.record.expectations import read_expectations
from referee.record.reader import Record
from referee.record.state import state_of

CASES = Path(__file__).parent.parent / "cases"
EXAMPLES = CONTENT / "examples"


class Verdict(NamedTuple):
    kind: str  # legal, idle or refused
    page: str | None
    message: str = ""


def read_cases():
    """Each case's text by `file:name`."""
    cases = {}
    for path in sorted(CASES.glob("*.bang")):
        _, *parts = re.split(r"^#== *(.*)\n", path.read_text(encoding="utf-8"), flags=re.M)
        for name, text in zip(parts[::2], parts[1::2], strict=True):
            assert cases.setdefault(f"{path.stem}:{name}", text) is text, f"two cases are {name}"
    return cases


def read_examples():
    """Each worked example's text by its ruling."""
    paths = sorted(EXAMPLES.glob("*.bang"))
    return {path.stem: path.read_text(encoding="utf-8") for path in paths}


def play(text):
    """The game after a legal record."""
    record = Record(text)
    return Game(record.setup, record.lines())


def judge(game, line):
    page = legal_page(game, line)
    try:
        happenings = game.enter(line)
    except Refusal as refusal:
        return Verdict("refused", refusal.page, Voice()(refusal.phrase))
    idle = [Verdict("idle", one.page, Voice()(one.phrase)) for one in happenings if one.idle]
    return idle[-1] if idle else Verdict("legal", page)


def run_case(text):
    """Assert all that a record expects, and return the verdict on its last line."""
    expected = defaultdict(list)
    for expectation in read_expectations(text):
        expected[expectation.line].append(expectation)
    assert expected, "the case expects nothing"
    record = Record(text)
    for number, verdict, game in _verdicts(record):
        where = f"line {number}, `{text.splitlines()[number - 1]}`"
        here = expected.pop(number, [])
        refused = any(one.kind == "refused" for one in here)
        assert (verdict.kind == "refused") == refused, f"{where}: {verdict}"
        for one in here:
            found = _observe(one, verdict, game)
            assert found == one.value, f"{where}: expected {one}, found {found!r}"
    assert not expected, f"never reached: {dict(expected)}"
    return verdict


def _verdicts(record):
    try:
        game = Game(record.setup)
    except SeatRefusal as refusal:
        yield record.header.seat_lines[refusal.seat], Verdict("refused", refusal.page), None
        return
    yield record.header.seat_lines[-1], Verdict("legal", None), game
    for number, line in record.numbered_lines():
        verdict = judge(game, line)
        yield number, verdict, game
        if verdict.kind == "refused":
            return


def _observe(expectation, verdict, game):
    kind = expectation.kind
    if kind in ("refused", "idle"):
        return None if verdict.kind == kind else verdict.kind
    if kind == "cites":
        return verdict.page
    state = state_of(game)
    kind = expectation.tokens or kind
    if expectation.player is None:
        return state[kind]
    (player,) = (one for one in state["players"] if one["name"] == expectation.player)
    if expectation.tokens and expectation.other:
        return player[f"card_{kind}"].get(expectation.other, 0)
    if kind == "out":
        return "in the game" if player["alive"] else None
    if kind == "has":
        return tuple(sorted(player["in_play"]))
    return player["sees"].get(expectation.other) if kind == "sees" else player[kind]
