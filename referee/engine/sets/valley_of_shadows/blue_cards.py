"""The Valley of Shadows' blue cards."""

from referee.engine.action import Act, Aim, Need
from referee.engine.hooks.permissions import StandsIn
from referee.engine.hooks.triggers import AfterWound, LifeLost
from referee.engine.incidents import Wound
from referee.engine.question import Flow, Steps
from referee.engine.rules.card_effects import PUT_DOWN, PutDown, PutDownAnywhere
from referee.engine.rules.cards import discard_from_hand, draw
from referee.engine.rules.damage import wound
from referee.engine.rules.draw_phase import FlippedFor
from referee.engine.rules.flips import NO_SPADE
from referee.engine.rules.lookup import ActiveCard
from referee.engine.rules.waiting import release_empty_hands
from referee.engine.sets.base.brown_cards import BANG
from referee.engine.sets.common.ghosts import Lifeless
from referee.engine.state.pieces import Card, Effect
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say


class Bounty(ActiveCard, LifeLost):
    def life_lost(self, table: Table, holder: Player, wound: Wound) -> Steps:
        by = wound.by
        if wound.victim is holder and wound.source is BANG and by and by.alive:
            return draw(table, by, 1, self)
        return None


class Ghost(ActiveCard):
    brings_back = True

    def check_owner(self, table: Table, owner: Player) -> None:
        if owner.alive and not owner.lifeless:
            raise _only_for_the_eliminated(self)


def _only_for_the_eliminated(card: Effect) -> Refusal:
    return Refusal(card.id, say("{card} goes only on a player who is out.", card=card))


class Haunt(PutDown):
    aim = Aim.ANY_SEAT

    def check(self, table: Table, act: Act) -> None:
        if act.victim.alive:
            raise _only_for_the_eliminated(act.source)

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        GHOST.keep_in(table, act.victim)
        return super().resolve(table, act)


class LeMat(ActiveCard, StandsIn):
    stand_ins_for = (BANG,)

    def stands_in(
        self, table: Table, holder: Player, held: Card, wanted: Card, need: Need | None
    ) -> bool:
        return need is None


class Rattlesnake(FlippedFor):
    wanted = NO_SPADE

    def describe(self, *, good: bool) -> Phrase:
        return say("No bite") if good else say("It bites")

    def flipped(self, table: Table, holder: Player, *, good: bool) -> Steps:
        return None if good else wound(table, Wound(holder, source=self))


class Shotgun(ActiveCard, AfterWound):
    def after_wound(self, table: Table, holder: Player, wound: Wound) -> Flow[None]:
        victim = wound.victim
        if wound.by is holder and wound.shot and not victim.lacks(1):
            phrase = say("{player} discards a hand card ({source}).", player=victim, source=self)
            table.tell(phrase, "shotgun-which-hits")
            yield from discard_from_hand(table, victim, 1)
            yield from release_empty_hands(table)


GHOST = Lifeless("ghost")

BLUE_CARDS = [
    Bounty("bounty", PutDownAnywhere()),
    Ghost(GHOST.id, Haunt()),
    LeMat("lemat", PUT_DOWN),
    Rattlesnake("rattlesnake", PutDownAnywhere()),
    Shotgun("shotgun", PUT_DOWN),
]
