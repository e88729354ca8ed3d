"""The panel for phase 2: a seat to shoot, or a card."""

from functools import partial

from referee.catalog.sets import Border
from referee.engine.game import Game
from referee.engine.hooks.permissions import Usable
from referee.engine.lines import Discards, Draws, EndsTurn, Plays, Seen
from referee.engine.rules.draw_phase import Draw
from referee.engine.rules.lookup import draft_move
from referee.engine.rules.play_phase import Play, excess
from referee.engine.state.pieces import Card
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.explain.hints import hints
from referee.history.replay import Entry
from referee.phrase import say, say_n
from referee.screen.panels.answers import answers_panel, builder_for
from referee.screen.panels.fix import ability_taps
from referee.screen.panels.labels import act_button
from referee.screen.panels.moves import CheckedBuilder
from referee.screen.panels.panel import Panel, Tap

SHOT = Seen("bang")  # what a tap on a seat plays

_WEAPON, _MORE, _END = "weapon", "more", "end"

# The first panel, row by row. It is the same whatever the sets, so that buttons stay put.
_KEYPAD = (
    *("barrel", "mustang", "scope", "dynamite", _WEAPON),
    *("panic", "cat-balou", "duel", "jail", "beer"),
    *(_MORE, "gatling", "indians", "saloon", _END),
)


def play_panel(game: Game, question: Play, draw: Draw | None = None) -> Panel:
    """`draw` is the phase 1 that this turn's first card will pass over."""
    table, player, build = question.table, question.player, builder_for(game, question)
    special = {
        _WEAPON: Tap(_WEAPON, say("Weapon"), partial(_weapons, build), _WEAPON, Border.BLUE),
        _MORE: Tap(_MORE, say("More"), partial(_more, build, question, draw), "menu"),
        _END: _end_tap(table, player),
    }
    cards = table.ruleset.cards
    return Panel(
        say("Tap a seat for {card}, or tap a card.", card=cards[SHOT.id]),
        [
            special.get(key) or _card_tap(build, key)
            for key in _KEYPAD
            if key in special or key in cards
        ],
        build.seats(question.draft(Plays(player.seat, SHOT))),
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


def _card_tap(build: CheckedBuilder, id: str) -> Tap:
    player = build.question.player
    return build.opening(draft_move(build.table, player, Plays(player.seat, Seen(id))))


def _weapons(build: CheckedBuilder) -> Panel:
    taps = [
        _card_tap(build, card.id)._replace(
            label=say("{thing} ({figure})", thing=card, figure=card.reach)
        )
        for card in build.table.ruleset.cards.values()
        if card.reach
    ]
    return Panel(say("Which weapon?"), taps)


def _more(build: CheckedBuilder, question: Play, draw: Draw | None) -> Panel:
    """Everything that the keypad leaves out: first what this player alone can do."""
    own = ability_taps(draw or question, question.player)
    cards: list[Tap] = []
    green: list[Tap] = []
    if draw:
        instead = builder_for(build.game, draw)
        for act in draw.openings():
            own.append(instead.opening(act, act_button(build.table, act.move, answering=True)))
        if sum(isinstance(move, Draws) for move in draw.answers()) > 1:
            label = say("Draw another way…")
            own.append(Tap("draw", label, partial(answers_panel, build.game, draw), tone="main"))
    for act in question.openings():
        source = act.source
        if act.converter and isinstance(act.converter, Usable) and act.from_hand:
            continue  # the ability's own tap says it all
        if not act.from_hand or act.converter:
            own.append(build.opening(act))
        elif isinstance(source, Card) and not (source.reach or source.id in (*_KEYPAD, SHOT.id)):
            (green if source.border is Border.GREEN else cards).append(build.opening(act))
    if green:
        put_down = partial(Panel, say("Which card is put down?"), green)
        cards.append(Tap("green", say("Put down a green card…"), put_down, tone=Border.GREEN))
    return Panel(say("What else?"), own + cards)
