"""Who does what to whom. Unlike at the table, what is against the rules is on offer too."""

from dataclasses import replace
from functools import partial

from referee.catalog.faces import Face, Suit
from referee.catalog.sets import Border, CardKind
from referee.dispute.card_taps import ability_tap, card_tap, trying, use_tap, way_taps
from referee.dispute.expansions import by_set, with_expansions_folded
from referee.dispute.judgement import Judgement
from referee.dispute.model import EVERYTHING, Dispute
from referee.engine.action import Act, Action, Aim, draft
from referee.engine.game import Game
from referee.engine.hooks.listeners import table_wide
from referee.engine.hooks.permissions import Usable
from referee.engine.lines import (
    CardMove,
    Dodges,
    EndsTurn,
    Flips,
    Move,
    Plays,
    Removes,
    Seen,
    Sells,
    Uses,
)
from referee.engine.parameters import completions, seat_key
from referee.engine.question import AnyQuestion
from referee.engine.rules.answers import Attacked, CardQuestion
from referee.engine.rules.card_effects import Heal
from referee.engine.rules.chances import Chance
from referee.engine.rules.damage import Dying
from referee.engine.rules.draw_phase import Draw
from referee.engine.rules.lookup import ActiveCard, active
from referee.engine.rules.play_phase import Play
from referee.engine.rules.shots import FlipsForMiss
from referee.engine.state.pieces import Effect
from referee.engine.state.player import Player
from referee.engine.verdicts import FaceNeeded, Waivable
from referee.explain.hints import hints
from referee.phrase import Term, say
from referee.screen.panels.answers import answers_panel
from referee.screen.panels.fix import ability_taps
from referee.screen.panels.labels import act_button, button
from referee.screen.panels.moves import MoveBuilder, showing
from referee.screen.panels.panel import Panel, Tap, thing_tap

_KEYPAD = (
    *("bang", "missed", "beer", "saloon", "jail"),
    *("panic", "cat-balou", "duel", "gatling", "indians"),
    *("barrel", "mustang", "scope", "dynamite"),
)
_CARDS = {id: active(card) for id, card in EVERYTHING.cards.items() if card.border != Border.PLAIN}
_BANG, _MISSED, _BEER = _CARDS["bang"], _CARDS["missed"], _CARDS["beer"]


def moves_panel(dispute: Dispute, game: Game, player: Player) -> Panel:
    """Anything that a player might try, in turn or out of it."""
    weapons = partial(_weapons, dispute, game, player)
    taps = [
        *(card_tap(dispute, game, player, _CARDS[id]) for id in _KEYPAD),
        Tap("weapon", say("Weapon"), weapons, "weapon", Border.BLUE),
        ability_tap(dispute, game, player),
        Tap("check", say("“Draw!”"), partial(_flips, player), "hearts"),
        Tap("other", say("More"), partial(_other_moves, dispute, game, player), "menu"),
        Tap("end-turn", say("End turn"), (EndsTurn(player.seat),), "clockwise"),
    ]
    return Panel(say("What does {player} try?", player=player), taps, keypad=True, focus=player)


def responses_panel(dispute: Dispute, game: Game, question: AnyQuestion) -> Panel:
    """The open question's answers, with the wrong ones that tables argue over."""
    player = question.player
    if isinstance(question, CardQuestion):
        taps = _card_answers(dispute, game, question)
        panel = Panel(question.prompt(), taps, hints=hints(question), focus=player)
    else:
        panel = answers_panel(game, question)
    panel.taps.append(
        Tap("else", say("Something else…"), partial(moves_panel, dispute, game, player))
    )
    return panel


def chance_taps(dispute: Dispute, game: Game) -> list[Tap]:
    """A tap for each thing that someone could still do about the last line."""
    by_source: dict[Effect, dict[int, Tap]] = {}
    for chance in game.lapsed:
        if isinstance(chance, Chance):
            player = chance.player
            then = partial(trying, dispute, game, player.seat, chance.bare_move.thing.id)
            tap = Tap(seat_key(player), player, then)
            by_source.setdefault(chance.source, {})[player.seat] = tap
    return [_chance_tap(source, seats) for source, seats in by_source.items()]


def second_tries(dispute: Dispute, judgement: Judgement) -> list[Tap]:
    """Ways to ask again about the last move."""
    move = judgement.refused
    if judgement.ways:
        return way_taps(dispute, [*judgement.ways])
    if isinstance(move, Move) and isinstance(judgement.refusal, Waivable):
        return [Tap("allow", say("Let it stand"), (replace(move, allowed=True),), "check")]
    if isinstance(move, Move) and isinstance(judgement.refusal, FaceNeeded):
        return [Tap(suit, Term(suit), (showing(move, Face(None, suit)),), suit) for suit in Suit]
    added = [
        Tap(pick.key, pick.value, partial(dispute.taken_back().asking, pick.move))
        for pick in judgement.variations
    ]
    panel = partial(Panel, say("What is added to it?"), added)
    return [Tap("add", say("Add to it…"), panel, "plus")] if added else []


def _chance_tap(source: Effect, seats: dict[int, Tap]) -> Tap:
    who = partial(Panel, say("{source}: who? Tap a seat.", source=source), seats=seats)
    first, *others = seats.values()
    tap = thing_tap(source, who, key=f"chance-{source.id}")
    named = say("{player}: {answer}", player=first.label, answer=source)
    return tap if others else tap._replace(label=named, then=first.then)


def _card_answers(dispute: Dispute, game: Game, question: CardQuestion[object]) -> list[Tap]:
    table, player = game.table, question.player
    attacked = isinstance(question, Attacked)
    plain = [
        button(question, move)
        for move in question.candidates()
        if not isinstance(move, CardMove | Dodges) and question.accepts(move)
        if not (attacked and isinstance(move, Flips))
    ]
    cards = [
        MoveBuilder(table).opening(act, act_button(table, act.move, answering=True))
        for act in question.openings()
        if (not act.converter or act.move.thing.id in (_BANG.id, _MISSED.id))
        and any(map(question.accepts, completions(table, act.move, act.parameters())))
    ]
    if isinstance(question, Dying):
        saloon = card_tap(dispute, game, player, _CARDS["saloon"])
        return [*ability_taps(question, player), *cards, saloon, *plain]
    if attacked and player.life == 1:
        cards.append(card_tap(dispute, game, player, _BEER))
    held = (player.character, *player.abilities, *player.in_play)
    if any(isinstance(one, FlipsForMiss) for one in held):
        cards += _flips(player).taps
    return plain + cards


def _flips(player: Player) -> Panel:
    taps = [
        Tap("good", say("“Draw!” succeeds"), (Flips(player.seat, True),), "hearts"),
        Tap("bad", say("“Draw!” fails"), (Flips(player.seat, False),), "close"),
    ]
    return Panel(say("How does the “draw!” of {player} go?", player=player), taps, focus=player)


def _weapons(dispute: Dispute, game: Game, player: Player) -> Panel:
    weapons = [card_tap(dispute, game, player, card) for card in _CARDS.values() if card.reach]
    panel = Panel(say("Which weapon?"), weapons, focus=player)
    return with_expansions_folded(panel, dispute.setup.sets)


def _other_moves(dispute: Dispute, game: Game, player: Player) -> Panel:
    """What this player alone can do, what is often wrongly tried, and then every other card."""
    taps = _own_moves(dispute, game, player) + _common_mistakes(game, player)
    to_buy = []
    for card in _CARDS.values():
        tap = card_tap(dispute, game, player, card)
        if card.facts.kind is not CardKind.PLAYING and card.facts.set in dispute.setup.sets:
            to_buy.append(tap)
        elif not (card.reach or card.id in _KEYPAD):
            taps.append(tap)
    if to_buy:
        prompt = say("What does {player} buy?", player=player)
        shop = Panel(prompt, to_buy, focus=player, alphabetical=True)
        taps.insert(0, Tap("buy", say("Buy…"), partial(by_set, shop), "plus"))
    return with_expansions_folded(Panel(say("What else?"), taps, focus=player), dispute.setup.sets)


def _own_moves(dispute: Dispute, game: Game, player: Player) -> list[Tap]:
    table, question = game.table, game.question
    taps: list[Tap] = []
    if isinstance(question, Draw) and question.player is player:
        taps += [button(question, one) for one in question.answers() if not isinstance(one, Uses)]
    for source in (*player.in_play, *table_wide(table, Usable)):
        if isinstance(source, Usable) and (
            source.use or (isinstance(source, ActiveCard) and source.meets)
        ):
            for move in source.ways(table, player, Uses(player.seat, Seen(source.id))):
                taps.append(use_tap(dispute, game, source, move, act_button(table, move)))
    trades = (
        one for one in Play(table, player).openings() if isinstance(one.move, Sells | Removes)
    )
    return taps + [MoveBuilder(table).opening(act) for act in trades]


def _common_mistakes(game: Game, player: Player) -> list[Tap]:
    """Missed! and BANG! for each other, and a Beer for someone else."""
    build, question, taps = MoveBuilder(game.table), game.question, []
    for card, held in ((_MISSED, _BANG), (_BANG, _MISSED)):
        answers = isinstance(question, CardQuestion) and card.meets is question.need
        move = Plays(player.seat, Seen(held.id), standing_for=Seen(card.id))
        tap = thing_tap(card, (), key=f"as-{card.id}")
        tap = tap._replace(label=say("{held} as {card}", held=held, card=card))
        action = None if answers else card.play
        taps.append(build.opening(draft(player, card, action or Action(), move), tap))
    treat = Act(player, _BEER, Heal(1, aim=Aim.ANYONE), Plays(player.seat, Seen(_BEER.id)))
    tap = thing_tap(_BEER, (), key="treat")._replace(label=say("{card} for another…", card=_BEER))
    return [*taps, build.opening(treat, tap)]
