"""The panel for phase 2: a seat to shoot, or a card."""

from dataclasses import replace
from functools import partial

from referee.catalog.sets import Border
from referee.engine.action import Action, Aim
from referee.engine.hooks import Card, Effect
from referee.engine.lines import Discards, Draws, EndsTurn, Plays, Seen, Uses
from referee.engine.rules.draw_phase import Draw
from referee.engine.rules.lookup import usable_ability
from referee.engine.rules.play_phase import Play, excess
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.explain.hints import hints
from referee.history.replay import Entry
from referee.phrase import say, say_n
from referee.screen.panels.answers import answers_panel, attempt
from referee.screen.panels.fix import ability_taps
from referee.screen.panels.labels import button
from referee.screen.panels.panel import Panel, Tap, seat_key, thing_tap

SHOT = Seen("bang")  # what a tap on a seat plays

_WEAPON, _MORE, _END = "weapon", "more", "end"

# The first panel, row by row. It is the same whatever the sets, so that buttons stay put.
_KEYPAD = (
    *("barrel", "mustang", "scope", "dynamite", _WEAPON),
    *("panic", "cat-balou", "duel", "jail", "beer"),
    *(_MORE, "gatling", "indians", "saloon", _END),
)


def play_panel(question: Play, draw: Draw | None = None) -> Panel:
    """`draw` is the phase 1 that this turn's first card will pass over."""
    table, player = question.table, question.player
    special = {
        _WEAPON: Tap(_WEAPON, say("Weapon"), partial(_weapons, question), _WEAPON, Border.BLUE),
        _MORE: Tap(_MORE, say("More"), partial(_more, question, draw), "menu"),
        _END: _end_tap(table, player),
    }
    cards = table.box.cards
    return Panel(
        say("Tap a seat for {card}, or tap a card.", card=cards[SHOT.id]),
        [
            special.get(key) or _card_tap(question, cards[key])
            for key in _KEYPAD
            if key in special or key in cards
        ],
        _targets(question, Plays(player.seat, SHOT), table.others(player), takes=False),
        keypad=True,
        hints=hints(draw, question),
    )


def end_of_turn(table: Table, player: Player) -> Entry:
    over = excess(table, player)
    return (
        (Discards(player.seat, over), EndsTurn(player.seat)) if over else (EndsTurn(player.seat),)
    )


def _end_tap(table: Table, player: Player) -> Tap:
    over = excess(table, player)
    label = say_n("Discard {n}, end", "Discard {n}, end", over) if over else say("End turn")
    return Tap(_END, label, end_of_turn(table, player), "clockwise", "main")


def _card_tap(question: Play, card: Card) -> Tap:
    move = Plays(question.player.seat, Seen(card.id))
    return _opening(thing_tap(card, ()), question, card, card.play or Action(), move)


def _opening(tap: Tap, question: Play, source: Effect, action: Action, move: Plays | Uses) -> Tap:
    if action.aim.names_a_player:
        return tap._replace(then=partial(_aim, question, source, action, move))
    return attempt(tap, question, move)


def _aim(question: Play, source: Effect, action: Action, move: Plays | Uses) -> Panel:
    table, player = question.table, question.player
    players = table.living() if action.aim is Aim.ANYONE else table.others(player)
    seats = _targets(question, move, players, takes=action.takes)
    return Panel(say("{source}: on whom? Tap a seat.", source=source), seats=seats, about=[source])


def _targets(
    question: Play, move: Plays | Uses, players: list[Player], *, takes: bool
) -> dict[int, Tap]:
    taps = {}
    for player in players:
        tap, aimed = Tap(seat_key(player), player, ()), replace(move, target=player.seat)
        taps[player.seat] = (
            _pick(tap, question, aimed, player) if takes else attempt(tap, question, aimed)
        )
    return taps


def _pick(tap: Tap, question: Play, move: Plays | Uses, owner: Player) -> Tap:
    """A seat to take a card from: which card, unless there is no choice."""
    picks = [
        attempt(thing_tap(card, ()), question, replace(move, taking=Seen(card.id)))
        for card in owner.in_play
    ]
    from_hand = attempt(Tap("hand", say("From the hand"), ()), question, move)
    if not picks:
        return tap._replace(then=from_hand.then, refused=from_hand.refused)
    picks.append(from_hand)
    panel = partial(Panel, say("Which card does {player} lose?", player=owner), picks, focus=owner)
    return tap._replace(then=panel, refused=all(pick.refused for pick in picks))


def _weapons(question: Play) -> Panel:
    taps = [
        _card_tap(question, card)._replace(
            label=say("{thing} ({figure})", thing=card, figure=card.reach)
        )
        for card in question.table.box.cards.values()
        if card.reach
    ]
    return Panel(say("Which weapon?"), taps)


def _more(question: Play, draw: Draw | None) -> Panel:
    """Everything that the keypad leaves out: first what this player alone can do."""
    own = ability_taps(draw or question, question.player)
    cards: list[Tap] = []
    green: list[Tap] = []
    if draw:
        ways = draw.answers()
        own += [button(draw, move) for move in ways if isinstance(move, Uses)]
        if sum(isinstance(move, Draws) for move in ways) > 1:
            label = say("Draw another way…")
            own.append(Tap("draw", label, partial(answers_panel, draw), tone="main"))
    for source, action, move in question.openings():
        if isinstance(move, Uses):
            label = say("Use {source}", source=source)
            tap = thing_tap(source, (), key=f"use-{move.thing.id}")._replace(label=label)
            own.append(_opening(tap, question, source, action, move))
        elif move.standing_for:
            if not usable_ability(question.table, question.player):  # or that tap says it all
                own.append(_opening(button(question, move), question, source, action, move))
        elif isinstance(source, Card) and not (source.reach or source.id in (*_KEYPAD, SHOT.id)):
            (green if source.border is Border.GREEN else cards).append(_card_tap(question, source))
    if green:
        put_down = partial(Panel, say("Which card is put down?"), green)
        cards.append(Tap("green", say("Put down a green card…"), put_down, tone=Border.GREEN))
    return Panel(say("What else?"), own + cards)
