"""A ruling's worked example, step by step."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from referee.dispute.judgement import judge
from referee.dispute.model import NAMES, Dispute
from referee.dispute.sample_names import with_names
from referee.dispute.verdict import Verdict
from referee.dispute.winning import standing
from referee.engine.game import Game
from referee.engine.lines import Line, Move
from referee.explain.corrections import fact
from referee.paths import CONTENT
from referee.phrase import Phrase, Term, say, say_n
from referee.record.expectations import Expectation, read_expectations
from referee.record.reader import Record

_EXAMPLES = CONTENT / "examples"


class Step(NamedTuple):
    """One screen of an example."""

    dispute: Dispute  # the example so far
    game: Game
    laid_out: list[Phrase]
    verdict: Verdict | None
    points: list[Phrase]  # what the example wants noticed


@cache
def example_record(ruling: str) -> str | None:
    path = _EXAMPLES / f"{ruling}.bang"
    return path.read_text(encoding="utf-8") if path.is_file() else None


def steps_of(ruling: str, names: Sequence[str] = NAMES) -> list[Step]:
    """A step for each move and for each run of `set` lines; none if there is no example."""
    text = with_names(example_record(ruling) or "", names)
    return list(_steps(Record(text), read_expectations(text))) if text else []


def _steps(record: Record, expectations: list[Expectation]) -> Iterator[Step]:
    setup, numbered = record.setup, list(record.numbered_lines())
    lines = [line for _, line in numbered]
    laid_out: list[Phrase] = []
    verdict: Verdict | None = None
    if not lines or isinstance(lines[0], Move):
        yield Step(Dispute(setup), Game(setup), [say("The game begins.")], None, [])
    for place, (number, line) in enumerate(numbered):
        expected = [one for one in expectations if one.line == number]
        if not isinstance(line, Move):
            laid_out.append(fact(line, setup.names))
            if not (expected or _move_follows(lines, place)):
                continue
        judgement = judge(Game(setup, lines[:place]), line, verdict)
        verdict, judged = judgement.verdict, isinstance(line, Move) or bool(judgement.refusal)
        if not judged:
            verdict = None if judgement.game.question else standing(judgement.game)
        first_move = next((at for at in range(place) if isinstance(lines[at], Move)), place)
        given = first_move if judged else place + 1
        dispute = Dispute(setup, tuple(lines[:given]), tuple(lines[given : place + 1]))
        yield Step(
            dispute, judgement.game, laid_out, verdict, list(filter(None, map(_point, expected)))
        )
        laid_out = []


def _move_follows(lines: Sequence[Line], place: int) -> bool:
    """Also true at the end."""
    return all(isinstance(line, Move) for line in lines[place + 1 : place + 2])


def _point(expected: Expectation) -> Phrase | None:
    player = expected.player
    match expected.kind, expected.value:
        case "life", int(n) if n >= 0:
            return say_n("{player} has {n} life.", "{player} has {n} life.", n, player=player)
        case "hand", int(n):
            return say_n("{player} holds {n} card.", "{player} holds {n} cards.", n, player=player)
        case "reach", n:
            return say("{player} reaches {reach}.", player=player, reach=n)
        case "sees", n:
            other = expected.other
            return say("{player} sees {other} at distance {n}.", player=player, other=other, n=n)
        case "has", ():
            return say("{player} has nothing in play.", player=player)
        case "has", tuple(cards):
            in_play = [Term(card) for card in cards]
            return say("{player} has in play: {cards}.", player=player, cards=in_play)
        case "turn", name:
            return say("{player} is on turn.", player=name)
        case "winner", None:
            return say("Nobody has won yet.")
    return None
