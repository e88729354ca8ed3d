"""The answer to a dispute: yes or no, the working, what follows, and the page that says so."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from referee.catalog.pages import rulings
from referee.catalog.sets import Role
from referee.dispute.model import Dispute, Topic
from referee.engine import lines
from referee.engine.action import Act, Range
from referee.engine.game import Game
from referee.engine.lines import Line, Move
from referee.engine.rules import victory
from referee.engine.rules.distance import distance, range_of
from referee.engine.rules.legality import validate
from referee.engine.rules.lookup import draft_move
from referee.engine.rules.shots import Defence
from referee.engine.rules.victory import Side, headline, victory_rules
from referee.engine.state.roles import possible_roles
from referee.engine.state.table import Table
from referee.engine.verdicts import FaceNeeded, Happening, Refusal, Tone
from referee.explain.citations import legal_page
from referee.explain.sentences import sentence
from referee.phrase import Phrase, say

Answer = Literal["yes", "idle", "no", "depends", "outcome", "over"]

# Nobody asks whether these are allowed, only what comes of them.
_OUTCOMES = (lines.TakesHit, lines.Flips, lines.Loses, lines.RevealsEvent)


@dataclass
class Verdict:
    answer: Answer
    headline: Phrase
    question: Phrase | None = None
    reasons: list[Phrase] = field(default_factory=list)  # the working, then what follows
    page: str | None = None


class Hearing(NamedTuple):
    game: Game  # after the last legal line
    verdict: Verdict | None = None  # None until something is asked
    refused: Line | None = None
    refusal: Refusal | None = None


def hear(dispute: Dispute) -> Hearing:
    game = dispute.position()
    hearing = Hearing(game)
    if game.question is None or dispute.topic is Topic.WINNER:
        hearing = Hearing(game, standing(game))
    for line in dispute.asked:
        hearing = judge(game, line, hearing.verdict)
        if hearing.refusal:
            break
    return hearing


def judge(game: Game, line: Line, before: Verdict | None = None) -> Hearing:
    """Enter a line if it is legal, and say what the rules make of it."""
    said, asked = sentence(line, game.setup.names), game.question
    page, act = legal_page(game, line), _aimed_act(game.table, line)
    working = [_range_working(game.table, act)] if act else []
    if act and page == act.source.id and _needs_counting(game.table, act):
        page = "distance"
    try:
        happenings = game.enter(line)
    except Refusal as refusal:
        return Hearing(game, _refused(said, refusal), line, refusal)
    retold = isinstance(line, lines.Dies)  # elsewhere the question has said as much
    told = (one for one in happenings if retold or one.tone is not Tone.RETELLING)
    reasons = [*working, *(one.phrase for one in told)]
    if isinstance(asked, Defence) and asked.shot.cancelled:
        reasons.append(say("The shot misses {player}.", player=asked.player))
    page = _most_specific([page, *(one.page for one in reversed(happenings))])
    if game.question is None:
        verdict = standing(game)
        verdict.reasons[:0] = reasons
    elif isinstance(line, lines.Dies):
        page = _elimination_page(game.table, page, before)
        verdict = Verdict("outcome", reasons[0], None, reasons[1:], page)
    elif isinstance(line, _OUTCOMES) or not isinstance(line, Move):
        first, *rest = reasons or [game.question.prompt()]
        verdict = Verdict("outcome", first, said, rest, page)
    else:
        verdict = _allowed(said, reasons, happenings, page)
    return Hearing(game, verdict)


def standing(game: Game) -> Verdict:
    """Who has won, if anyone has."""
    table = game.table
    page = _ending_page(table)
    if game.question is None:
        return Verdict("over", headline(table), None, [victory.reason(table)], page)
    return Verdict("outcome", say("Nobody has won yet."), None, [_why_it_goes_on(table)], page)


def _refused(said: Phrase, refusal: Refusal) -> Verdict:
    if isinstance(refusal, FaceNeeded):
        return Verdict("depends", say("It depends"), said, [refusal.phrase], refusal.page)
    return Verdict("no", say("No"), said, [refusal.phrase], refusal.page)


def _allowed(
    said: Phrase, reasons: list[Phrase], happenings: list[Happening], page: str | None
) -> Verdict:
    if idle := [one for one in happenings if one.idle]:
        return Verdict("idle", say("Yes, but no effect"), said, reasons, idle[-1].page)
    return Verdict("yes", say("Yes"), said, reasons, page)


def _most_specific(pages: Iterable[str | None]) -> str | None:
    found = [page for page in pages if page]
    return min(found, key=lambda page: page not in rulings(), default=None)


def _aimed_act(table: Table, line: Line) -> Act | None:
    """What a line does, if it is a play on another player."""
    act = None
    with suppress(Refusal):
        if isinstance(line, lines.CardMove) and table.players[line.player].alive:
            act = validate(table, draft_move(table, table.players[line.player], line))
    return act if act and act.victim is not act.player else None


def _range_working(table: Table, act: Act) -> Phrase:
    if act.action.range is Range.ANY:
        return say("{source} works at any distance.", source=act.source)
    by_weapon = act.action.range is Range.WEAPON
    return say(
        "{working}; {who} reaches {reach}.",
        working=distance(table, act.player, act.victim).working(),
        who=act.player if by_weapon else act.source,
        reach=range_of(table, act),
    )


def _needs_counting(table: Table, act: Act) -> bool:
    apart = distance(table, act.player, act.victim)
    return act.action.range is not Range.ANY and bool(apart.seats > 1 or apart.farther)


def _elimination_page(table: Table, page: str | None, blow: Verdict | None) -> str | None:
    """A ruling that the last blow cited may be the one that says who is paid for it."""
    if victory_rules(table).winner(table):
        return "game-end-after-whole-card"
    ruling = rulings().get(blow.page or "") if blow else None
    return _most_specific([page, ruling.id if ruling and ruling.topic == "rewards" else None])


def _ending_page(table: Table) -> str:
    """Outlaws who win from the grave are the one ending that has rulings of its own."""
    left = [set(possible_roles(table, player)) for player in table.living()]
    if table.winner == Side.OUTLAWS and left and not any(Role.OUTLAW in roles for roles in left):
        only_renegades = all(roles == {Role.RENEGADE} for roles in left)
        return "two-renegades-sheriff-dies" if only_renegades else "outlaws-win-though-dead"
    return victory_rules(table).rule


def _why_it_goes_on(table: Table) -> Phrase:
    if not any(player.role is Role.SHERIFF for player in table.players):
        return say(
            "Whoever first eliminates their own target wins; failing that, the last one left."
        )
    return say("The Sheriff stands, and so does an Outlaw or a Renegade.")
