"""Who does what to whom. Unlike at the table, what is against the rules is on offer too."""

from dataclasses import replace
from functools import partial

from referee.catalog.faces import Face, Suit
from referee.catalog.sets import Border
from referee.dispute.judgement import Hearing
from referee.dispute.model import EVERYTHING
from referee.dispute.short_lists import with_expansions_folded
from referee.engine.action import Action
from referee.engine.game import Game
from referee.engine.hooks import Card, Effect
from referee.engine.lines import ABILITY, Dodges, EndsTurn, Flips, Move, Plays, Seen, Uses
from referee.engine.question import AnyQuestion
from referee.engine.rules.answers import Attacked, CardQuestion
from referee.engine.rules.damage import Dying
from referee.engine.rules.draw_phase import Draw
from referee.engine.rules.lookup import stand_ins
from referee.engine.state.player import Player
from referee.engine.verdicts import FaceNeeded, Waivable
from referee.explain.hints import hints
from referee.phrase import Term, say
from referee.screen.panels.answers import showing
from referee.screen.panels.labels import button
from referee.screen.panels.panel import Panel, Tap, seat_key, thing_tap

_KEYPAD = (
    *("bang", "missed", "beer", "saloon", "jail"),
    *("panic", "cat-balou", "duel", "gatling", "indians"),
    *("barrel", "mustang", "scope", "dynamite"),
)
_CARDS = EVERYTHING.cards


def moves_panel(game: Game, player: Player) -> Panel:
    """Anything that a player might try, in turn or out of it."""
    ability = player.borrowed or player.character
    use_ability = Tap(ABILITY, say("Ability"), (), "character", "character")
    taps = [
        *(_play(game, player, _CARDS[id]) for id in _KEYPAD),
        Tap("weapon", say("Weapon"), partial(_weapons, game, player), "weapon", Border.BLUE),
        _aimed(use_ability, game, ability.use, Uses(player.seat, Seen(ABILITY))),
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
        return not move.standing_for or move.card.id in ("bang", "missed")
    return not (isinstance(question, Attacked) and isinstance(move, Dodges | Flips))


def _shot_checks(player: Player) -> list[Tap]:
    held: list[Effect | None] = [player.character, player.borrowed, *player.in_play]
    return _checks(player).taps if any(one and one.shot_check for one in held) else []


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
    for source in (*player.in_play, table.event):
        if source and (source.use or (isinstance(source, Card) and source.meets)):
            tap = thing_tap(source, (), key=f"use-{source.id}")
            tap = tap._replace(label=say("Use {source}", source=source))
            taps.append(_aimed(tap, game, source.use, Uses(seat, Seen(source.id))))
    swaps = {"missed": "bang", "bang": "missed"}  # by the card that it stands for
    for card, move in stand_ins(table, player):
        swaps.setdefault(card.id, move.card.id)
    taps += [_play(game, player, _CARDS[id], held=_CARDS[held]) for id, held in swaps.items()]
    beer = _CARDS["beer"]
    treat = thing_tap(beer, partial(_targets, game, beer, Plays(seat, Seen(beer.id))), key="treat")
    taps.append(treat._replace(label=say("{card} for another…", card=beer)))
    rest = (card for card in _CARDS.values() if not (card.reach or card.id in _KEYPAD))
    taps += [_play(game, player, card) for card in rest]
    return with_expansions_folded(table, Panel(say("What else?"), taps, focus=player))


def _play(game: Game, player: Player, card: Card, held: Card | None = None) -> Tap:
    question = game.question
    answers = isinstance(question, CardQuestion) and card.meets is question.need
    tap, move = thing_tap(card, ()), Plays(player.seat, Seen(card.id))
    if held:
        label = say("{held} as {card}", held=held, card=card)
        tap = tap._replace(key=f"as-{card.id}", label=label)
        move = Plays(player.seat, Seen(held.id), standing_for=Seen(card.id))
    return _aimed(tap, game, None if answers else card.play, move)


def _aimed(tap: Tap, game: Game, action: Action | None, move: Plays | Uses) -> Tap:
    if action and action.aim.names_a_player:
        return tap._replace(then=partial(_targets, game, tap.label, move, takes=action.takes))
    return tap._replace(then=(move,))


def _targets(game: Game, source: object, move: Plays | Uses, *, takes: bool = False) -> Panel:
    panel = Panel(say("{source}: on whom? Tap a seat.", source=source))
    for target in game.table.living():
        tap = Tap(seat_key(target), target, (aimed := replace(move, target=target.seat),))
        if takes and target.in_play:
            tap = tap._replace(then=partial(_loot, target, aimed))
        panel.seats[target.seat] = tap
    return panel


def _loot(owner: Player, move: Plays | Uses) -> Panel:
    taps = [thing_tap(card, (replace(move, taking=Seen(card.id)),)) for card in owner.in_play]
    taps.append(Tap("hand", say("From the hand"), (move,), "cards"))
    return Panel(say("Which card does {player} lose?", player=owner), taps, focus=owner)
