"""Armed & Dangerous' characters."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, combinations_with_replacement

from referee.catalog.sets import Border
from referee.engine.action import Act, Action, Aim, Moment, Range, Shot
from referee.engine.hooks.permissions import Usable
from referee.engine.hooks.triggers import AfterWound, BeforeShot, Resolved, Seated, Struck
from referee.engine.incidents import Strike, Wound
from referee.engine.lines import CardMove, Seen
from referee.engine.parameters import Parameter, Pick, owner_of
from referee.engine.question import Flow
from referee.engine.rules.card_effects import DrawCards, Shoot
from referee.engine.rules.cards import draw
from referee.engine.rules.chances import Chance, offer
from referee.engine.rules.costs import HandCards
from referee.engine.rules.flips import RED, Flip, flip
from referee.engine.rules.shots import shoot
from referee.engine.rules.suits import faces_of
from referee.engine.sets.armed_and_dangerous.loads import (
    LOADS,
    ON_CHARACTER,
    AnyLoads,
    add_loads,
    check_loading,
    check_loads,
    key_of,
    listed,
    load,
    loads_at,
    named_places,
    place_name,
    places,
    remove_loads,
)
from referee.engine.sets.base.brown_cards import BANG
from referee.engine.sets.common.reactions import Avoid, is_brown_card
from referee.engine.state.pieces import Card, Character
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, Term, say

_HIGH_RANKS = ("J", "Q", "K", "A")


class DrawOutOfTurn(DrawCards):
    moment = Moment.OFFERED


class AlPreacher(Character, Resolved):
    def resolved(self, table: Table, holder: Player, act: Act) -> Flow[None]:
        card = act.source
        lasting = isinstance(card, Card) and card.border in (Border.BLUE, Border.ORANGE)
        if lasting and act.from_hand and act.player is not holder:
            yield from offer(Chance(table, holder, self, DrawOutOfTurn(1, costs=[AnyLoads(2)])))


class WhereToLoad(Parameter):
    def __init__(self, mixes: Callable[[Player], Iterable[tuple[Seen, ...]]]) -> None:
        self.mixes = mixes

    def prompt(self, table: Table, source: Term, move: CardMove) -> Phrase:
        return say("Where do the loads go?")

    def picks(self, table: Table, move: CardMove) -> Iterator[Pick]:
        for mix in self.mixes(table.players[move.player]):
            label = say("A load on {place}", place=[place_name(place) for place in mix])
            yield Pick(key_of(mix), label, replace(move, loading=mix))


class LoadOnePlace(Action):
    clauses = ("loading",)
    costs = (HandCards(1),)

    def parameters(self) -> Sequence[Parameter]:
        return [WhereToLoad(lambda player: combinations(places(player), 1))]

    def check(self, table: Table, act: Act) -> None:
        if len(act.move.loading) > 1:
            raise Refusal("bass-no-split", say("Both loads go on one card, so name it once."))
        check_loading(table, act.player, act.move.loading, 1)

    def resolve(self, table: Table, act: Act) -> None:
        add_loads(table, act.player, next(iter(act.move.loading), ON_CHARACTER), 2)


class BassGreeves(Character, Usable):
    use = LoadOnePlace()
    uses_per_turn = 1


class BloodyMary(Character, BeforeShot):
    def before_shot(self, table: Table, holder: Player, shot: Shot) -> None:
        if shot.by is holder and shot.source is BANG:
            shot.if_cancelled.append(lambda: draw(table, holder, 1, self) if holder.alive else None)


class WhichLoad(Parameter):
    def prompt(self, table: Table, source: Term, move: CardMove) -> Phrase:
        return say("Where do the loads come from?")

    def picks(self, table: Table, move: CardMove) -> Iterator[Pick]:
        for place in places(owner_of(table, move)):
            yield Pick(place.id, listed([place]), replace(move, taking=place))


class TakeALoad(Action):
    aim = Aim.ANYONE
    clauses = ("taking",)

    def parameters(self) -> Sequence[Parameter]:
        return [*super().parameters(), WhichLoad()]

    def check(self, table: Table, act: Act) -> None:
        place = act.move.taking or ON_CHARACTER
        if act.victim is act.player and place == ON_CHARACTER:
            raise Refusal(act.source.id, say("The load must come from somewhere else."))
        check_loads(table, act.victim, named_places([place]))

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        yield from remove_loads(table, act.victim, [act.move.taking or ON_CHARACTER])
        add_loads(table, act.player, ON_CHARACTER)


class FrankieCanton(Character, Usable):
    use = TakeALoad()
    uses_per_turn = 1


class JulieCutter(Character, AfterWound):
    def after_wound(self, table: Table, holder: Player, wound: Wound) -> Flow[None]:
        by = wound.by
        if wound.victim is not holder or not (by and by.alive):
            return
        if (yield from flip(Flip(table, holder, self, RED))) and by.alive:
            phrase = say(
                "{player} fires at {other} ({source}).", player=holder, other=by, source=self
            )
            table.tell(phrase, "julie-one-shot")
            yield from shoot(table, Shot(by, self, holder))


class MexicaliKid(Character, Usable):
    use = Shoot(Range.WEAPON, costs=[AnyLoads(2)])
    uses_per_turn = 1


class Disdain(Avoid):
    _ONLY_HIGH = say("Only a J, Q, K or A can be ignored.")

    def check(self, table: Table, act: Act) -> None:
        played = self.strike.act
        if len(played.affected) + len(played.spared) > 1:
            phrase = say(
                "{player} is not the only target of {card}.", player=act.player, card=played.source
            )
            raise Refusal("abigail-only-target", phrase)
        if not self._ranks(table) & {None, *_HIGH_RANKS}:
            raise Refusal(act.source.id, self._ONLY_HIGH)

    def resolve(self, table: Table, act: Act) -> None:
        super().resolve(table, act)
        if self._ranks(table) - set(_HIGH_RANKS):  # the line that played it gave no rank
            table.tell(self._ONLY_HIGH, act.source.id)

    def _ranks(self, table: Table) -> set[str | None]:
        return {face.rank for card in faces_of(table, self.strike.act) for face in card}


class MsAbigail(Character, Struck):
    def struck(self, table: Table, holder: Player, strike: Strike) -> Flow[None]:
        act = strike.act
        by_another = strike.target is holder and act.player is not holder
        if by_another and strike.first and is_brown_card(act.source):
            yield from offer(Chance(table, holder, self, Disdain(strike)))


class MoveLoads(Action):
    clauses = ("loading",)
    most = 2

    def parameters(self) -> Sequence[Parameter]:
        return [WhereToLoad(self._mixes)]

    def _mixes(self, player: Player) -> Iterator[tuple[Seen, ...]]:
        cards = [place for place in places(player) if place != ON_CHARACTER]
        for count in range(1, self.most + 1):
            yield from combinations_with_replacement(cards, count)

    def check(self, table: Table, act: Act) -> None:
        loading = named_places(act.move.loading)
        if not 0 < len(loading) <= self.most or ON_CHARACTER in loading:
            raise Refusal(act.source.id, say("Name the orange card for each of 1 or 2 loads."))
        check_loading(table, act.player, loading, self.most)
        check_loads(table, act.player, [ON_CHARACTER] * len(loading))
        for place in loading:
            if loads_at(act.player, place) + loading.count(place) > (LOADS.most or 0):
                raise Refusal("loads", say("No card holds more than 4 loads."))

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        yield from remove_loads(table, act.player, [ON_CHARACTER] * len(act.move.loading))
        load(table, act.player, act.move.loading, 0)


class RedRingo(Character, Usable, Seated):
    use = MoveLoads()
    uses_per_turn = 1

    def seated(self, table: Table, holder: Player) -> None:
        add_loads(table, holder, ON_CHARACTER, 4)


CHARACTERS = [
    AlPreacher("al-preacher"),
    BassGreeves("bass-greeves"),
    BloodyMary("bloody-mary"),
    FrankieCanton("frankie-canton"),
    JulieCutter("julie-cutter"),
    MexicaliKid("mexicali-kid"),
    MsAbigail("ms-abigail"),
    RedRingo("red-ringo"),
]
