"""The tap for a card or an ability. It finds the legal way to play it, if there is one."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from referee.catalog.sets import SET_OF, CardKind
from referee.dispute.judgement import judge_dispute
from referee.dispute.model import EVERYTHING, Dispute
from referee.dispute.ways import Way, legal_variations, ways_to_play
from referee.engine.action import Act, Action, draft
from referee.engine.game import Game
from referee.engine.hooks.permissions import Usable
from referee.engine.lines import ABILITY, Buys, CardMove, Flips, Move, Plays, Seen, Uses
from referee.engine.rules.answers import Attacked
from referee.engine.rules.lookup import active
from referee.engine.rules.shots import FlipsForMiss
from referee.engine.state.pieces import Card, Effect
from referee.engine.state.player import Player
from referee.engine.verdicts import Refusal
from referee.phrase import Term, say
from referee.screen.panels.labels import act_button, button
from referee.screen.panels.moves import MoveBuilder
from referee.screen.panels.panel import Elsewhere, Panel, Tap, thing_tap


@dataclass(frozen=True)
class _AskingBuilder(MoveBuilder):
    """Makes taps that ask about a move, with whatever must be added to make it legal."""

    dispute: Dispute
    way: Way | None = None

    def finish(self, tap: Tap, move: Move) -> Tap:
        return tap._replace(then=partial(self._asking, move))

    def _asking(self, move: Move) -> Dispute:
        if self.way is None:
            return self.dispute.asking(move)
        if not self.way.question.accepts(move):
            move = next((one.move for one in legal_variations(self.way.question, move)), move)
        return self.dispute.asking(*self.way.first, move)


def card_tap(dispute: Dispute, game: Game, player: Player, card: Card) -> Tap:
    return thing_tap(card, partial(trying, dispute, game, player.seat, card.id))


def ability_tap(dispute: Dispute, game: Game, player: Player) -> Tap:
    then = partial(trying, dispute, game, player.seat, ABILITY)
    return Tap(ABILITY, say("Ability"), then, "character", "character")


def use_tap(dispute: Dispute, game: Game, source: Effect, move: CardMove, tap: Tap) -> Tap:
    """A tap for one use of something, whether or not this is the moment for it."""
    table, player, act = game.table, game.table.players[move.player], None
    with suppress(Refusal):
        act = source.draft_use(table, player, move) if isinstance(source, Usable) else None
    return _AskingBuilder(table, dispute).opening(act or draft(player, source, Action(), move), tap)


def way_taps(dispute: Dispute, ways: list[Way]) -> list[Tap]:
    taps = (_way_tap(dispute, way) for way in ways)
    return list({tap.key: tap for tap in taps}.values())


def trying(dispute: Dispute, game: Game, seat: int, id: str) -> Panel | Elsewhere:
    """What a tap on a card, or on ABILITY, leads to."""
    if id in SET_OF and SET_OF[id] not in dispute.setup.sets:
        dispute = dispute.with_sets([*dispute.setup.sets, SET_OF[id]])
        game = judge_dispute(dispute).game
    player, ways = game.table.players[seat], ways_to_play(game, seat, id)
    legal = [way for way in ways if way.legal]
    if not legal:
        return _open(_refused_tap(dispute, game, player, id, ways))
    if all(isinstance(way.move, Flips) for way in legal):  # the verdict comes before the result
        return dispute.asking(*legal[0].first, Uses(seat, Seen(id)))
    # Whoever asks about a second BANG! must not be told only that it may pass for another card.
    if all(way.act and way.act.converter for way in legal) and id != ABILITY:
        legal[:0] = [way for way in ways if way.move == Plays(seat, Seen(id))][:1]
    taps = way_taps(dispute, legal)
    if len(taps) == 1:
        return _open(taps[0])
    thing = player.character if id == ABILITY else Term(id)
    return Panel(say("{source}: in which way?", source=thing), taps, focus=player)


def _way_tap(dispute: Dispute, way: Way) -> Tap:
    table = way.question.table
    build = _AskingBuilder(table, dispute, way)
    if way.act is None:
        return build.finish(button(way.question, way.move), way.move)
    move = way.act.move
    tap = act_button(table, move)
    if move.standing_for:  # one card may stand for several
        tap = tap._replace(key=f"{move.verb}-{move.thing.id}-as-{move.standing_for.id}")
    return build.opening(way.act, tap)


def _refused_tap(dispute: Dispute, game: Game, player: Player, id: str, ways: list[Way]) -> Tap:
    """With no legal way, the one whose refusal tells the most."""
    tap, use = Tap(id, id, ()), Uses(player.seat, Seen(id))
    if ways:
        return _way_tap(dispute, min(ways, key=_how_far_fetched))
    if id == ABILITY:
        own = (*player.abilities, player.character)
        source = next((one for one in own if isinstance(one, Usable)), player.character)
        return use_tap(dispute, game, source, use, tap)
    card, attacked = active(EVERYTHING.cards[id]), isinstance(game.question, Attacked)
    if (attacked and isinstance(card, FlipsForMiss)) or (
        card in player.in_play and (card.use or card.meets)
    ):
        return use_tap(dispute, game, card, use, tap)
    verb = Plays if card.facts.kind is CardKind.PLAYING else Buys
    act: Act = draft(player, card, card.play or Action(), verb(player.seat, Seen(id)))
    return _AskingBuilder(game.table, dispute).opening(act, tap)


def _how_far_fetched(way: Way) -> tuple[bool, bool]:
    """A use of a card that is on the table comes first, and then the card as itself."""
    return not isinstance(way.move, Uses), bool(way.act and way.act.converter)


def _open(tap: Tap) -> Panel | Elsewhere:
    assert callable(tap.then), "an asking builder writes no entry"
    return tap.then()
