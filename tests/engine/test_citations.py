"""Every verdict leads to a real page."""

import ast
from random import Random

import pytest

from referee.catalog.citations import citations, cite, conditions
from referee.catalog.pages import page_kinds
from referee.catalog.sets import CARDS, CHARACTERS, EVENTS, SETS, Role
from referee.engine.lines import Plays, Seen
from referee.engine.sets import OPTIONS
from referee.explain.citations import legal_page
from tests.support.cases import play, run_case
from tests.support.random_player import RandomPlayer, deal
from tests.support.source import called, modules, nodes

HEADER = "player Ann: anyone, sheriff\nplayer Bob: anyone\nplayer Cy: anyone\nplayer Di: anyone\n"
IDS = {*CARDS, *CHARACTERS, *EVENTS, "ability"}
STATES = {*Role, "on-turn", "off-turn", "dying", "lifeless", "last-card", "no-cards"}
VERBS = {"draws", "plays", "uses", "flips", "takes-hit", "dodges", "dies", "discards", "ends-turn"}
VERBS |= {"reveals-event", "reveals-role", "chooses", "passes", "loses"}
VERBS |= {"buys", "sells", "removes", "reveals-cards"}
WORDS = {
    *IDS,
    *(f"{part}:{id}" for part in ("card", "as", "taking", "against", "used", "with") for id in IDS),
    *(f"{part}:{word}" for part in ("own", "other") for word in IDS | STATES),
    *(f"{part}:{count}" for part in ("players", "left") for count in range(9)),
    *(f"does:{verb}" for verb in VERBS),
    *(f"used:new-{id}" for id in CARDS),
    *("other:self", "other:distant", "against:nothing", "needs:1", "needs:2"),
}
_PLACE_OF_CODE = {"Refusal": 0, "Waivable": 0, "FaceNeeded": 0, "tell": 1, "tell_idle": 1}


def verdict_codes():
    codes = {option.ruling for option in OPTIONS.values()}
    for tree in modules("engine").values():
        values = [
            call.args[place]
            for call in nodes(tree, ast.Call)
            if (place := _PLACE_OF_CODE.get(called(call), 99)) < len(call.args)
        ]
        for node in nodes(tree, ast.Assign):
            if ast.unparse(node.targets[0]) in ("wrong_answer", "rule"):
                values.append(node.value)
        codes |= {one.value for value in values for one in nodes(value, ast.Constant)}
    codes = {code for code in codes if isinstance(code, str)}
    return codes | {facts.name for facts in SETS.values() if facts.events}


def test_every_code_leads_to_a_page_whatever_the_context():
    assert [code for code in verdict_codes() if cite(code, set()) not in page_kinds()] == []


def test_every_table_is_for_a_code():
    assert citations().keys() - verdict_codes() - IDS == {"legal"}


@pytest.mark.parametrize("code", citations())
def test_a_table_has_known_words_and_real_pages(code):
    for key, page in citations()[code].items():
        assert page in page_kinds()
        assert set().union(*conditions(key)) <= WORDS


@pytest.mark.parametrize("seed", range(4))
def test_every_legal_move_has_a_page(seed):
    rng = Random(seed)
    player = RandomPlayer(rng, *deal(rng, tuple(SETS)))
    while player.game.question:
        move = player.answer()
        assert legal_page(player.game, move) in page_kinds()
        player.enter(move)


@pytest.mark.parametrize(
    ("position", "line", "page"),
    [
        ("set Ann has scope", "Ann plays panic on Cy", "panic-ignores-weapons"),
        ("set Ann has scope", "Ann plays panic on Bob", "panic"),
        ("set Ann character chuck-wengam", "Ann uses ability", "chuck-wengam"),
        ("set Ann life 5", "Ann ends turn", "turn"),
        # Slab's own Barrel is an ordinary one.
        (
            "set Bob character slab-the-killer\nset Bob has barrel\nAnn plays bang on Bob",
            "Bob flips 7H",
            "barrel",
        ),
    ],
)
def test_a_legal_line_cites_its_ruling_or_else_its_subject(position, line, page):
    record = f"sets: dodge-city\n{HEADER}set turn Ann\n{position}\n{line}\n#= cites {page}"
    assert run_case(record).kind == "legal"


def test_a_hidden_role_bears_on_no_citation():
    game = play(HEADER.replace("Bob: anyone", "Bob: anyone, outlaw") + "set turn Ann")
    context = game.context(Plays(0, Seen("bang"), 1))
    assert "own:sheriff" in context
    assert "other:outlaw" not in context
