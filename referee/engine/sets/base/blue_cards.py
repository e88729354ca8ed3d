"""The base game's blue cards."""

import math

from referee.catalog.faces import RANKS, Suit
from referee.catalog.sets import Role
from referee.engine.action import Act
from referee.engine.hooks.figures import ShotLimit
from referee.engine.incidents import Wound
from referee.engine.question import Flow
from referee.engine.rules.card_effects import PUT_DOWN, PutDownAnywhere
from referee.engine.rules.cards import by_option, discard_from_play, pass_card
from referee.engine.rules.damage import NamesDeath, wound
from referee.engine.rules.draw_phase import FlippedFor
from referee.engine.rules.flips import HEART, Wanted
from referee.engine.rules.lookup import ActiveCard
from referee.engine.rules.shots import FlipsForMiss
from referee.engine.state.pieces import Option
from referee.engine.state.player import Phase, Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say

NO_SELF_JAIL = Option("no-self-jail", "jail-on-self", say("Nobody may jail themselves"))


class Barrel(ActiveCard, FlipsForMiss):
    wanted = HEART


class Volcanic(ActiveCard, ShotLimit):
    def shot_limit(self, limit: float) -> float:
        return math.inf


class Explosive(FlippedFor, NamesDeath):
    damage: int

    def explode(self, table: Table, holder: Player, ruling: str) -> Flow[None]:
        yield from discard_from_play(table, holder, self)
        table.tell(say("{card} explodes.", card=self), ruling)
        yield from wound(table, Wound(holder, self.damage, source=self))

    def death(self, player: Player) -> Phrase:
        return say("Blown up by {card}.", card=self)


class Dynamite(Explosive):
    wanted = Wanted((Suit.SPADES,), RANKS[: RANKS.index("10")], match_is_good=False)
    damage = 3

    def describe(self, *, good: bool) -> Phrase:
        return say("It passes on") if good else say("It explodes")

    def flipped(self, table: Table, holder: Player, *, good: bool) -> Flow[None]:
        if not good:
            yield from self.explode(table, holder, "dynamite-nobody-responsible")
        elif heir := next((one for one in table.others(holder) if self not in one.in_play), None):
            yield from pass_card(table, holder, self, heir)
            phrase = say("{card} passes to {player}.", card=self, player=heir)
            table.tell(phrase, "dynamite-passing")
        else:
            phrase = say("{card} stays with {player}.", card=self, player=holder)
            table.tell(phrase, "two-dynamites-two-players")


class Imprison(PutDownAnywhere):
    def check(self, table: Table, act: Act) -> None:
        super().check(table, act)
        if act.target is act.player and table.agreed(NO_SELF_JAIL):
            phrase = say("{source} must be aimed at another player.", source=act.source)
            raise Refusal(NO_SELF_JAIL.ruling, by_option(table, NO_SELF_JAIL, phrase))

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        if act.target is act.player:
            phrase = say("A player may jail themselves.")
            table.tell(by_option(table, NO_SELF_JAIL, phrase), NO_SELF_JAIL.ruling)
        return super().resolve(table, act)


class Jail(FlippedFor):
    wanted = HEART

    def check_owner(self, table: Table, owner: Player) -> None:
        if owner.role is Role.SHERIFF:
            raise Refusal("jail-not-on-sheriff", say("The Sheriff can't be jailed."))

    def describe(self, *, good: bool) -> Phrase:
        return say("Goes free") if good else say("Loses the turn")

    def flipped(self, table: Table, holder: Player, *, good: bool) -> Flow[None]:
        yield from discard_from_play(table, holder, self)
        if good:
            table.tell(say("{player} goes free and discards {card}.", player=holder, card=self))
        else:
            phrase = say("{player} loses the turn and discards {card}.", player=holder, card=self)
            table.tell(phrase, "jail-skips-discard")
            table.turn.phase = Phase.LOST


BLUE_CARDS = [
    Barrel("barrel", PUT_DOWN),
    ActiveCard("mustang", PUT_DOWN, cover=1),
    ActiveCard("scope", PUT_DOWN, sight=1),
    Dynamite("dynamite", PUT_DOWN),
    Jail("jail", Imprison()),
    Volcanic("volcanic", PUT_DOWN),
    ActiveCard("schofield", PUT_DOWN),
    ActiveCard("remington", PUT_DOWN),
    ActiveCard("rev-carabine", PUT_DOWN),
    ActiveCard("winchester", PUT_DOWN),
]
