"""The one builder of buttons for moves: at the table, in a repair and in a dispute.

It walks the parameters that an act declares, a panel for each, and knows no card.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from referee.catalog.faces import Face, Suit
from referee.catalog.sets import CARDS
from referee.engine.action import TARGETS, Act, Aim
from referee.engine.game import Game
from referee.engine.lines import CardMove, Move, Seen
from referee.engine.parameters import Parameter, Pick, Target
from referee.engine.question import AnyQuestion
from referee.engine.rules.answers import ActQuestion
from referee.engine.rules.legality import variations
from referee.engine.rules.play_phase import Play
from referee.engine.state.pieces import Effect
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import FaceNeeded, Refusal, Waivable
from referee.explain.sentences import sentence
from referee.history.replay import Entry
from referee.phrase import Phrase, Term, say
from referee.screen.panels.causes import Cause, likely_causes
from referee.screen.panels.labels import act_button
from referee.screen.panels.panel import Panel, Tap, thing_tap, things_at


@dataclass(frozen=True)
class MoveBuilder:
    """Makes taps that write a move once it is whole, whether or not it is legal."""

    table: Table

    def opening(self, act: Act, tap: Tap | None = None) -> Tap:
        """The tap that starts a play or a use."""
        tap = tap or act_button(self.table, act.move)
        return self._walk(tap, act.source, act.move, self.parameters(act))

    def seats(self, act: Act) -> dict[int, Tap]:
        """The taps for an act's target, for a panel on which a seat alone starts it."""
        return self._panel(act.source, act.move, self.parameters(act)).seats

    def parameters(self, act: Act) -> list[Parameter]:
        """Tables argue over aiming at oneself, so that is on offer too."""
        others, anyone = TARGETS[Aim.OTHER], TARGETS[Aim.ANYONE]
        return [anyone if one is others else one for one in act.parameters()]

    def finish(self, tap: Tap, move: Move) -> Tap:
        """Point a tap at what a whole move leads to."""
        return tap._replace(then=(move,))

    def _walk(self, tap: Tap, source: Term, move: CardMove, left: Sequence[Parameter]) -> Tap:
        if not left:
            return self.finish(tap, move)
        if isinstance(left[0], Target):
            return tap._replace(then=partial(self._panel, source, move, left))
        if all(pick.move == move for pick in left[0].picks(self.table, move)):  # no choice
            return self._walk(tap, source, move, left[1:])
        panel = self._panel(source, move, left)
        refused = all(one.refused for one in panel.every_tap())
        return tap._replace(then=lambda: panel, refused=refused)

    def _panel(self, source: Term, move: CardMove, left: Sequence[Parameter]) -> Panel:
        panel = Panel(left[0].prompt(self.table, source, move), about=[source])
        if move.target is not None:
            panel.focus = self.table.players[move.target]
        for pick in left[0].picks(self.table, move):
            tap = self._walk(_pick_button(pick), source, pick.move, left[1:])
            if isinstance(pick.value, Player):
                panel.seats[pick.value.seat] = tap
            else:
                panel.taps.append(tap)
        panel.alphabetical = panel.layout == "list"
        return panel


@dataclass(frozen=True)
class CheckedBuilder(MoveBuilder):
    """Puts each move to a question first: a tap leads to its entry, its outcomes, or why not."""

    game: Game
    question: AnyQuestion
    outcomes: Callable[[Game, Entry], Panel]  # the panel for the answer to a play
    before: Entry = ()  # lines already tapped, which the entry starts with
    assumes: bool = False  # it doesn't ask for what a move may leave out
    declined: Collection[str] = ()  # the keys of variations that were on offer before the move

    def parameters(self, act: Act) -> list[Parameter]:
        return [one for one in act.parameters() if not (self.assumes and one.assumed(self.table))]

    def finish(self, tap: Tap, move: Move) -> Tap:
        try:
            answer = self.question.read(move)
        except FaceNeeded:
            return self._with_suit(tap, move)
        except Refusal as refusal:
            reason = partial(self._refusal_panel, move, refusal)
            return tap._replace(then=reason, refused=not any(self._variations(move)))
        if isinstance(answer, Act) and not move.allowed:
            if answer.action.has_outcome and not answer.spared:
                return tap._replace(then=partial(self._outcome_panel, move))
            if any(pick.key not in self.declined for pick in self._variations(move)):
                return tap._replace(then=partial(self._variations_panel, move))
        return tap._replace(then=(*self.before, move))

    def _variations(self, move: Move) -> Iterator[Pick]:
        """The legal ways to add something to a move."""
        if isinstance(move, CardMove) and isinstance(self.question, ActQuestion):
            with suppress(Refusal):
                picks = variations(self.table, self.question.draft(move))
                yield from (pick for pick in picks if self.question.accepts(pick.move))

    def _variation_taps(self, move: Move) -> list[Tap]:
        return [self.finish(_pick_button(pick), pick.move) for pick in self._variations(move)]

    def _variations_panel(self, move: Move) -> Panel:
        done = Tap("done", say("Nothing more"), (*self.before, move), "check", "main")
        return Panel(sentence(move, self.game.setup.names), [done, *self._variation_taps(move)])

    def _outcome_panel(self, move: Move) -> Panel:
        panel = self.outcomes(self.game.fork([move]), (*self.before, move))
        panel.taps += self._variation_taps(move)
        return panel

    def _refusal_panel(self, move: Move, refusal: Refusal) -> Panel:
        panel = Panel(say("That is against the rules."), refusal=refusal, refused=move)
        panel.taps += self._variation_taps(move)
        if isinstance(self.question, Play) and isinstance(move, CardMove):
            causes = likely_causes(self.game, self.question, move, refusal)
            panel.taps += [self._put_right(cause, move) for cause in causes]
        if isinstance(refusal, Waivable):
            stand = Tap("allow", say("Let it stand"), (), "check")
            panel.taps.append(self.finish(stand, replace(move, allowed=True)))
        if panel.taps:
            panel.taps[0] = panel.taps[0]._replace(tone="main")
        if isinstance(move, CardMove) and move.target is not None:
            panel.focus = self.table.players[move.target]
            panel.about = things_at(panel.focus)
        return panel

    def _put_right(self, cause: Cause, move: Move) -> Tap:
        """A tap that enters what was overlooked and then, if it is still meant, the move."""
        entry = (*self.before, *cause.lines)
        if cause.then is None:
            return cause.tap._replace(then=entry)
        table = cause.then.table
        question = Play(table, table.players[move.player])
        return CheckedBuilder(table, cause.then, question, self.outcomes, entry).finish(
            cause.tap, move
        )

    def _with_suit(self, tap: Tap, move: Move) -> Tap:
        suits = [
            self.finish(Tap(suit, Term(suit), (), suit), showing(move, Face(None, suit)))
            for suit in Suit
        ]
        possible = [one for one in suits if not one.refused]
        if len(possible) > 1:
            return tap._replace(then=partial(Panel, _suit_prompt(move), possible))
        only = (possible or suits)[0]
        return tap._replace(then=only.then, refused=only.refused)


def showing(move: Move, face: Face) -> Move:
    """A move with the face of its card, or of the next card that pays for it."""
    if not isinstance(move, CardMove):
        return move
    if move.thing.id in CARDS:
        return replace(move, thing=Seen(move.thing.id, face))
    return replace(move, paying=(*move.paying, face))


def _suit_prompt(move: Move) -> Phrase:
    if not isinstance(move, CardMove) or move.thing.id in CARDS:
        return say("Which suit is the card?")
    if move.paying:
        return say("And which suit is the second card paid?")
    return say("Which suit is the first card paid?")


def _pick_button(pick: Pick) -> Tap:
    if isinstance(pick.value, Effect):
        return thing_tap(pick.value, (), key=pick.key)
    return Tap(pick.key, pick.value, ())
