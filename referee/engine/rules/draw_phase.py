"""The flips that are due before phase 1, and phase 1 itself."""

from collections.abc import Iterable, Iterator

from referee.engine.action import Act, Moment
from referee.engine.hooks.figures import CardsDrawn
from referee.engine.hooks.listeners import bearing_on, tell_on_turn, working_cards
from referee.engine.hooks.triggers import AfterDraw, BeforeDraw
from referee.engine.lines import CardMove, Draws, Move, Uses
from referee.engine.question import Flow, Steps
from referee.engine.rules.acts import perform
from referee.engine.rules.answers import ActQuestion
from referee.engine.rules.cards import deal
from referee.engine.rules.flips import Flip, Wanted, flip
from referee.engine.rules.lookup import ActiveCard, bare_uses, draft_use
from referee.engine.rules.play_phase import Play
from referee.engine.rules.victory import decided
from referee.engine.rules.waiting import release
from referee.engine.state.player import Phase, Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say

CARDS_DRAWN = 2


class FlippedFor(ActiveCard):
    """A card in play that calls for a flip before its holder's phase 1."""

    wanted: Wanted

    def describe(self, *, good: bool) -> Phrase:
        """A result in a word or two."""
        raise NotImplementedError

    def flipped(self, table: Table, holder: Player, *, good: bool) -> Steps:
        raise NotImplementedError


class DueFlip(Flip):
    source: FlippedFor
    between_cards = True

    def describe(self, *, good: bool) -> Phrase:
        return self.source.describe(good=good)

    def stands(self) -> bool:
        return super().stands() and flip_due(self.table) is self.source and not decided(self.table)


def flip_due(table: Table) -> FlippedFor | None:
    turn = table.turn
    due = [one for one in working_cards(table, turn.player, FlippedFor) if one not in turn.checked]
    if len(due) > 1:
        due.sort(key=list(table.ruleset.cards.values()).index)
    return due[0] if due else None


def make_flip(table: Table, card: FlippedFor) -> Flow[None]:
    player = table.turn.player
    good = yield from flip(DueFlip(table, player, card, card.wanted))
    if good is not None:
        table.turn.checked.append(card)
        yield from card.flipped(table, player, good=good) or ()
        yield from release(table)


class Drawing:
    """A way to make phase 1. This one is the usual: from the deck."""

    replaces_others = False  # so nothing else about the draw is worth a reminder

    def prompt(self, player: Player) -> Phrase:
        return say("{player} must draw first.", player=player)

    def candidates(self, table: Table, player: Player) -> Iterable[Draws]:
        return [Draws(player.seat)]

    def check(self, table: Table, player: Player, move: Draws) -> None:
        if not move.is_plain:
            phrase = say("{player} can't draw that way now.", player=player)
            raise Refusal("way-of-drawing", phrase)

    def draw(self, table: Table, player: Player, move: Draws, count: int) -> Flow[None]:
        return deal(table, player, count)


class VariedDrawing(Drawing):
    """A way that changes part of another, so that several abilities can be combined."""

    def __init__(self, usual: Drawing) -> None:
        self.usual = usual

    def candidates(self, table: Table, player: Player) -> Iterable[Draws]:
        return self.usual.candidates(table, player)

    def check(self, table: Table, player: Player, move: Draws) -> None:
        self.usual.check(table, player, move)

    def draw(self, table: Table, player: Player, move: Draws, count: int) -> Flow[None]:
        return self.usual.draw(table, player, move, count)


class ChangesDrawing:
    """The hook of something that gives its holder another way to make phase 1."""

    def drawing(self, usual: Drawing) -> Drawing:
        raise NotImplementedError


_FROM_THE_DECK = Drawing()


def cards_due(table: Table, player: Player) -> int:
    return max(0, draw_balance(table, player))


def draw_balance(table: Table, player: Player) -> int:
    """Below 0 where cards that would follow the draw have been given up too."""
    count = CARDS_DRAWN
    for effect in bearing_on(table, player, CardsDrawn):
        count = effect.cards_drawn(table, player, count)
    return count


def way_of_drawing(table: Table, player: Player) -> Drawing:
    drawing = _FROM_THE_DECK
    for effect in bearing_on(table, player, ChangesDrawing):
        drawing = effect.drawing(drawing)
    return drawing


class Draw(ActQuestion[Draws | Act]):
    """Phase 1. Where hands are uncounted it may be left out of the record."""

    wrong_answer = "turn"
    between_cards = True

    def __init__(self, table: Table, player: Player) -> None:
        super().__init__(table, player)
        self.optional = not table.setup.counted

    def prompt(self) -> Phrase:
        return way_of_drawing(self.table, self.player).prompt(self.player)

    def read(self, move: Move) -> Draws | Act:
        if isinstance(move, Draws):
            way_of_drawing(self.table, self.player).check(self.table, self.player, move)
            return move
        if isinstance(move, Uses) and self.claims(move):
            return self.read_act(move)
        raise self.unexpected()

    def draft(self, move: CardMove) -> Act:
        try:
            return draft_use(self.table, self.player, move, Moment.DRAW)
        except Refusal:
            return draft_use(self.table, self.player, move, Moment.BEFORE_DRAW)

    def bare_moves(self) -> Iterator[CardMove]:
        return bare_uses(self.table, self.player)

    def candidates(self) -> Iterator[Move]:
        yield from way_of_drawing(self.table, self.player).candidates(self.table, self.player)
        yield from self.act_candidates()

    def stands(self) -> bool:
        return super().stands() and not flip_due(self.table) and not decided(self.table)

    def claims(self, line: object) -> bool:
        if isinstance(line, Uses) and line.player == self.player.seat:
            return any(act.move.thing.id == line.thing.id for act in self.openings())
        return isinstance(line, Draws)

    def successor(self) -> Play | None:
        """The question that follows if this one lapses, where that is sure beforehand."""
        effects = bearing_on(self.table, self.player, AfterDraw)
        if not self.optional or any(effect.asks_after_draw for effect in effects):
            return None
        return Play(self.table, self.player)


def before_draw(table: Table) -> Flow[None]:
    table.turn.phase = Phase.DRAW
    yield from tell_on_turn(table, BeforeDraw, lambda one, holder: one.before_draw(table, holder))


def draw_phase(table: Table) -> Flow[None]:
    """Goes back to the flips if a correction has put one before it."""
    turn, player = table.turn, table.turn.player
    question = Draw(table, player)
    answer = (yield from question) if question.stands() else None
    if answer is None and not question.stands():
        turn.phase = Phase.CHECKS
        return
    if isinstance(answer, Act) and answer.action.moment is Moment.BEFORE_DRAW:
        yield from perform(table, answer)
        return
    turn.phase = Phase.PLAY
    if isinstance(answer, Act):
        yield from perform(table, answer)
    else:
        move = answer or Draws(player.seat)
        yield from way_of_drawing(table, player).draw(table, player, move, cards_due(table, player))
        yield from release(table)
    for effect in bearing_on(table, player, AfterDraw) if player.alive else ():
        yield from effect.after_draw(table, player) or ()
