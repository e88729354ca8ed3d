"""The base game's blue cards."""

import math

from referee.catalog.faces import RANKS, Suit
from referee.catalog.sets import Role
from referee.engine.action import Act, Aim
from referee.engine.hooks import Card, CheckedCard, Option
from referee.engine.question import Flow
from referee.engine.rules.card_effects import PUT_DOWN, PutDown, by_option
from referee.engine.rules.damage import wound
from referee.engine.rules.flips import HEART, Check
from referee.engine.rules.turns import lose_turn
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say

NO_SELF_JAIL = Option("no-self-jail", "jail-on-self", say("Nobody may jail themselves"))


class Barrel(Card):
    shot_check = HEART


class Volcanic(Card):
    def bang_limit(self, limit: float) -> float:
        return math.inf


class Dynamite(CheckedCard):
    check = Check(Suit.SPADES, RANKS[: RANKS.index("10")], match_is_good=False)
    damage = 3

    def describe(self, *, good: bool) -> Phrase:
        return say("It passes on") if good else say("It explodes")

    def checked(self, table: Table, holder: Player, *, good: bool) -> Flow[None]:
        if not good:
            table.discard_from_play(holder, self)
            table.tell(say("{card} explodes.", card=self), "dynamite-nobody-responsible")
            yield from wound(table, holder, self.damage, None)
        elif heir := next((one for one in table.others(holder) if self not in one.in_play), None):
            holder.in_play.remove(self)
            heir.in_play.append(self)
            table.tell(
                say("{card} passes to {player}.", card=self, player=heir), "dynamite-passing"
            )
        else:
            phrase = say("{card} stays with {player}.", card=self, player=holder)
            table.tell(phrase, "two-dynamites-two-players")


class Imprison(PutDown):
    aim = Aim.ANYONE

    def check(self, table: Table, act: Act) -> None:
        super().check(table, act)
        if act.target is act.player and table.agreed(NO_SELF_JAIL):
            phrase = say("{source} must be aimed at another player.", source=act.source)
            raise Refusal(NO_SELF_JAIL.ruling, by_option(table, NO_SELF_JAIL, phrase))

    def resolve(self, table: Table, act: Act) -> None:
        if act.target is act.player:
            phrase = say("A player may jail themselves.")
            table.tell(by_option(table, NO_SELF_JAIL, phrase), NO_SELF_JAIL.ruling)
        super().resolve(table, act)


class Jail(CheckedCard):
    check = HEART

    def check_owner(self, table: Table, owner: Player) -> None:
        if owner.role is Role.SHERIFF:
            raise Refusal("jail-not-on-sheriff", say("The Sheriff can't be jailed."))

    def describe(self, *, good: bool) -> Phrase:
        return say("Goes free") if good else say("Loses the turn")

    def checked(self, table: Table, holder: Player, *, good: bool) -> None:
        table.discard_from_play(holder, self)
        if good:
            table.tell(say("{player} goes free and discards {card}.", player=holder, card=self))
        else:
            phrase = say("{player} loses the turn and discards {card}.", player=holder, card=self)
            table.tell(phrase, "jail-skips-discard")
            lose_turn(table)


BLUE_CARDS = [
    Barrel("barrel", PUT_DOWN),
    Card("mustang", PUT_DOWN, cover=1),
    Card("scope", PUT_DOWN, sight=1),
    Dynamite("dynamite", PUT_DOWN),
    Jail("jail", Imprison()),
    Volcanic("volcanic", PUT_DOWN),
    Card("schofield", PUT_DOWN),
    Card("remington", PUT_DOWN),
    Card("rev-carabine", PUT_DOWN),
    Card("winchester", PUT_DOWN),
]
