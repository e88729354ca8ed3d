"""The panel for phase 2: a seat to shoot, a card, or what this player can use now."""

from dataclasses import replace
from functools import partial

from referee.catalog.sets import Border
from referee.engine.action import Act, Range
from referee.engine.game import Game
from referee.engine.hooks.listeners import working_cards
from referee.engine.hooks.permissions import Boosts, Usable
from referee.engine.lines import Draws, Plays, Seen, Uses
from referee.engine.rules.draw_phase import Draw
from referee.engine.rules.play_phase import Play
from referee.engine.sets import PIECES
from referee.engine.state.pieces import Card, Effect
from referee.explain.hints import hints
from referee.phrase import Phrase, Term, say
from referee.screen.panels.answers import answers_panel, builder_for, chance_taps
from referee.screen.panels.end_turn import END, discard_taps, end_tap
from referee.screen.panels.fix import ability_taps
from referee.screen.panels.panel import Panel, Tap, list_panel, thing_tap
from referee.screen.panels.shop import shop_taps
from referee.screen.panels.things import taps_by_thing

SHOT = Seen("bang")  # what a tap on a seat plays

_WEAPON, _MORE = "weapon", "more"
_MOST_READY = 4  # as many as fit beside Fix

# The first panel, row by row. It is the same whatever the sets, so that buttons stay put.
_KEYPAD = (
    *("barrel", "mustang", "scope", "dynamite", _WEAPON),
    *("panic", "cat-balou", "duel", "jail", "beer"),
    *(_MORE, "gatling", "indians", "saloon", END),
)


def play_panel(game: Game, question: Play, draw: Draw | None = None) -> Panel:
    """`draw` is the phase 1 that this turn's first card will pass over."""
    drawn = _paid_for_drawing(game, draw) if draw else None
    if drawn and isinstance(drawn.question, Play):
        return replace(_Plays(game, drawn, drawn.question, draw).panel(), ahead=drawn)
    return _Plays(game, game, question, draw).panel()


def _paid_for_drawing(game: Game, draw: Draw) -> Game | None:
    """The game after phase 1, if that earns tokens which the first play may spend."""
    seat = draw.player.seat
    if not game.table.ruleset.tokens or not draw.accepts(Draws(seat)):
        return None
    drawn = game.fork([Draws(seat)])
    return drawn if drawn.table.players[seat].tokens != draw.player.tokens else None


class _Plays:
    """Sorts all that a player might do into the keypad, the row above it, and More."""

    def __init__(self, game: Game, drawn: Game, question: Play, draw: Draw | None) -> None:
        self._game, self._question, self._draw = game, question, draw
        self._build = builder_for(drawn, question)
        self._from_hand: list[Act] = []
        self._stand_ins: list[Act] = []
        self._uses: list[Act] = []
        self._trades: list[Act] = []
        for act in question.openings():
            if not act.from_hand:
                (self._uses if isinstance(act.move, Uses) else self._trades).append(act)
            elif not act.converter:
                self._from_hand.append(act)
            elif not (isinstance(act.converter, Usable) and act.converter.use):  # or that says it
                self._stand_ins.append(act)

    def panel(self) -> Panel:
        table, player = self._game.table, self._question.player
        keys = {
            _WEAPON: Tap(_WEAPON, say("Weapon"), self._weapons, _WEAPON, Border.BLUE),
            _MORE: Tap(_MORE, say("More"), self._more, "menu"),
            END: end_tap(table, player),
        }
        on_keypad = [act for act in self._from_hand if act.source.id in _KEYPAD]
        keys |= {tap.key: tap for tap in taps_by_thing(self._build, on_keypad)}
        return Panel(
            say("Tap a seat for {card}, or tap a card.", card=Term(SHOT.id)),
            [keys[key] for key in _KEYPAD if key in keys],
            self._build.seats(self._question.draft(Plays(player.seat, SHOT))),
            beside=self._ready(),
            keypad=True,
            hints=hints(self._draw, self._question),
        )

    def _ready(self) -> list[Tap]:
        """What can be done now. What lasts all turn comes first, so that it keeps its place."""
        question, build = self._question, self._build
        uses = [act for act in self._uses if question.is_possible(act)]
        uses.sort(key=lambda act: isinstance(PIECES.get(act.move.thing.id), Card))
        taps = [
            *self._any_time(),
            *self._converters(),
            *self._paid_first(),
            *shop_taps(build, self._trades),
            *taps_by_thing(build, uses),
            *discard_taps(question),
            *self._draws(),
            *chance_taps(self._game),
        ]
        if len(taps) > _MOST_READY:
            rest = partial(Panel, say("What else?"), taps[_MOST_READY - 1 :])
            taps[_MOST_READY - 1 :] = [Tap("ready", say("Others…"), rest, "menu")]
        return list(map(_without_verb, taps))

    def _any_time(self) -> list[Tap]:
        return ability_taps(self._draw or self._question, self._question.player)

    def _converters(self) -> list[Tap]:
        """A tap for each thing that lets one card be played as another."""
        by_converter: dict[Effect, list[Act]] = {}
        for act in self._stand_ins:
            by_converter.setdefault(act.converter or act.source, []).append(act)
        return [
            self._build.opening(acts[0]) if len(acts) == 1 else self._any_card(converter, acts)
            for converter, acts in by_converter.items()
            if any(self._question.is_possible(act) for act in acts)
        ]

    def _any_card(self, converter: Effect, acts: list[Act]) -> Tap:
        def cards() -> Panel:
            prompt = say("{source}: which card is played?", source=converter)
            return list_panel(prompt, taps_by_thing(self._build, acts, named=True))

        return thing_tap(converter, cards, key=f"with-{converter.id}")

    def _paid_first(self) -> list[Tap]:
        """A tap for each card in play that is paid for before the card that it serves."""
        table, player = self._question.table, self._question.player
        return [
            thing_tap(card, partial(self._served_by, card), key=f"before-{card.id}")
            for card in working_cards(table, player, Boosts)
            if isinstance(card, Card) and card.paid_first
        ]

    def _served_by(self, card: Card) -> Panel:
        """Whatever might be played next at another player, with this card."""
        acts = [
            replace(act, move=replace(act.move, along=(Seen(card.id),)))
            for act in (*self._from_hand, *self._stand_ins, *self._uses)
            if act.action.range is not Range.ANY
        ]
        prompt = say("{source}: which card is played?", source=card)
        return list_panel(prompt, taps_by_thing(self._build, acts))

    def _draws(self) -> list[Tap]:
        draw = self._draw
        if draw is None:
            return []
        acts = [act for act in draw.openings() if draw.is_possible(act)]
        taps = taps_by_thing(builder_for(self._game, draw), acts)
        if sum(isinstance(move, Draws) for move in draw.answers()) > 1:
            ways = partial(answers_panel, self._game, draw)
            taps.append(Tap("draw", say("Draw…"), ways, "cards"))
        return taps

    def _weapons(self) -> Panel:
        taps = [
            self._build.opening(act)._replace(
                label=say("{thing} ({figure})", thing=act.source, figure=act.source.reach)
            )
            for act in self._from_hand
            if isinstance(act.source, Card) and act.source.reach
        ]
        return Panel(say("Which weapon?"), taps)

    def _more(self) -> Panel:
        """The cards that the keypad leaves out, then each use: one that is barred says why."""
        left_out = [
            act
            for act in self._from_hand
            if isinstance(act.source, Card)
            and not (act.source.reach or act.source.id in (*_KEYPAD, SHOT.id))
        ]
        taps = taps_by_thing(self._build, left_out) + taps_by_thing(self._build, self._uses)
        panel = list_panel(say("What else?"), taps)
        panel.unshown = lambda: [
            Tap("green", "", partial(Panel, panel.prompt, taps)),
            *self._any_time(),
            *(tap._replace(key=tap.key.removeprefix("use-")) for tap in self._draws()),
            *map(self._build.opening, self._stand_ins),
        ]
        return panel


def _without_verb(tap: Tap) -> Tap:
    """Above the keypad there is room only for a thing's name."""
    label = tap.label
    if tap.key.startswith("use-") and isinstance(label, Phrase):
        return tap._replace(label=label.args["source"])
    return tap
