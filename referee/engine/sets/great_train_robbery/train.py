"""The train: its moves, and what the locomotive does at the End of the Line."""

from referee.engine.action import Act, Action, Shot
from referee.engine.hooks.listeners import abilities, listeners
from referee.engine.hooks.permissions import Prepares
from referee.engine.hooks.triggers import Corrected, RoundStarts, Seated
from referee.engine.lines import Correction
from referee.engine.question import Flow, Steps
from referee.engine.rules.cards import draw
from referee.engine.rules.lookup import ActiveCard
from referee.engine.rules.shots import shoot
from referee.engine.sets.base.brown_cards import share_out
from referee.engine.state.pieces import SetRule, TokenKind
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.phrase import Phrase, say

LOCOMOTIVE = "locomotive"
TRAIN = TokenKind("train", "train", on_table=True, note=LOCOMOTIVE)


class TrainArrives:
    """The hook of an ability that acts first when the train reaches the End of the Line."""

    def train_arrives(self, table: Table, holder: Player) -> Steps:
        raise NotImplementedError


class TrainMoves:
    """The hook of an ability that acts at each move of the train."""

    def train_moves(self, table: Table, holder: Player) -> Steps:
        raise NotImplementedError


class SparesSomeone:
    """The hook of an ability that may take a player off a list of several targets."""

    def spare(self, table: Table, holder: Player, targets: list[Player]) -> Steps:
        raise NotImplementedError


class Locomotive(ActiveCard):
    def act_on(self, table: Table, players: list[Player]) -> Flow[None]:
        raise NotImplementedError


class Ironhorse(Locomotive):
    def act_on(self, table: Table, players: list[Player]) -> Flow[None]:
        for player in players:
            if player.alive:
                yield from shoot(table, Shot(player, self))


class Leland(Locomotive):
    def act_on(self, table: Table, players: list[Player]) -> Flow[None]:
        return share_out(table, players)


LOCOMOTIVES = [Ironhorse("ironhorse"), Leland("leland")]


def locomotive(table: Table) -> Locomotive:
    return next(
        (one for one in LOCOMOTIVES if one.id == table.notes.get(LOCOMOTIVE)), LOCOMOTIVES[0]
    )


def stations(table: Table) -> int:
    return len(table.players)


def advance(table: Table, *, to_the_end: bool = False, times: int = 1) -> Flow[None]:
    """Move the train. `times` is how often the locomotive acts if it reaches the end."""
    player, total = table.turn.player, stations(table)
    moves = total if to_the_end else min(total, table.tokens[TRAIN.id] + 1)
    table.tokens[TRAIN.id] = moves
    if moves < total:
        table.tell(say("The train moves: {moves} of {total}.", moves=moves, total=total))
    else:
        phrase = say("The train reaches the End of the Line, with {card}.", card=locomotive(table))
        table.tell(phrase, "the-train")
        for holder, arrival in listeners(table, TrainArrives, player):
            yield from arrival.train_arrives(table, holder) or ()
    for holder, move in listeners(table, TrainMoves, player):
        yield from move.train_moves(table, holder) or ()
    if moves == total:
        yield from _end_of_the_line(table, player, times)


def _end_of_the_line(table: Table, player: Player, times: int) -> Flow[None]:
    engine = locomotive(table)
    for _ in range(times):
        targets = table.clockwise(player)
        for ability in abilities(table, player, SparesSomeone) if player.alive else ():
            yield from ability.spare(table, player, targets) or ()
        yield from engine.act_on(table, targets)
    table.tokens[TRAIN.id] = 0
    table.notes[LOCOMOTIVE] = next(one.id for one in LOCOMOTIVES if one is not engine)
    table.tell(say("Lay out a new train and stations, with {card}.", card=locomotive(table)))


class Advance(Action):
    def __init__(self, *, draws: int = 0) -> None:
        self.draws = draws

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        if self.draws:
            yield from draw(table, act.player, self.draws, act.source)
        yield from advance(table)


class TheTrain(SetRule, Seated, RoundStarts, Corrected, Prepares):
    def seated(self, table: Table, holder: Player) -> None:
        table.notes[LOCOMOTIVE] = dict(table.setup.settings).get(LOCOMOTIVE, LOCOMOTIVES[0].id)

    def round_starts(self, table: Table, holder: Player) -> Flow[None]:
        return advance(table)

    def corrected(self, table: Table, line: Correction) -> None:
        table.notes[LOCOMOTIVE] = locomotive(table).id

    def preparation(self, table: Table) -> list[Phrase]:
        phrase = say(
            "Lay out {count} stations in a row. "
            "Put {card} under the first, with 3 railcars to its left.",
            count=stations(table),
            card=locomotive(table),
        )
        return [phrase]


THE_TRAIN = TheTrain("the-train")
