"""The base game's brown cards."""

from collections.abc import Sequence

from referee.engine.action import Act, Action, Aim, Cost, Need, Range
from referee.engine.hooks.figures import ShotLimit
from referee.engine.hooks.listeners import bearing_on
from referee.engine.incidents import Wound
from referee.engine.lines import CardMove, Move, Plays, Seen
from referee.engine.question import Flow
from referee.engine.rules.acts import carry_out, strikes
from referee.engine.rules.answers import Attacked
from referee.engine.rules.card_effects import DrawCards, Heal, Shoot, ShootEveryone, Take
from referee.engine.rules.cards import deal
from referee.engine.rules.damage import wound
from referee.engine.rules.healing import heal
from referee.engine.rules.lookup import ActiveCard
from referee.engine.rules.waiting import release, release_empty_hands
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Tone, Waivable
from referee.phrase import Phrase, Term, say, say_n

_SHOTS = "shots"  # the turn's count of BANG! cards, and of those that take their place


class TurnsShot(Cost):
    """The one BANG! of a turn."""

    def check_limit(self, table: Table, act: Act) -> None:
        limit: float = 1
        for effect in bearing_on(table, act.player, ShotLimit):
            limit = effect.shot_limit(limit)
        if act.player is table.turn.player and table.turn.tokens[_SHOTS] >= limit:
            phrase = say_n(
                "{player} may play only {n} {card} a turn.",
                "{player} may play only {n} {card} cards a turn.",
                int(limit),
                player=act.player,
                card=BANG,
            )
            raise Waivable("limits", phrase)

    def pay(self, table: Table, act: Act) -> None:
        table.turn.tokens[_SHOTS] += act.player is table.turn.player


TURNS_SHOT = TurnsShot()


class MissedCard(ActiveCard):
    """A Missed!, or a card that counts as one."""


class Beer(Heal):
    def resolve(self, table: Table, act: Act) -> Flow[None]:
        if len(table.living()) > 2 or act.source is not BEER:
            yield from super().resolve(table, act)
        else:
            phrase = say("With two players left, {card} heals nothing.", card=act.source)
            table.tell_idle(phrase, "beer-two-players")


class ForEveryone(Action):
    """Something good, from the player on, that no immunity keeps anyone out of."""

    aim = Aim.EVERYONE
    ignorable = False


class Saloon(ForEveryone):
    def resolve(self, table: Table, act: Act) -> Flow[None]:
        healed = False
        for player in act.targets():
            if (yield from strikes(table, act, player)):
                healed |= yield from heal(table, player, 1)
        if not healed:
            table.tell_idle(say("Nobody has any life to regain."), "saloon")


class GeneralStore(ForEveryone):
    def __init__(self, *, costs: Sequence[Cost] = ()) -> None:
        self.costs = costs

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        takers = []
        for player in act.targets():
            if (yield from strikes(table, act, player)):
                takers.append(player)
        yield from share_out(table, takers)


def share_out(table: Table, takers: list[Player]) -> Flow[None]:
    for player in takers:
        yield from deal(table, player, 1)
    for first in takers[:1]:
        phrase = say_n(
            "Turn up {n} card. Everyone takes one, clockwise from {player}.",
            "Turn up {n} cards. Everyone takes one, clockwise from {player}.",
            len(takers),
            player=first,
        )
        table.tell(phrase)


class ReturnFire(Attacked[Act | bool]):
    """Discard a BANG! card or lose a life point."""

    need = Need.RETURN_FIRE
    wrong_answer = "not-a-bang"

    def __init__(self, table: Table, player: Player, act: Act, opponent: Player) -> None:
        super().__init__(table, player)
        self.act = act
        self.source = act.source
        self.opponent = opponent

    def prompt(self) -> Phrase:
        return say(
            "{player} discards a {card} against {source}, or loses 1 life.",
            player=self.player,
            card=BANG,
            source=self.source,
        )

    def read(self, move: Move) -> Act | bool:
        if isinstance(move, CardMove):
            return self.read_act(move)
        escaped = self.read_outcome(move)
        usual = Plays(move.player, Seen(BANG.id))
        if (
            escaped
            and not self.accepts(usual)
            and not any(map(self.accepts, self.act_candidates()))
        ):
            self.read_act(usual)  # it takes a card all the same, and this says why none will do
        return escaped

    def fires_back(self) -> Flow[bool | None]:
        """None if the question became moot."""
        answer = yield from self.ask()
        if not isinstance(answer, Act):
            return answer
        if answer.from_hand:
            move = answer.move
            held: object = Term(move.thing.id)
            if move.standing_for:
                held = say("{held} as {card}", held=held, card=answer.source)
            phrase = say("{player} discards {card}.", player=self.player, card=held)
            self.table.tell(phrase, tone=Tone.RETELLING)
        yield from carry_out(self.table, answer)
        return True


class Indians(Action):
    aim = Aim.ALL_OTHERS

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        yield from release_empty_hands(table)
        for target in act.targets():
            reached = yield from strikes(table, act, target)
            if (
                reached
                and (yield from ReturnFire(table, target, act, act.player).fires_back()) is False
            ):
                yield from wound(table, Wound(target, 1, act.player, act.source))
            yield from release(table)


class DuelRound(ReturnFire):
    alternates = True

    def stands(self) -> bool:
        return super().stands() and bool(self.opponent and self.opponent.alive)


class Duel(Action):
    aim = Aim.OTHER
    has_outcome = True

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        for asked in act.targets():
            if not (yield from strikes(table, act, asked)):
                return
            other = act.player
            while fired := (yield from DuelRound(table, asked, act, other).fires_back()):
                asked, other = other, asked
            if fired is False:
                yield from wound(table, Wound(asked, 1, act.player, act.source))


BANG = ActiveCard("bang", Shoot(Range.WEAPON, costs=[TURNS_SHOT]), meets=Need.RETURN_FIRE)
MISSED = MissedCard("missed", meets=Need.MISS)
BEER = ActiveCard("beer", Beer(1), meets=Need.RESCUE, answer=Beer(1))
PANIC = ActiveCard("panic", Take(Range.NEIGHBOUR, keep=True))
CAT_BALOU = ActiveCard("cat-balou", Take(keep=False))
DUEL = ActiveCard("duel", Duel())
GATLING = ActiveCard("gatling", ShootEveryone())
INDIANS = ActiveCard("indians", Indians())
STAGECOACH = ActiveCard("stagecoach", DrawCards(2))
WELLS_FARGO = ActiveCard("wells-fargo", DrawCards(3))
GENERAL_STORE = ActiveCard("general-store", GeneralStore())

BROWN_CARDS = [
    BANG,
    MISSED,
    BEER,
    ActiveCard("saloon", Saloon()),
    PANIC,
    CAT_BALOU,
    DUEL,
    GATLING,
    INDIANS,
    STAGECOACH,
    WELLS_FARGO,
    GENERAL_STORE,
]
