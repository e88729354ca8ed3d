"""The panel for phase 2: a seat to shoot, a card, or what this player can use now."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from referee.catalog.sets import Border
from referee.engine.action import Act
from referee.engine.game import Game
from referee.engine.hooks.permissions import Usable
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
from referee.screen.panels.labels import act_button
from referee.screen.panels.moves import CheckedBuilder
from referee.screen.panels.panel import Panel, Tap, list_panel, thing_tap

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
        keys |= {tap.key: tap for tap in _by_thing(self._build, on_keypad)}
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
            *self._shop(),
            *_by_thing(build, uses),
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
            return list_panel(prompt, _by_thing(self._build, acts, named=True))

        return thing_tap(converter, cards, key=f"with-{converter.id}")

    def _shop(self) -> list[Tap]:
        def wares() -> Panel:
            return list_panel(say("What is bought?"), _by_thing(self._build, self._trades))

        return [Tap("buy", say("Buy…"), wares, "plus", "character")] if self._trades else []

    def _draws(self) -> list[Tap]:
        draw = self._draw
        if draw is None:
            return []
        acts = [act for act in draw.openings() if draw.is_possible(act)]
        taps = _by_thing(builder_for(self._game, draw), acts)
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
        taps = _by_thing(self._build, left_out) + _by_thing(self._build, self._uses)
        panel = list_panel(say("What else?"), taps)
        panel.unshown = lambda: [
            Tap("green", "", partial(Panel, panel.prompt, taps)),
            *self._any_time(),
            *(tap._replace(key=tap.key.removeprefix("use-")) for tap in self._draws()),
            *map(self._build.opening, self._stand_ins),
        ]
        return panel


def _by_thing(build: CheckedBuilder, acts: Iterable[Act], *, named: bool = False) -> list[Tap]:
    """A tap for each thing. One that can be played in several ways asks which."""
    by_thing: dict[tuple[str, str, int | None], list[Act]] = {}
    for act in acts:
        by_thing.setdefault((act.move.verb, act.move.thing.id, act.move.target), []).append(act)
    taps = []
    for first, *others in by_thing.values():
        bare = replace(first.move, standing_for=None)
        if others:
            ways = partial(_ways, build, [first, *others])
            taps.append(act_button(build.table, bare)._replace(then=ways))
        elif bare.target is not None:
            look, owner = act_button(build.table, bare), build.table.players[bare.target]
            label = say("{player}: {answer}", player=owner, answer=look.label)
            taps.append(
                build.opening(first, look._replace(key=f"{look.key}-{owner.seat}", label=label))
            )
        else:
            taps.append(build.opening(first, act_button(build.table, bare) if named else None))
    return taps


def _ways(build: CheckedBuilder, acts: list[Act]) -> Panel:
    taps = [
        build.opening(
            act, thing_tap(PIECES[wanted.id], ()) if (wanted := act.move.standing_for) else None
        )
        for act in acts
    ]
    return list_panel(say("{source}: as which card?", source=Term(acts[0].move.thing.id)), taps)


def _without_verb(tap: Tap) -> Tap:
    """Above the keypad there is room only for a thing's name."""
    label = tap.label
    if tap.key.startswith("use-") and isinstance(label, Phrase):
        return tap._replace(label=label.args["source"])
    return tap
