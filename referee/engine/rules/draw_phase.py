"""The checks that are due before phase 1, and phase 1 itself."""

from collections.abc import Iterable, Iterator

from referee.engine.action import Act, Moment, perform
from referee.engine.hooks import CheckedCard, Effect
from referee.engine.lines import Draws, Move, Seen, Uses
from referee.engine.question import Flow, Question
from referee.engine.rules.flips import Flip
from referee.engine.rules.legality import read_use
from referee.engine.rules.play_phase import Play
from referee.engine.rules.victory import decided
from referee.engine.state.player import Phase, Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say, say_n

CARDS_DRAWN = 2


class Drawing:
    """A way to make phase 1. This one is the usual: from the deck."""

    def prompt(self, player: Player) -> Phrase:
        return say("{player} must draw first.", player=player)

    def candidates(self, table: Table, player: Player) -> Iterable[Draws]:
        return [Draws(player.seat)]

    def check(self, table: Table, player: Player, move: Draws) -> None:
        if not move.is_plain:
            phrase = say("{player} can't draw that way now.", player=player)
            raise Refusal("way-of-drawing", phrase)

    def draw(self, table: Table, player: Player, move: Draws) -> None:
        player.gain(cards_due(table, player))


_FROM_THE_DECK = Drawing()


def cards_due(table: Table, player: Player) -> int:
    count = CARDS_DRAWN
    for effect in table.effects(player, Effect.cards_drawn):
        count = effect.cards_drawn(player, count)
    return count


def way_of_drawing(table: Table, player: Player) -> Drawing:
    drawing = _FROM_THE_DECK
    for effect in table.effects(player):
        drawing = effect.drawing or drawing
    return drawing


def check_due(table: Table) -> CheckedCard | None:
    turn = table.turn
    for card in table.box.checked_cards:
        if card in turn.player.in_play and card not in turn.checked:
            return None if table.idled_by(turn.player) else card
    return None


class DueCheck(Flip):
    source: CheckedCard

    def describe(self, *, good: bool) -> Phrase:
        return self.source.describe(good=good)

    def stands(self) -> bool:
        return super().stands() and check_due(self.table) is self.source


class Draw(Question[Draws | Act]):
    wrong_answer = "turn"

    def prompt(self) -> Phrase:
        return way_of_drawing(self.table, self.player).prompt(self.player)

    def summary(self) -> Phrase:
        count = cards_due(self.table, self.player)
        return say_n("Draw {n} card", "Draw {n} cards", count)

    def read(self, move: Move) -> Draws | Act:
        if isinstance(move, Draws):
            way_of_drawing(self.table, self.player).check(self.table, self.player, move)
            return move
        if isinstance(move, Uses) and move in self._replacements():
            return read_use(self.table, self.player, move, Moment.DRAW)
        raise self.unexpected()

    def candidates(self) -> Iterator[Move]:
        yield from way_of_drawing(self.table, self.player).candidates(self.table, self.player)
        yield from self._replacements()

    def _replacements(self) -> list[Move]:
        return [
            Uses(self.player.seat, Seen(effect.id))
            for effect in self.table.effects(self.player)
            if effect.use and effect.use.moment is Moment.DRAW
        ]

    def stands(self) -> bool:
        return super().stands() and not check_due(self.table) and not decided(self.table)

    def lapses_for(self, move: Move) -> bool:
        if self.table.setup.counted or isinstance(move, Draws):
            return False
        return move not in self._replacements()

    def successor(self) -> Play | None:
        effects = self.table.effects(self.player)
        if self.table.setup.counted or any(effect.asks_after_draw for effect in effects):
            return None
        return Play(self.table, self.player)


def make_check(table: Table, card: CheckedCard) -> Flow[None]:
    player = table.turn.player
    good = yield from DueCheck(table, player, card, card.check)
    if good is not None:
        table.turn.checked.append(card)
        yield from card.checked(table, player, good=good) or ()
        table.release()


def draw_phase(table: Table) -> Flow[None]:
    """Leaves the turn's phase as it is if a correction has put a check before it."""
    player = table.turn.player
    player.borrowed = None
    for effect in table.effects(player, Effect.before_draw):
        yield from effect.before_draw(table, player) or ()
    question = Draw(table, player)
    answer = (yield from question) if question.stands() else None
    if answer is None and not question.stands():
        return
    table.turn.phase = Phase.PLAY
    if isinstance(answer, Act):
        yield from perform(table, answer)
    elif answer:
        way_of_drawing(table, player).draw(table, player, answer)
        table.release()
    for effect in table.effects(player, Effect.after_draw):
        yield from effect.after_draw(table, player) or ()
