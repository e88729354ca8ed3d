"""Loads: where they lie, and how they come and go. A place is an orange card, or the character."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations_with_replacement

from referee.catalog.faces import Face
from referee.catalog.sets import CARDS, Border
from referee.engine.action import Act, Action, Cost
from referee.engine.hooks.permissions import Prepares, ReadsClauses, VariesMoves
from referee.engine.hooks.triggers import Corrected, DiscardsExcess, Resolved
from referee.engine.lines import (
    CHARACTER,
    CardMove,
    Correction,
    Discards,
    Move,
    Plays,
    Seen,
    SetTokens,
)
from referee.engine.parameters import Parameter, Pick
from referee.engine.question import Flow
from referee.engine.rules.cards import discard_from_play
from referee.engine.rules.lookup import ActiveCard, card_in_play
from referee.engine.state.pieces import Card, Effect, SetRule, TokenKind
from referee.engine.state.player import Player, Tokens
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, Term, say, say_n

LOADS = TokenKind("loads", "load-token", on_players=True, on_cards=True, most=4)
SUPPLY = 32
ON_CHARACTER = Seen(CHARACTER)


class Loaded(ActiveCard):
    """A card in play that holds loads, and leaves when it has none."""

    starting_tokens: Mapping[str, int] = {LOADS.id: 3}

    def runs_out(self, table: Table, owner: Player) -> Flow[None]:
        table.tell(say("{player} discards {card}.", player=owner, card=self), "loads")
        return discard_from_play(table, owner, self)


def places(player: Player) -> dict[Seen, Tokens]:
    cards = {Seen(card.id): on for card, on in player.in_play.items() if isinstance(card, Loaded)}
    return {ON_CHARACTER: player.tokens, **cards}


def loads_at(player: Player, place: Seen) -> int:
    tokens = places(player).get(Seen(place.id))
    return tokens[LOADS.id] if tokens else 0


def place_name(place: Seen) -> Phrase | Term:
    return say("the character") if place == ON_CHARACTER else Term(place.id)


def check_place(table: Table, player: Player, place: Seen) -> None:
    if place != ON_CHARACTER and not isinstance(card_in_play(table, player, place), Loaded):
        raise Refusal("loads", say("{card} holds no loads.", card=Term(place.id)))


def in_supply(table: Table) -> int:
    laid = (tokens[LOADS.id] for player in table.players for tokens in places(player).values())
    return max(0, SUPPLY - sum(laid))


def add_loads(table: Table, player: Player, place: Seen, count: int = 1) -> None:
    """As many as fit, and as the supply has."""
    tokens = places(player).get(Seen(place.id))
    if tokens is not None and player.alive:
        tokens[LOADS.id] += max(
            0, min(count, (LOADS.most or 0) - tokens[LOADS.id], in_supply(table))
        )


def remove_loads(table: Table, player: Player, taken: Iterable[Seen]) -> Flow[None]:
    """One load from each place named. A card left with none runs out afterwards."""
    touched = places(player)
    for place in taken:
        if loads_at(player, place):
            touched[Seen(place.id)][LOADS.id] -= 1
    for card, tokens in list(player.in_play.items()):
        if isinstance(card, Loaded) and not tokens[LOADS.id] and card in player.in_play:
            yield from card.runs_out(table, player)


def ways_to_pay(
    player: Player, count: int, paid: Sequence[Seen] = ()
) -> Iterator[tuple[Seen, ...]]:
    """Each mix of places that has so many more loads."""
    for mix in combinations_with_replacement(places(player), count):
        if all(loads_at(player, place) >= [*paid, *mix].count(place) for place in mix):
            yield mix


def named_places(things: Iterable[Face | Seen]) -> list[Seen]:
    return [Seen(one.id) for one in things if isinstance(one, Seen)]


def check_loads(table: Table, player: Player, paid: Sequence[Seen], ruling: str = "loads") -> None:
    for place, count in Counter(paid).items():
        check_place(table, player, place)
        if (held := loads_at(player, place)) < count:
            phrase = say_n(
                "That takes {n} load from {place}, which has {held}.",
                "That takes {n} loads from {place}, which has {held}.",
                count,
                place=place_name(place),
                held=held,
            )
            raise Refusal(ruling, phrase)


class OwnLoads(Cost):
    """An orange card pays for its own effect."""

    def __init__(self, card: Card) -> None:
        self.paid = [Seen(card.id)] * (card.facts.cost or 0)

    def check(self, table: Table, act: Act) -> None:
        check_loads(table, act.player, self.paid, "orange-pays-itself")

    def pay(self, table: Table, act: Act) -> Flow[None]:
        return remove_loads(table, act.player, self.paid)


class WhichLoads(Parameter):
    def __init__(self, count: int) -> None:
        self.count = count

    def prompt(self, table: Table, source: Term, move: CardMove) -> Phrase:
        return say("Where do the loads come from?")

    def picks(self, table: Table, move: CardMove) -> Iterator[Pick]:
        mixes = list(ways_to_pay(table.players[move.player], self.count))
        for mix in mixes or [(ON_CHARACTER,) * self.count]:
            paying = () if set(mix) == {ON_CHARACTER} else mix
            yield Pick(key_of(mix), listed(mix), replace(move, paying=paying))


def key_of(mix: Iterable[Seen]) -> str:
    return "-".join(place.id for place in mix)


def listed(mix: Iterable[Seen]) -> Phrase:
    return say("From {player}", player=[place_name(place) for place in dict.fromkeys(mix)])


class AnyLoads(Cost):
    """From any mix of places, which `paying` names. Without it they come from the character."""

    clauses = ("paying",)

    def __init__(self, count: int) -> None:
        self.count = count

    def parameters(self) -> Sequence[Parameter]:
        return [WhichLoads(self.count)]

    def paid(self, act: Act) -> list[Seen]:
        return named_places(act.move.paying) if act.move.paying else [ON_CHARACTER] * self.count

    def check(self, table: Table, act: Act) -> None:
        if len(self.paid(act)) != self.count:
            raise self.wrong_count(act)
        check_loads(table, act.player, self.paid(act))

    def wrong_count(self, act: Act) -> Refusal:
        phrase = say_n(
            "{source} takes {n} load each time.",
            "{source} takes {n} loads each time.",
            self.count,
            source=act.source,
        )
        return Refusal("load-count", phrase)

    def pay(self, table: Table, act: Act) -> Flow[None]:
        return remove_loads(table, act.player, self.paid(act))


class Upgrade(AnyLoads):
    """A brown card's optional cost, paid once for each time that it is upgraded."""

    def __init__(self, card: str, *, repeats: bool = True, adds_target: bool = False) -> None:
        super().__init__(CARDS[card].upgrade or 1)
        self.repeats = repeats
        self.adds_target = adds_target

    def parameters(self) -> Sequence[Parameter]:
        return ()

    def paid(self, act: Act) -> list[Seen]:
        return named_places(act.move.paying)

    def check(self, table: Table, act: Act) -> None:
        times, odd = divmod(len(self.paid(act)), self.count)
        if odd or len(self.paid(act)) != len(act.move.paying) or (times > 1 and not self.repeats):
            raise self.wrong_count(act)
        check_loads(table, act.player, self.paid(act))

    def variations(self, table: Table, act: Act) -> Iterator[Pick]:
        move = act.move
        for mix in ways_to_pay(act.player, self.count, self.paid(act)):
            paid, key = replace(move, paying=(*move.paying, *mix)), f"upgrade-{key_of(mix)}"
            if not self.adds_target:
                yield Pick(key, say("Upgrade. {whence}", whence=listed(mix)), paid)
            for other in table.others(act.player) if self.adds_target else ():
                label = say("Also at {player}. {whence}", player=other, whence=listed(mix))
                aimed = replace(paid, more_targets=(*move.more_targets, other.seat))
                yield Pick(f"{key}-{other.seat}", label, aimed)


def upgrades(act: Act) -> int:
    """How many times an act was upgraded. A repeat has none of its card's costs."""
    return sum(len(one.paid(act)) // one.count for one in act.costs if isinstance(one, Upgrade))


def check_loading(table: Table, player: Player, loading: Sequence[Seen], most: int) -> None:
    for place in loading:
        check_place(table, player, place)
    if len(loading) > most:
        phrase = say_n("That earns only {n} load.", "That earns only {n} loads.", most)
        raise Refusal("loads-earned", phrase)


def load(table: Table, player: Player, loading: Sequence[Seen], earned: int) -> None:
    """Without `loading` they go on the character. With it, any not named are forgone."""
    for place in loading or [ON_CHARACTER] * earned:
        add_loads(table, player, place)


class Reload(Action):
    """An action that earns loads, which `loading` places."""

    clauses = ("loading",)
    earned = 3

    def check(self, table: Table, act: Act) -> None:
        check_loading(table, act.player, act.move.loading, self.earned)

    def resolve(self, table: Table, act: Act) -> None:
        load(table, act.player, act.move.loading, self.earned)


def _is_blue_play(move: Move, source: Effect | None) -> bool:
    return isinstance(move, Plays) and isinstance(source, Card) and source.border is Border.BLUE


class Earning(SetRule, ReadsClauses, Resolved, DiscardsExcess, VariesMoves, Corrected, Prepares):
    """A load for each blue card played, and for each card discarded in phase 3."""

    def clauses(self, table: Table, holder: Player, move: Move, source: Effect | None) -> set[str]:
        if isinstance(move, Discards):
            check_loading(table, holder, move.loading, move.count)
        elif isinstance(move, Plays) and _is_blue_play(move, source):
            check_loading(table, holder, move.loading, 1)
        else:
            return set()
        return {"loading"}

    def resolved(self, table: Table, holder: Player, act: Act) -> None:
        if _is_blue_play(act.move, act.source):
            load(table, act.player, act.move.loading, 1)

    def discards_excess(self, table: Table, holder: Player, move: Discards) -> None:
        load(table, holder, move.loading, move.count)

    def variations(self, table: Table, holder: Player, act: Act) -> Iterator[Pick]:
        move = act.move
        for cost in act.costs:
            if isinstance(cost, Upgrade):
                yield from cost.variations(table, act)
        if _is_blue_play(move, act.source) or type(act.action) is Reload:
            for place in places(holder):
                has_room = loads_at(holder, place) + move.loading.count(place) < (LOADS.most or 0)
                if has_room and (move.loading or place != ON_CHARACTER):
                    label = say("A load on {place}", place=place_name(place))
                    yield Pick(
                        f"load-{place.id}", label, replace(move, loading=(*move.loading, place))
                    )

    def corrected(self, table: Table, line: Correction) -> None:
        if not isinstance(line, SetTokens) or line.kind != LOADS.id:
            return
        if line.player is not None and line.card and not line.count:
            del table.players[line.player].in_play[table.ruleset.card(line.card)]

    def preparation(self, table: Table) -> list[Phrase]:
        return [say("Put the {count} loads in the middle.", count=SUPPLY)]


EARNING = Earning("loads")
