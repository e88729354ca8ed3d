"""The orange cards, which come into play with three loads and are used by paying from them."""

from collections.abc import Iterable, Sequence

from referee.catalog.faces import Suit
from referee.engine.action import Act, Action, Aim, Cost, Moment, Need, Shot
from referee.engine.hooks.listeners import bearing_on
from referee.engine.hooks.permissions import (
    Boosts,
    ChecksActs,
    IdlesCards,
    SilencesAbilities,
    VariesMoves,
)
from referee.engine.hooks.triggers import BeforeFlipCounts, BeforeShot, Played
from referee.engine.incidents import Flipped
from referee.engine.lines import Seen
from referee.engine.parameters import Pick, owner_of
from referee.engine.question import Flow, Steps
from referee.engine.rules.card_effects import DrawCards, Heal, PutDown, Take, check_hand_to_take
from referee.engine.rules.cards import discard_from_hand, pass_card, pick_card, take_back
from referee.engine.rules.chances import Chance, offer
from referee.engine.rules.choices import PlayerChoice
from referee.engine.rules.costs import CountedUse
from referee.engine.rules.distance import SeesEveryone, distance, range_of
from referee.engine.rules.flips import RED
from referee.engine.rules.lookup import card_in_play, check_not_idle
from referee.engine.rules.suits import suit_of, suits_pass
from referee.engine.sets.armed_and_dangerous.loads import (
    LOADS,
    Loaded,
    OwnLoads,
    in_supply,
    remove_loads,
)
from referee.engine.sets.base.blue_cards import Explosive
from referee.engine.sets.base.brown_cards import TURNS_SHOT
from referee.engine.sets.common.diamonds import IgnoresDiamonds
from referee.engine.sets.common.reactions import Boost, along_with, check_is_bang_card, is_bang_card
from referee.engine.state.pieces import Card, Mark
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say


class PutDownLoaded(PutDown):
    def check(self, table: Table, act: Act) -> None:
        super().check(table, act)
        if (left := in_supply(table)) < self.card(table, act).starting_tokens[LOADS.id]:
            phrase = say(
                "{card} needs 3 loads, and the supply has {count}.", card=act.source, count=left
            )
            raise Refusal("empty-supply", phrase)


class PutDownLoadedAnywhere(PutDownLoaded):
    aim = Aim.ANYONE


class OrangeCard(Loaded):
    def __init__(self, id: str, use: Action | None = None, meets: Need | None = None) -> None:
        super().__init__(id, PutDownLoaded(), use=use, meets=meets)
        self.costs_of_use = (OwnLoads(self),)


class Booster(OrangeCard, Boosts, VariesMoves):
    """One that is paid for on the line that it serves."""

    mark = Boost

    def boost(self, table: Table, act: Act) -> Mark:
        check_not_idle(table, act.player, card_in_play(table, act.player, Seen(self.id)))
        self.check_serves(table, act)
        act.costs = (*act.costs, *self.costs_of_use)
        return self.mark(self, act)

    def check_serves(self, table: Table, act: Act) -> None:
        check_is_bang_card(act, self, "weapon-power-bang-only")

    def variations(self, table: Table, holder: Player, act: Act) -> Iterable[Pick]:
        return along_with(act, self) if is_bang_card(act) else ()


class Bandolier(Booster):
    def boost(self, table: Table, act: Act) -> Mark:
        act.costs = (*(cost for cost in act.costs if cost is not TURNS_SHOT), CountedUse(self, 1))
        return super().boost(table, act)


class FromAbove(Boost, SeesEveryone):
    pass


class BellTower(Booster):
    mark = FromAbove
    paid_first = True

    def check_serves(self, table: Table, act: Act) -> None:
        if act.meets or act.player is not table.turn.player:
            raise Refusal(self.id, say("{source} can't be used now.", source=self))

    def variations(self, table: Table, holder: Player, act: Act) -> Iterable[Pick]:
        limit, target = range_of(table, act), owner_of(table, act.move)
        too_far = limit and target.alive and distance(table, holder, target).total > limit
        return along_with(act, self) if too_far else ()


class Piercing(Boost, SilencesAbilities, IdlesCards):
    def silences(self, table: Table, player: Player) -> bool:
        return player is self.act.target

    def idles(self, table: Table, owner: Player, card: Card) -> bool:
        return owner is self.act.target


class BigFifty(Booster):
    mark = Piercing


class CostlyToCancel(Boost, BeforeShot):
    def before_shot(self, table: Table, holder: Player, shot: Shot) -> None:
        def discard() -> Flow[None]:
            if not shot.target.lacks(1):
                phrase = say(
                    "{player} discards a hand card ({source}).", player=shot.target, source=self
                )
                table.tell(phrase, "buntline-any-cancel")
                yield from discard_from_hand(table, shot.target, 1)

        if shot.act is self.act:
            shot.if_cancelled.append(discard)


class BuntlineSpecial(Booster):
    mark = CostlyToCancel


class SureIfDiamond(Boost, ChecksActs, BeforeShot):
    is_diamond = False  # settled as the card is played, whatever event comes before the shot

    def check_act(self, table: Table, act: Act) -> None:
        if act is self.act:
            self.is_diamond = suits_pass(table, act, lambda suit: suit is Suit.DIAMONDS)

    def before_shot(self, table: Table, holder: Player, shot: Shot) -> None:
        if shot.act is self.act and self.is_diamond:
            shot.unstoppable_by = self


class DoubleBarrel(Booster):
    mark = SureIfDiamond


class ComesBack(Boost, Played):
    def played(self, table: Table, holder: Player, act: Act) -> Steps:
        return take_back(table, act.player, act) if act is self.act else None


class Thunderer(Booster):
    mark = ComesBack


class Bomb(Explosive, Loaded):
    wanted = RED
    damage = 2

    def describe(self, *, good: bool) -> Phrase:
        return say("It passes on") if good else say("It burns down")

    def flipped(self, table: Table, holder: Player, *, good: bool) -> Flow[None]:
        def free() -> list[Player]:
            return [one for one in table.others(holder) if self not in one.in_play]

        if not good:
            yield from remove_loads(table, holder, [Seen(self.id)] * 2)
            return
        phrase = say("{player} passes {card} to another player.", player=holder, card=self)
        choice = PlayerChoice(table, holder, self, phrase, free)
        choice.wrong_answer = "bomb-must-pass"
        if choice.stands() and (heir := (yield from choice)):
            yield from pass_card(table, holder, self, heir)
            table.tell(say("{card} passes to {player}.", card=self, player=heir), "bomb-must-pass")

    def runs_out(self, table: Table, owner: Player) -> Flow[None]:
        is_diamond = {suit_of(table, face) for face in table.ruleset.copies[self.id]} == {
            Suit.DIAMONDS
        }
        if is_diamond and bearing_on(table, owner, IgnoresDiamonds):
            return super().runs_out(table, owner)
        return self.explode(table, owner, self.id)


class PickALock(Action):
    aim = Aim.OTHER

    def check(self, table: Table, act: Act) -> None:
        check_hand_to_take(act.victim)

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        for target in act.targets():
            yield from pick_card(table, act.player, target, None, keep=True)


class MakeVoid(Action):
    moment = Moment.OFFERED

    def __init__(self, flipped: Flipped, costs: Sequence[Cost]) -> None:
        self.flipped = flipped
        self.costs = costs

    def resolve(self, table: Table, act: Act) -> None:
        self.flipped.void = True
        phrase = say("{player} must “draw!” again.", player=self.flipped.player)
        table.tell(phrase, act.source.id)


class Tumbleweed(OrangeCard, BeforeFlipCounts):
    def before_flip_counts(self, table: Table, holder: Player, flipped: Flipped) -> Flow[None]:
        yield from offer(Chance(table, holder, self, MakeVoid(flipped, self.costs_of_use)))


class TakeFromPlay(Take):
    takes_from_hand = False


ORANGE_CARDS = [
    OrangeCard("ace-up-the-sleeve", DrawCards(1)),
    Bandolier("bandolier"),
    OrangeCard("beer-keg", Heal(1)),
    BellTower("bell-tower"),
    Bomb("bomb", PutDownLoadedAnywhere()),
    OrangeCard("crate", meets=Need.MISS),
    OrangeCard("lock-pick", PickALock()),
    Tumbleweed("tumbleweed"),
    OrangeCard("whip", TakeFromPlay(keep=False)),
    BigFifty("big-fifty"),
    BuntlineSpecial("buntline-special"),
    DoubleBarrel("double-barrel"),
    Thunderer("thunderer"),
]
