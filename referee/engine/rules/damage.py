"""The one path of harm: wound, rescue, elimination, inheritance, reward."""

from collections.abc import Iterator

from referee.catalog.sets import Role
from referee.engine.action import Act
from referee.engine.hooks import Effect, Need
from referee.engine.lines import Dies, Move, Plays, Uses
from referee.engine.question import Flow
from referee.engine.rules.answers import CardQuestion, answer_with
from referee.engine.state.player import Player
from referee.engine.state.roles import check_role, known_role, possible_roles, show_role
from referee.engine.state.table import Fall, Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, Term, say, say_n


class Dying(CardQuestion[Act | Role]):
    need = Need.RESCUE
    wrong_answer = "not-a-rescue"

    def prompt(self) -> Phrase:
        return say_n(
            "{player} is out unless {n} bullet comes back.",
            "{player} is out unless {n} bullets come back.",
            1 - self.player.life,
            player=self.player,
        )

    def read(self, move: Move) -> Act | Role:
        if isinstance(move, (Plays, Uses)):
            return self.read_card(move)
        if not isinstance(move, Dies):
            raise self.unexpected()
        role = move.role or known_role(self.table, self.player)
        if role is None:
            raise Refusal("elimination", say("{player} must show a role.", player=self.player))
        check_role(self.table, self.player, role)
        return role

    def candidates(self) -> Iterator[Move]:
        yield from self.card_candidates()
        for role in possible_roles(self.table, self.player):
            yield Dies(self.player.seat, role)

    def stands(self) -> bool:
        return self.player in self.table.dying and self.player.life <= 0


def wound(table: Table, victim: Player, amount: int, by: Player | None) -> Flow[None]:
    """`by` is the player responsible. Nobody is, for what one brings on oneself."""
    if victim.ghost:
        table.tell(say("{player} is a ghost and loses nothing.", player=victim), "ghost-life")
        return
    by = None if by is victim else by
    victim.life -= amount
    table.tell(
        say_n("{player} loses {n} bullet.", "{player} loses {n} bullets.", amount, player=victim)
    )
    if victim.life <= 0:
        table.dying[victim] = by
        if not (yield from rescue(table, victim)):
            return
    table.release_empty_hands()
    for effect in table.effects(victim, Effect.wounded):
        effect.wounded(table, victim, amount, by)


def rescue(table: Table, victim: Player) -> Flow[bool]:
    """Ask a dying player until it is settled; True if their own cards saved them."""
    question = Dying(table, victim)
    saved = False
    while question.stands():
        answer = yield from question
        if isinstance(answer, Act):
            yield from answer_with(table, answer)
            table.release_empty_hands()
            saved = victim.life > 0
        elif answer:
            _eliminate(table, victim, answer)
    table.dying.pop(victim, None)
    return saved


def _eliminate(table: Table, victim: Player, role: Role) -> None:
    killer = table.dying[victim]
    show_role(table, victim, role)
    table.falls.append(Fall(victim, killer, table.turn.number))
    table.tell(say("{player} is out: {role}.", player=victim, role=Term(role)), "elimination")
    leave(table, victim)
    if killer and killer.alive:
        table.contest.pay(table, killer, role)
    elif role is Role.OUTLAW:
        table.tell(say("Nobody is responsible, so nobody draws for it."), "no-reward")


def leave(table: Table, player: Player) -> None:
    """A player leaves the game; the others' abilities take note."""
    cards = (player.hand or 0) + len(player.in_play)
    table.remove(player)
    others = table.others(player)
    heirs = [(one, effect) for one in others for effect in table.effects(one) if effect.inherits]
    table.has_discards |= not heirs
    for place, (heir, effect) in enumerate(heirs):
        heir.gain(len(range(place, cards, len(heirs))))  # several heirs take turns
        args = {"heir": heir, "player": player, "source": effect}
        if len(heirs) == 1:
            table.tell(say("{heir} takes all the cards of {player} ({source}).", **args), effect.id)
        else:
            phrase = say("{heir} takes every second card of {player} ({source}).", **args)
            table.tell(phrase, effect.id)
    for other in others:
        for effect in table.effects(other, Effect.other_eliminated):
            effect.other_eliminated(table, other)
