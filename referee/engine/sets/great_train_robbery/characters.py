"""The Great Train Robbery's characters."""

from dataclasses import replace

from referee.catalog.faces import Face
from referee.engine.action import Act, Action, Aim, Moment, Range
from referee.engine.hooks.permissions import Usable
from referee.engine.hooks.triggers import Played, Struck
from referee.engine.incidents import Strike
from referee.engine.question import Flow, Steps
from referee.engine.rules.card_effects import DrawCards
from referee.engine.rules.cards import draw
from referee.engine.rules.chances import Chance, offer
from referee.engine.rules.costs import HandCards
from referee.engine.rules.legality import immunity
from referee.engine.rules.suits import faces_of, suit_of
from referee.engine.sets.common.reactions import is_bang_card
from referee.engine.sets.great_train_robbery.cards import DrawsAtTurnsEnd
from referee.engine.sets.great_train_robbery.stations import RidesFree, TakesAnyNumber
from referee.engine.sets.great_train_robbery.train import (
    Advance,
    SparesSomeone,
    TrainArrives,
    TrainMoves,
)
from referee.engine.state.pieces import Character
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import say


class BennyBrawler(Character, TakesAnyNumber):
    pass


class Divert(Action):
    aim = Aim.OTHER
    range = Range.NEIGHBOUR
    moment = Moment.OFFERED
    costs = (HandCards(1),)
    ignorable = False

    def __init__(self, strike: Strike) -> None:
        self.strike = strike

    def check(self, table: Table, act: Act) -> None:
        if act.target is self.strike.act.player:
            raise Refusal(
                "evan-not-shooter", say("The shot can't be sent back at whoever fired it.")
            )
        immunity(table, self._fired(table, act), act.victim)  # asks for a suit that decides it

    def resolve(self, table: Table, act: Act) -> None:
        fired = self._fired(table, act)
        self.strike.target = act.victim
        if immunity(table, fired, act.victim):
            self.strike.avoided = True
            phrase = say("{card} does nothing to {player}.", card=fired.source, player=act.victim)
            table.tell(phrase, "spared")

    def _fired(self, table: Table, act: Act) -> Act:
        """The card that is diverted. The one paid is of its suit, so `paying` can tell that."""
        fired = self.strike.act
        paid = {suit_of(table, one) for one in act.move.paying if isinstance(one, Face)}
        if not paid:
            return fired
        faces = [one for card in faces_of(table, fired) for one in card]
        if not (fitting := [one for one in faces if suit_of(table, one) in paid]):
            phrase = say(
                "The card discarded must be of the same suit as {card}.", card=fired.source
            )
            raise Refusal(act.source.id, phrase)
        return replace(fired, faces=fitting)


class EvanBabbit(Character, Struck):
    def struck(self, table: Table, holder: Player, strike: Strike) -> Flow[None]:
        if strike.target is holder and strike.first and is_bang_card(strike.act):
            yield from offer(Chance(table, holder, self, Divert(strike)))


class JimmyTexas(Character, DrawsAtTurnsEnd):
    pass


class Manuelita(Character, TrainArrives):
    def train_arrives(self, table: Table, holder: Player) -> Flow[None]:
        return draw(table, holder, 2, self)


class Sancho(Character, RidesFree):
    pass


class LeaveOut(Action):
    aim = Aim.ANYONE
    moment = Moment.OFFERED
    ignorable = False

    def __init__(self, targets: list[Player]) -> None:
        self.targets = targets

    def check(self, table: Table, act: Act) -> None:
        if act.victim not in self.targets:
            phrase = say("{player} is not among the targets.", player=act.victim)
            raise Refusal(act.source.id, phrase)

    def resolve(self, table: Table, act: Act) -> None:
        self.targets.remove(act.victim)
        table.tell(say("{player} is left out.", player=act.victim), act.source.id)


class SgtBlaze(Character, Played, SparesSomeone):
    def played(self, table: Table, holder: Player, act: Act) -> Steps:
        return self.spare(table, holder, act.affected) if act.player is holder else None

    def spare(self, table: Table, holder: Player, targets: list[Player]) -> Flow[None]:
        if len(targets) > 1:
            yield from offer(Chance(table, holder, self, LeaveOut(targets)))


class ChangeACard(DrawCards):
    moment = Moment.OFFERED


class ShadeOConnor(Character, TrainMoves):
    def train_moves(self, table: Table, holder: Player) -> Flow[None]:
        if holder is not table.turn.player:
            yield from offer(Chance(table, holder, self, ChangeACard(1, costs=[HandCards(1)])))


class ZippyRoy(Character, Usable):
    use = Advance()
    uses_per_turn = 1


CHARACTERS = [
    BennyBrawler("benny-brawler"),
    EvanBabbit("evan-babbit"),
    JimmyTexas("jimmy-texas"),
    Manuelita("manuelita"),
    Sancho("sancho"),
    SgtBlaze("sgt-blaze"),
    ShadeOConnor("shade-oconnor"),
    ZippyRoy("zippy-roy"),
]
