"""Who does what to whom. Unlike at the table, what is against the rules is on offer too."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from referee.catalog.faces import Face, Suit
from referee.catalog.sets import Border
from referee.dispute.judgement import Hearing
from referee.dispute.model import EVERYTHING
from referee.dispute.short_lists import with_expansions_folded
from referee.engine.action import Act, Action, Aim, draft
from referee.engine.game import Game
from referee.engine.hooks.permissions import Usable
from referee.engine.lines import ABILITY, CardMove, Dodges, EndsTurn, Flips, Move, Plays, Seen, Uses
from referee.engine.question import AnyQuestion
from referee.engine.rules.answers import Attacked, CardQuestion
from referee.engine.rules.card_effects import Heal
from referee.engine.rules.damage import Dying
from referee.engine.rules.draw_phase import Draw
from referee.engine.rules.lookup import ActiveCard, active, stand_ins
from referee.engine.rules.shots import FlipsForMiss
from referee.engine.state.pieces import Card, Effect
from referee.engine.state.player import Player
from referee.engine.verdicts import FaceNeeded, Refusal, Waivable
from referee.explain.hints import hints
from referee.phrase import Term, say
from referee.screen.panels.labels import act_button, button
from referee.screen.panels.moves import MoveBuilder, showing
from referee.screen.panels.panel import Panel, Tap, thing_tap

_KEYPAD = (
    *("bang", "missed", "beer", "saloon", "jail"),
    *("panic", "cat-balou", "duel", "gatling", "indians"),
    *("barrel", "mustang", "scope", "dynamite"),
)
_CARDS = {card.id: active(card) for card in EVERYTHING.playing_cards}


def moves_panel(game: Game, player: Player) -> Panel:
    """Anything that a player might try, in turn or out of it."""
    use_ability = Tap(ABILITY, say("Ability"), (), "character", "character")
    taps = [
        *(_play(game, player, _CARDS[id]) for id in _KEYPAD),
        Tap("weapon", say("Weapon"), partial(_weapons, game, player), "weapon", Border.BLUE),
        _use(use_ability, game, player, _ability(player), Uses(player.seat, Seen(ABILITY))),
        Tap("check", say("“Draw!”"), partial(_checks, player), "hearts"),
        Tap("other", say("More"), partial(_other_moves, game, player), "menu"),
        Tap("end-turn", say("End turn"), (EndsTurn(player.seat),), "clockwise"),
    ]
    return Panel(say("What does {player} try?", player=player), taps, keypad=True, focus=player)


def responses_panel(game: Game, question: AnyQuestion) -> Panel:
    """The open question's answers, with the wrong ones that tables argue over."""
    player = question.player
    taps = [button(question, move) for move in question.answers() if _is_listed(question, move)]
    if isinstance(question, Attacked):
        taps += _shot_checks(player)
    if isinstance(question, Dying):
        taps.insert(1, _play(game, player, _CARDS["saloon"]))
    else_ = Tap("else", say("Something else…"), partial(moves_panel, game, player))
    return Panel(question.prompt(), [*taps, else_], hints=hints(question), focus=player)


def second_tries(hearing: Hearing) -> list[Tap]:
    """Ways to ask again about a move that was refused."""
    move = hearing.refused
    if not isinstance(move, Move):
        return []
    if isinstance(hearing.refusal, Waivable):
        return [Tap("allow", say("Let it stand"), (replace(move, allowed=True),), "check")]
    if isinstance(hearing.refusal, FaceNeeded):
        return [Tap(suit, Term(suit), (showing(move, Face(None, suit)),), suit) for suit in Suit]
    return []


def _is_listed(question: AnyQuestion, move: Move) -> bool:
    if isinstance(move, Plays):
        return not move.standing_for or move.thing.id in ("bang", "missed")
    return not (isinstance(question, Attacked) and isinstance(move, Dodges | Flips))


def _shot_checks(player: Player) -> list[Tap]:
    held = (player.character, *player.abilities, *player.in_play)
    return _checks(player).taps if any(isinstance(one, FlipsForMiss) for one in held) else []


def _checks(player: Player) -> Panel:
    taps = [
        Tap("good", say("“Draw!” succeeds"), (Flips(player.seat, True),), "hearts"),
        Tap("bad", say("“Draw!” fails"), (Flips(player.seat, False),), "close"),
    ]
    return Panel(say("How does the “draw!” of {player} go?", player=player), taps, focus=player)


def _weapons(game: Game, player: Player) -> Panel:
    weapons = [_play(game, player, card) for card in _CARDS.values() if card.reach]
    return Panel(say("Which weapon?"), weapons, focus=player)


def _other_moves(game: Game, player: Player) -> Panel:
    table, question, seat = game.table, game.question, player.seat
    taps: list[Tap] = []
    if isinstance(question, Draw) and question.player is player:
        taps += [button(question, move) for move in question.answers()]
    for source in (*player.in_play, *table.events):
        if isinstance(source, Usable) and (
            source.use or (isinstance(source, ActiveCard) and source.meets)
        ):
            for move in source.ways(table, player, Uses(seat, Seen(source.id))):
                taps.append(_use(act_button(table, move), game, player, source, move))
    swaps = {"missed": "bang", "bang": "missed"}  # by the card that it stands for
    for move in stand_ins(table, player):
        swaps.setdefault((move.standing_for or move.thing).id, move.thing.id)
    taps += [_play(game, player, _CARDS[id], held=_CARDS[held]) for id, held in swaps.items()]
    beer = _CARDS["beer"]
    treat = Act(player, beer, Heal(1, aim=Aim.ANYONE), Plays(seat, Seen(beer.id)))
    tap = thing_tap(beer, (), key="treat")._replace(label=say("{card} for another…", card=beer))
    taps.append(MoveBuilder(table).opening(treat, tap))
    rest = (card for card in _CARDS.values() if not (card.reach or card.id in _KEYPAD))
    taps += [_play(game, player, card) for card in rest]
    return with_expansions_folded(table, Panel(say("What else?"), taps, focus=player))


def _play(game: Game, player: Player, card: ActiveCard, held: Card | None = None) -> Tap:
    question = game.question
    answers = isinstance(question, CardQuestion) and card.meets is question.need
    tap, move = thing_tap(card, ()), Plays(player.seat, Seen(card.id))
    if held:
        label = say("{held} as {card}", held=held, card=card)
        tap = tap._replace(key=f"as-{card.id}", label=label)
        move = Plays(player.seat, Seen(held.id), standing_for=Seen(card.id))
    action = None if answers else card.play
    return MoveBuilder(game.table).opening(draft(player, card, action or Action(), move), tap)


def _ability(player: Player) -> Effect:
    own = (*player.abilities, player.character)
    return next((one for one in own if isinstance(one, Usable)), player.character)


def _use(tap: Tap, game: Game, player: Player, source: Effect, move: CardMove) -> Tap:
    act = None
    with suppress(Refusal):
        act = source.draft_use(game.table, player, move) if isinstance(source, Usable) else None
    return MoveBuilder(game.table).opening(act or draft(player, source, Action(), move), tap)
