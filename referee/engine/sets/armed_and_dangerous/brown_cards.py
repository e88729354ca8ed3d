"""Armed & Dangerous' brown cards, most of which loads can upgrade."""

from referee.engine.action import Act, Action, Aim, Moment, Need, Range, Shot
from referee.engine.lines import CardMove, Seen, Uses
from referee.engine.question import Flow, Steps
from referee.engine.rules.acts import strikes
from referee.engine.rules.card_effects import DrawCards, Heal, Shoot, heal_or_say_why
from referee.engine.rules.cards import draw, take_back
from referee.engine.rules.chances import Chance, offer
from referee.engine.rules.legality import check_range, read_target
from referee.engine.rules.lookup import ActiveCard
from referee.engine.rules.shots import shoot
from referee.engine.sets.armed_and_dangerous.loads import (
    ON_CHARACTER,
    AnyLoads,
    Reload,
    Upgrade,
    add_loads,
    loads_at,
    places,
    remove_loads,
    upgrades,
)
from referee.engine.sets.armed_and_dangerous.orange_cards import TakeFromPlay
from referee.engine.sets.base.brown_cards import Indians
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import say


class Nip(Heal):
    def resolve(self, table: Table, act: Act) -> Flow[None]:
        return heal_or_say_why(table, act, self.amount + upgrades(act))


class Caravan(DrawCards):
    def resolve(self, table: Table, act: Act) -> Flow[None]:
        return draw(table, act.player, self.count + upgrades(act), act.source)


class MoreTargets(Action):
    """An attack with one more target for each upgrade."""

    aim = Aim.OTHER
    clauses = ("targets",)
    has_outcome = True

    def check(self, table: Table, act: Act) -> None:
        more = [read_target(table, act, seat) for seat in act.move.more_targets]
        if len({act.victim, *more}) <= len(more):
            raise Refusal("extra-targets-differ", say("Each target must be a different player."))
        if len(more) != upgrades(act):
            raise Refusal("load-count", say("Each further target takes one load."))
        for target in () if act.move.allowed else more:
            check_range(table, act, target)


class Arrow(MoreTargets, Indians):
    costs = (Upgrade("arrow", adds_target=True),)


class QuickShot(MoreTargets, Shoot):
    pass


class Duck(Action):
    costs = (Upgrade("duck", repeats=False),)
    changes_the_table = True

    def resolve(self, table: Table, act: Act) -> Steps:
        return take_back(table, act.player, act) if upgrades(act) else None


class PickUpAgain(Action):
    moment = Moment.OFFERED
    costs = (AnyLoads(2),)

    def __init__(self, played: Act) -> None:
        self.played = played

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        return take_back(table, act.player, self.played)


class ChanceForPlayedCard(Chance):
    @property
    def bare_move(self) -> CardMove:
        return Uses(self.player.seat, Seen(self.source.id))


class Flintlock(Shoot):
    def resolve(self, table: Table, act: Act) -> Flow[None]:
        def chance() -> Flow[None]:
            if act.from_hand and act.source.id == "flintlock" and not act.taken_back:
                yield from offer(
                    ChanceForPlayedCard(table, act.player, act.source, PickUpAgain(act))
                )

        for target in act.targets():
            yield from shoot(
                table, Shot(target, act.source, act.player, act, if_cancelled=[chance])
            )


class Squaw(TakeFromPlay):
    def keeps(self, act: Act) -> bool:
        return upgrades(act) > 0


class Rust(Action):
    aim = Aim.ALL_OTHERS

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        table.tell(say("Everyone else loses a load from each card and character."))
        for target in act.targets():
            if (yield from strikes(table, act, target)):
                taken = [place for place in places(target) if loads_at(target, place)]
                yield from remove_loads(table, target, taken)
                add_loads(table, act.player, ON_CHARACTER, len(taken))


BROWN_CARDS = [
    ActiveCard("a-little-nip", Nip(1, costs=[Upgrade("a-little-nip")])),
    ActiveCard("arrow", Arrow()),
    ActiveCard("caravan", Caravan(2, costs=[Upgrade("caravan")])),
    ActiveCard("duck", meets=Need.MISS, answer=Duck()),
    ActiveCard("flintlock", Flintlock(Range.WEAPON)),
    ActiveCard(
        "quick-shot", QuickShot(Range.WEAPON, costs=[Upgrade("quick-shot", adds_target=True)])
    ),
    ActiveCard("squaw", Squaw(keep=False, costs=[Upgrade("squaw", repeats=False)])),
    ActiveCard("reloading", Reload()),
    ActiveCard("rust", Rust()),
]
