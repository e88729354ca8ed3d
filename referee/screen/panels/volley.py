"""An attack on everyone, hands uncounted: tick who is hit, in any order, then confirm.

The rules ask each target in turn, and may ask something else between two of them, such as a role.
So confirming plays the ticks on a copy of the game, stops for any such question, and then goes on.
All of it is one entry.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from referee.engine.game import Game
from referee.engine.hooks.listeners import is_heard
from referee.engine.hooks.triggers import BeforeWound
from referee.engine.lines import Dodges, Flips, Move, TakesHit
from referee.engine.parameters import seat_key
from referee.engine.question import AnyQuestion
from referee.engine.rules.answers import Attacked
from referee.engine.state.player import Player
from referee.explain.sentences import sentence
from referee.history.replay import Entry
from referee.phrase import Term, say, say_n
from referee.screen.panels.answers import answers_panel, chance_taps, flips_can_be_changed
from referee.screen.panels.panel import MOST_BELOW_THE_RING, Opener, Panel, Tap

_HIT, _NOT_HIT = "hit", "dodged"
_AFTER_HIT = "after-"  # begins the key of a chance that a hit gives, such as to undo it

Ticks = Mapping[int, str]  # by seat, the key of the tap that answers for it


def ticks_for(question: AnyQuestion) -> list[Player]:
    """The targets still to answer, if the question is one of a volley that can be ticked."""
    if isinstance(question, Attacked) and question.player.hand is None:
        return question.volley()
    return []


def volley_panel(game: Game) -> Panel:
    volley = _Volley(game)
    if len(volley.targets) > 1:
        return volley.panel({})
    return replace(_answers(game), unshown=volley.released_taps)  # one tap says it all


class _Volley:
    def __init__(self, game: Game) -> None:
        assert game.question
        self._game = game
        self._question = game.question
        self.targets = ticks_for(game.question)
        self._other_answers = self._find_other_answers()

    def panel(self, ticks: Ticks) -> Panel:
        hit = sum(key == _HIT for key in ticks.values())
        label = say_n("Confirm {n} hit", "Confirm {n} hits", hit) if hit else say("Nobody is hit")
        others = [self._answer_tap(ticks, taps) for taps in self._other_answers.values()]
        if len(others) >= MOST_BELOW_THE_RING - 1:
            others = [Tap("others", say("Others…"), partial(Panel, say("What else?"), others))]
        seats = {
            one.seat: self._tick(ticks, one, _HIT, Tap("", one.name, ())) for one in self.targets
        }
        nobody = {one.seat: _NOT_HIT for one in self.targets}
        return Panel(
            say("{source}: tap all who are hit, then confirm.", source=self._question.source),
            [
                Tap(
                    "done",
                    label,
                    _play(self._game.fork(), {**nobody, **ticks}, ()),
                    "check",
                    "main",
                ),
                self._all(hit),
                *others,
            ],
            seats,
            unshown=self.released_taps,
            kind="ticks",
        )

    def _all(self, hit: int) -> Tap:
        """Where most are hit, it is quicker to tick them all and untick the few."""
        everyone = hit == len(self.targets)
        ticks = {} if everyone else {one.seat: _HIT for one in self.targets}
        return Tap("all", say("Everyone"), partial(self.panel, ticks), "bullet", chosen=everyone)

    def _tick(self, ticks: Ticks, target: Player, key: str, look: Tap) -> Tap:
        chosen = ticks.get(target.seat) == key
        after = {**ticks, target.seat: _NOT_HIT if chosen else key}
        return look._replace(
            key=f"{key}-{target.seat}", then=partial(self.panel, after), chosen=chosen
        )

    def _answer_tap(self, ticks: Ticks, by_target: dict[Player, Tap]) -> Tap:
        """One button for an answer such as a card in play, which asks whose if several have it."""
        taps = {one: self._tick(ticks, one, tap.key, tap) for one, tap in by_target.items()}
        (target, first), *others = taps.items()
        look = by_target[target]
        if not others:
            return first._replace(label=_named(target, look))
        if _is_chance(look):  # whose label would name just one of them
            look = look._replace(label=Term(look.icon or ""))
        seats = {one.seat: tap._replace(label=one) for one, tap in taps.items()}
        who = partial(Panel, say("{source}: who? Tap a seat.", source=look.label), seats=seats)
        return look._replace(
            key=f"who-{look.key}", then=who, chosen=any(tap.chosen for tap in taps.values())
        )

    def _find_other_answers(self) -> dict[str, dict[Player, Tap]]:
        found: dict[str, dict[Player, Tap]] = {}
        trial = self._game.fork()
        while (question := trial.question) and ticks_for(question):
            target = self._game.table.players[question.player.seat]
            may_dodge = question.accepts(Dodges(target.seat))
            later = _chances_after_hit(trial, target.seat) if may_dodge else []
            for tap in _answers(trial).taps + later:
                if tap.key not in (_HIT, _NOT_HIT) and not tap.refused:
                    found.setdefault(tap.key, {})[target] = tap
            if not may_dodge:
                break
            trial.enter(Dodges(target.seat))
        return found

    def released_taps(self) -> list[Tap]:
        """Release 1.0 took each hit at once, and with it a miss for all who came before."""
        taps = _answers(self._game).taps
        dodges: list[Dodges] = []
        for target in self.targets:
            taps.append(Tap(seat_key(target), target, (*dodges, TakesHit(target.seat))))
            dodges.append(Dodges(target.seat))
        return [*taps, Tap("done", "", tuple(dodges))]


def _chances_after_hit(game: Game, seat: int) -> list[Tap]:
    if not is_heard(game.table, BeforeWound):
        return []
    hit = game.fork([TakesHit(seat)])
    at_the_next = {tap.key for tap in chance_taps(game.fork([Dodges(seat)]))}
    taps = [tap for tap in chance_taps(hit) if tap.key not in at_the_next]
    return [tap._replace(key=_AFTER_HIT + tap.key) for tap in taps]


def _is_chance(tap: Tap) -> bool:
    return tap.key.removeprefix(_AFTER_HIT).startswith("chance-")


def _named(player: Player, tap: Tap) -> object:
    if tap.key.startswith("chance-"):
        return tap.label  # which names its player
    return say("{player}: {answer}", player=player, answer=tap.label)


def _answers(game: Game) -> Panel:
    question = game.question
    asks = question is not None and not question.between_cards
    panel = answers_panel(game, question) if question and asks else Panel(say("What else?"))
    panel.taps += chance_taps(game)
    return panel


def _play(
    game: Game, ticks: Ticks, entry: Entry, left: frozenset[int] = frozenset()
) -> Entry | Opener:
    """Enter the ticks on `game`, a copy that has taken `entry`. The seats `left` are to come."""
    ticks = dict(ticks)
    while (question := game.question) and (targets := ticks_for(question)):
        seat, left = question.player.seat, frozenset(one.seat for one in targets[1:])
        if (key := ticks.pop(seat, None)) is None:  # asked again, as after a flip that failed
            break
        if key.startswith(_AFTER_HIT):
            game.enter(TakesHit(seat))
            entry, key = (*entry, TakesHit(seat)), key.removeprefix(_AFTER_HIT)
        plain: Move = TakesHit(seat) if key == _HIT else Dodges(seat)
        if key in (_HIT, _NOT_HIT) and question.accepts(plain):
            lines: Entry = (plain,)
        elif (tap := _answers(game).tap(key)) is None:
            break
        elif callable(tap.then):
            return _asking(tap.then, game, ticks, entry, left)
        else:
            lines = tap.then
        for line in lines:
            game.enter(line)
        entry += lines
        if stop := _stop_after_flip(game, ticks, entry, left):
            return stop
    question = game.question
    if question and not question.between_cards and (left or ticks_for(question)):
        return _asking(partial(_answers, game), game, ticks, entry, left)
    return entry


def _stop_after_flip(game: Game, ticks: Ticks, entry: Entry, left: frozenset[int]) -> Opener | None:
    """A flip may be made void, and that chance would be gone once the next tick is entered."""
    question = game.question
    if not (isinstance(entry[-1], Flips) and question and question.player.seat in ticks):
        return None
    if not (ticks_for(question) and flips_can_be_changed(question)):
        return None
    done = Tap("done", say("Nothing more"), (), "check", "main")
    panel = partial(Panel, sentence(entry[-1], game.setup.names), [done, *chance_taps(game)])
    return _asking(panel, game, ticks, entry, left)


def _asking(opener: Opener, game: Game, ticks: Ticks, entry: Entry, left: frozenset[int]) -> Opener:
    """A panel whose entries all go on with the volley."""

    def onward(tap: Tap) -> Tap:
        if callable(tap.then):
            return tap._replace(then=_asking(tap.then, game, ticks, entry, left))
        after, lines = game.fork(tap.then), entry + tap.then
        stop = _stop_after_flip(after, ticks, lines, left) if tap.then else None
        return tap._replace(then=stop or _play(after, ticks, lines, left))

    def panel() -> Panel:
        asked = opener()
        assert isinstance(asked, Panel)
        return replace(
            asked,
            taps=list(map(onward, asked.taps)),
            beside=list(map(onward, asked.beside)),
            seats={seat: onward(tap) for seat, tap in asked.seats.items()},
            ahead=game,
        )

    return panel
