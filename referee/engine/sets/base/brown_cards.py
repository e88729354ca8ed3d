"""The base game's brown cards."""

from referee.engine.action import Act, Action, Aim, Range
from referee.engine.hooks import Card, Effect, Need
from referee.engine.lines import Move, Plays, Seen, Uses
from referee.engine.question import Flow
from referee.engine.rules.answers import Attacked, answer_with
from referee.engine.rules.card_effects import DrawCards, Heal, Shoot, ShootEveryone, Take
from referee.engine.rules.damage import wound
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Waivable
from referee.phrase import Phrase, say, say_n


class Bang(Shoot):
    def check_limit(self, table: Table, act: Act) -> None:
        limit: float = 1
        for effect in table.effects(act.player, Effect.bang_limit):
            limit = effect.bang_limit(limit)
        if table.turn.bangs >= limit:
            phrase = say_n(
                "{player} may play only {n} {card} a turn.",
                "{player} may play only {n} {card} cards a turn.",
                int(limit),
                player=act.player,
                card=act.source,
            )
            raise Waivable("limits", phrase)

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        table.turn.bangs += 1
        return super().resolve(table, act)


class Beer(Heal):
    def resolve(self, table: Table, act: Act) -> None:
        if len(table.living()) > 2:
            super().resolve(table, act)
        else:
            phrase = say("With two players left, {card} heals nothing.", card=act.source)
            table.tell_idle(phrase, "beer-two-players")


class Saloon(Action):
    def resolve(self, table: Table, act: Act) -> None:
        healed = [player for player in table.living() if table.heal(player, 1)]
        if not healed:
            table.tell_idle(say("Nobody has a bullet to regain."), "saloon")


class GeneralStore(Action):
    def __init__(self, *, cost: int = 0) -> None:
        self.cost = cost

    def resolve(self, table: Table, act: Act) -> None:
        living = table.living()
        for player in living:
            player.gain(1)
        phrase = say_n(
            "Turn up {n} card. Everyone takes one, clockwise from {player}.",
            "Turn up {n} cards. Everyone takes one, clockwise from {player}.",
            len(living),
            player=act.player,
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
            "{player} discards a {card} against {source}, or loses a bullet.",
            player=self.player,
            card=BANG,
            source=self.source,
        )

    def read(self, move: Move) -> Act | bool:
        if isinstance(move, (Plays, Uses)):
            return self.read_card(move)
        escaped = self.read_outcome(move)
        if escaped:  # by a BANG! card all the same, which may be banned
            self.read_card(Plays(move.player, Seen(BANG.id)))
        return escaped

    def ask(self) -> Flow[bool | None]:
        """Whether the player fires back; None if the question became moot."""
        answer = yield from self
        if isinstance(answer, Act):
            yield from answer_with(self.table, answer)
            return True
        return answer


class Indians(Action):
    aim = Aim.ALL_OTHERS

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        table.release_empty_hands()
        for target in act.targets():
            if (yield from ReturnFire(table, target, act, act.player).ask()) is False:
                yield from wound(table, target, 1, act.player)
            table.release()


class DuelRound(ReturnFire):
    alternates = True

    def stands(self) -> bool:
        return super().stands() and bool(self.opponent and self.opponent.alive)


class Duel(Action):
    aim = Aim.OTHER

    def first_question(self, table: Table, act: Act) -> DuelRound | None:
        return None if act.spared else DuelRound(table, act.victim, act, act.player)

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        for asked in act.targets():
            other = act.player
            while fired := (yield from DuelRound(table, asked, act, other).ask()):
                asked, other = other, asked
            if fired is False:
                yield from wound(table, asked, 1, act.player)


BANG = Card("bang", Bang(Range.WEAPON), meets=Need.RETURN_FIRE)
MISSED = Card("missed", meets=Need.MISS)
BEER = Card("beer", Beer(1), meets=Need.RESCUE, answer=Beer(1))
GENERAL_STORE = Card("general-store", GeneralStore())

BROWN_CARDS = [
    BANG,
    MISSED,
    BEER,
    Card("saloon", Saloon()),
    Card("panic", Take(Range.NEIGHBOUR, keep=True)),
    Card("cat-balou", Take(keep=False)),
    Card("duel", Duel()),
    Card("gatling", ShootEveryone()),
    Card("indians", Indians()),
    Card("stagecoach", DrawCards(2)),
    Card("wells-fargo", DrawCards(3)),
    GENERAL_STORE,
]
