"""Putting a dispute's moves to the engine, and its answer into a verdict."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from referee.catalog.pages import rulings
from referee.dispute.model import Dispute, Topic
from referee.dispute.verdict import Verdict
from referee.dispute.ways import Way, flips_open, legal_variations, ways_to_play
from referee.dispute.winning import first_fall_unexplained, standing, standing_whoever_did_it
from referee.engine import lines
from referee.engine.action import Act, Range
from referee.engine.game import Game
from referee.engine.hooks.listeners import silenced
from referee.engine.hooks.permissions import StandsIn, Usable
from referee.engine.hooks.triggers import Resolved, Struck
from referee.engine.lines import ABILITY, Flips, Line, Move, Plays, Seen, TakesHit, Uses
from referee.engine.parameters import Pick
from referee.engine.rules.answers import Attacked
from referee.engine.rules.damage import Dying
from referee.engine.rules.distance import distance, range_of
from referee.engine.rules.legality import validate
from referee.engine.rules.lookup import draft_move
from referee.engine.rules.shots import Defence, FlipsForMiss
from referee.engine.rules.victory import victory_rules
from referee.engine.setup import ANYONE
from referee.engine.state.pieces import Effect
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import FaceNeeded, Happening, Refusal, Tone
from referee.explain.citations import legal_page
from referee.explain.hints import hints
from referee.explain.sentences import sentence
from referee.phrase import Phrase, say

# Nobody asks whether these are allowed, only what comes of them.
_OUTCOMES = (lines.TakesHit, lines.Flips, lines.Loses, lines.RevealsEvent)
_FLIP = say("Turn up the top card of the deck.")


class Judgement(NamedTuple):
    """A verdict, the game that it leaves, and what is needed to ask again."""

    game: Game  # after the last legal line
    verdict: Verdict | None = None  # None until something is asked
    refused: Line | None = None
    refusal: Refusal | None = None
    ways: Sequence[Way] = ()  # how a card may be played, where the line named only the card
    accepted: int = 0  # how many of a dispute's asked lines the game has taken
    variations: Sequence[Pick] = ()  # what might have been added to the last move


def judge_dispute(dispute: Dispute, position: Game | None = None) -> Judgement:
    """The verdict on the first line that is refused, or else on the last."""
    game = position or dispute.position()
    if not dispute.asked:
        return Judgement(game, _unasked(dispute, game))
    game = game.fork() if position else game
    # A verdict costs ten times what a line does, and only the last two lines bear on it.
    judgement, accepted = Judgement(game), 0
    with suppress(Refusal):
        for line in dispute.asked[:-2]:
            game.enter(line)
            accepted += 1
    for line in dispute.asked[accepted:]:
        question = game.question
        added = legal_variations(question, line) if question and isinstance(line, Move) else ()
        judgement = judge(game, line, judgement.verdict)
        if judgement.refusal:
            return (_judge_the_card(judgement) or judgement)._replace(accepted=accepted)
        accepted += 1
    return judgement._replace(accepted=accepted, variations=added)


def _unasked(dispute: Dispute, game: Game) -> Verdict | None:
    if game.question and dispute.topic is not Topic.WINNER:
        return None
    if first_fall_unexplained(dispute, game.table):
        return standing_whoever_did_it(game)
    return standing(game)


def judge(game: Game, line: Line, before: Verdict | None = None) -> Judgement:
    """Enter a line if it is legal, and say what the rules make of it."""
    said, asked = sentence(line, game.setup.names), game.question
    after_hit = isinstance(asked, Dying) and isinstance(game.lines[-1], TakesHit)
    page, act = legal_page(game, line), _aimed_act(game.table, line)
    working = [_range_working(game.table, act)] if act else []
    if after_hit and isinstance(line, lines.CardMove) and asked and asked.is_open_to(line):
        working = [say("The hit comes first, and takes the last life point.")]
    if act and page == act.source.id and _needs_counting(game.table, act):
        page = "distance"
    try:
        happenings = game.enter(line)
    except Refusal as refusal:
        return Judgement(game, _refused(said, refusal), line, refusal)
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
        page = _elimination_page(game, page, before)
        verdict = Verdict("outcome", reasons[0], None, reasons[1:], page)
    elif isinstance(line, _OUTCOMES) or not isinstance(line, Move):
        first, *rest = reasons or [game.question.prompt()]
        verdict = Verdict("outcome", first, said, rest, page)
    else:
        verdict = _allowed(said, reasons, happenings, page)
    return Judgement(game, verdict)


def _judge_the_card(refused: Judgement) -> Judgement | None:
    """For a refused line that names only a card or the ability: the verdict on that, in any way."""
    game, move = refused.game, refused.refused
    if not (
        isinstance(move, Plays | Uses) and move == type(move)(move.player, Seen(move.thing.id))
    ):
        return None
    player, id = game.table.players[move.player], move.thing.id
    ways = ways_to_play(game, player.seat, id)
    if game.question is None or any(way.move == move and not way.first for way in ways):
        return None
    from_hand = isinstance(move, Plays) or id == ABILITY  # a card on the table stands for no other
    if legal := [way for way in ways if way.legal and (from_hand or isinstance(way.move, Flips))]:
        return Judgement(game, _how(game, legal[0], id), move, ways=legal)
    source = player.character if id == ABILITY else game.table.ruleset.cards.get(id)
    if source and isinstance(move, Uses) and _may_try_a_flip(game, player, source):
        flip = judge(game.fork(), Flips(player.seat, True))
        if flip.verdict and flip.refusal:
            flip.verdict.question = _flip_sentence(player, source)
            return refused._replace(verdict=flip.verdict)
    if id == ABILITY and _acts_by_itself(game.table, player):
        why = say("The ability of {source} takes effect at its own moment.", source=source)
        verdict = Verdict("outcome", say("Nothing to play"), None, [why], player.character.id)
        return Judgement(game, verdict, move)
    return None


def _how(game: Game, way: Way, id: str) -> Verdict | None:
    game, question = game.fork(way.first), way.question
    if isinstance(way.move, Flips):
        sources = flips_open(question)
        source = next((one for one in sources if one.id == id), sources[0])
        said, page = _flip_sentence(question.player, source), legal_page(game, way.move)
        return Verdict("yes", say("Yes"), said, hints(question) or [_FLIP], page)
    if way.act and way.act.parameters():
        page = (way.act.converter or way.act.source).id
        return Verdict("yes", say("Yes"), sentence(way.move, game.setup.names), [], page)
    return judge(game, way.move).verdict


def _flip_sentence(player: Player, source: Effect) -> Phrase:
    return say("{player} “draws!” for {source}.", player=player, source=source)


def _may_try_a_flip(game: Game, player: Player, source: Effect) -> bool:
    attacked = isinstance(game.question, Attacked) and game.question.player is player
    held = source is player.character or source in player.in_play
    return attacked and held and isinstance(source, FlipsForMiss)


def _acts_by_itself(table: Table, player: Player) -> bool:
    """Whether the player has an ability, but none that is played or that answers a card."""
    own = (player.character, *player.abilities)
    chosen = any(
        isinstance(one, Usable | StandsIn | FlipsForMiss | Struck | Resolved) for one in own
    )
    idle = player.character.id == ANYONE or not player.alive or silenced(table, player)
    return not (chosen or idle)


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
    return act if act and act.victim.alive and act.victim is not act.player else None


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


def _elimination_page(game: Game, page: str | None, blow: Verdict | None) -> str | None:
    """A ruling that the last blow cited may be the one that says who is paid for it."""
    if victory_rules(game.table).winner(game.table):
        volley = isinstance(game.question, Attacked) and game.question.volley()
        return "game-end-after-whole-card" if volley else victory_rules(game.table).rule
    ruling = rulings().get(blow.page or "") if blow else None
    return _most_specific([page, ruling.id if ruling and ruling.topic == "rewards" else None])
