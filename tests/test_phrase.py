"""Phrases in words."""

import ast
import re
from pathlib import Path

import pytest

import referee
from referee.phrase import Term, Voice, say, say_n


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        (say("{who} plays {card}.", who="Ann", card=Term("beer")), "Ann plays Beer."),
        (say("{who} plays {card}.", who="Hi!.", card=Term("indians")), "Hi!. plays Indians!"),
        (say("{who} plays.", who="{card} %s"), "{card} %s plays."),
        (say("Out: {who}.", who=["Ann", "Bob", Term("outlaw")]), "Out: Ann, Bob, Outlaw."),
        (say_n("{n} seat", "{n} seats", 1), "1 seat"),
        (say("{sum} = 2", sum=say_n("{n} seat", "{n} seats", 2)), "2 seats = 2"),
    ],
)
def test_a_phrase_in_english(phrase, text):
    assert Voice()(phrase) == text


def test_every_phrase_is_given_what_its_template_names():
    calls = [
        node
        for path in Path(referee.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ("say", "say_n")
    ]
    assert len(calls) > 300
    for call in calls:
        given = {keyword.arg for keyword in call.keywords} | ({"n"} if call.args[1:] else set())
        named = {name for text in call.args[:2] for name in re.findall(r"{(\w+)}", text.value)}
        assert None in given or named <= given, call.args[0].value  # None: passed by `**`
