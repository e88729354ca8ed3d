"""The one door for losing life: wound, rescue, elimination, inheritance, reward."""

from collections.abc import Iterator

from referee.catalog.sets import Role
from referee.engine.action import Act, Need
from referee.engine.hooks.listeners import bearing_on, listeners
from referee.engine.hooks.triggers import AfterWound, BeforeWound, Departs, LifeLost
from referee.engine.incidents import Departure, Wound
from referee.engine.lines import CardMove, Dies, Flips, Move
from referee.engine.question import Flow, Steps
from referee.engine.rules.acts import carry_out
from referee.engine.rules.answers import CardQuestion
from referee.engine.rules.cards import discard_everything
from referee.engine.rules.flips import Flip, Outcome, Wanted, flip
from referee.engine.rules.victory import victory_rules
from referee.engine.rules.waiting import release_empty_hands
from referee.engine.state.pieces import Effect, Mark
from referee.engine.state.player import Player
from referee.engine.state.roles import check_role, known_role, possible_roles, show_role
from referee.engine.state.table import Blow, Fall, Table
from referee.engine.verdicts import LifeChange, Refusal, Tone
from referee.phrase import Phrase, Term, say, say_n


class FlipsToSurvive(Effect):
    """The hook of an ability that a dying holder flips for, in place of any other rescue."""

    wanted: Wanted

    def survives(self, table: Table, holder: Player) -> Steps:
        raise NotImplementedError


class KeepsIn:
    """The hook of a card that keeps its holder in the game in place of an elimination."""

    def keep_in(self, table: Table, holder: Player) -> None:
        raise NotImplementedError


class NamesDeath:
    """The hook of a card that has words of its own for a death by it."""

    def death(self, player: Player) -> Phrase:
        raise NotImplementedError


class Dying(CardQuestion[Act | Role | Outcome | KeepsIn]):
    need = Need.RESCUE
    wrong_answer = "not-a-rescue"
    tried: Act | Outcome | None = None  # the last rescue

    def prompt(self) -> Phrase:
        return say_n(
            "{player} must regain {n} life point to stay in.",
            "{player} must regain {n} life points to stay in.",
            1 - self.player.life,
            player=self.player,
        )

    def flip_due(self) -> Flip | None:
        for effect in bearing_on(self.table, self.player, FlipsToSurvive):
            if self.tried is None:
                return Flip(self.table, self.player, effect, effect.wanted)
        return None

    def read(self, move: Move) -> Act | Role | Outcome | KeepsIn:
        if isinstance(move, CardMove):
            if isinstance(self.tried, Outcome):
                phrase = say(
                    "{player} chose the “draw!”, and no card helps now.", player=self.player
                )
                raise Refusal(self.wrong_answer, phrase)
            return self.read_act(move)
        if due := self.flip_due():
            return due.read(move)
        if not isinstance(move, Dies):
            raise self.unexpected()
        for keeper in bearing_on(self.table, self.player, KeepsIn):
            return keeper
        role = move.role or known_role(self.table, self.player)
        if role is None:
            raise Refusal("elimination", say("{player} must show a role.", player=self.player))
        check_role(self.table, self.player, role)
        return role

    def candidates(self) -> Iterator[Move]:
        seat = self.player.seat
        yield from self.act_candidates()
        if self.flip_due():
            yield from (Flips(seat, True), Flips(seat, False))
        elif bearing_on(self.table, self.player, KeepsIn):
            yield Dies(seat)
        else:
            yield from (Dies(seat, role) for role in possible_roles(self.table, self.player))

    def stands(self) -> bool:
        return self.player in self.table.dying and self.player.life <= 0


def nothing_to_lose(player: Player, mark: Mark) -> Phrase:
    return say("{player} has no life to lose ({source}).", player=player, source=mark)


def wound(table: Table, hit: Wound) -> Flow[None]:
    victim = hit.victim
    if mark := victim.kept_in_by:
        table.tell(nothing_to_lose(victim, mark), "lifeless")
        return
    hit.by = None if hit.by is victim else hit.by
    first = hit.by or victim
    for holder, before in listeners(table, BeforeWound, first, victim):
        if hit.amount:
            yield from before.before_wound(table, holder, hit) or ()
    if hit.amount and victim.alive and not (yield from _lose_life(table, hit)):
        return
    for step in hit.if_survived:
        yield from step() or ()


def _lose_life(table: Table, hit: Wound) -> Flow[bool]:
    """Whether the victim survives."""
    victim, amount, first = hit.victim, hit.amount, hit.by or hit.victim
    hit.life_before = victim.life
    victim.life -= amount
    phrase = say_n("{player} loses {n} life.", "{player} loses {n} life.", amount, player=victim)
    table.tell(phrase, life=LifeChange(victim.seat, -amount, hit.by.seat if hit.by else None))
    if victim.life <= 0:
        table.dying[victim] = Blow(hit.by, hit.source)
    for holder, lost in listeners(table, LifeLost, first, victim):
        yield from lost.life_lost(table, holder, hit) or ()
    if victim in table.dying and not (yield from rescue(table, victim)):
        return False
    yield from release_empty_hands(table)
    for holder, after in listeners(table, AfterWound, first, victim):
        if holder.alive or holder is first:
            yield from after.after_wound(table, holder, hit) or ()
    return victim.alive


def rescue(table: Table, victim: Player) -> Flow[bool]:
    """Ask a dying player until it is settled; True if they saved themselves."""
    question = Dying(table, victim)
    while question.stands():
        due = question.flip_due()
        match (yield from question):
            case Act() as act:
                question.tried = act
                yield from carry_out(table, act)
                yield from release_empty_hands(table)
            case Outcome() as outcome if due and isinstance(due.source, FlipsToSurvive):
                question.tried = outcome
                if (yield from flip(due, outcome)):
                    yield from due.source.survives(table, victim) or ()
            case KeepsIn() as keeper:
                keeper.keep_in(table, victim)
            case Role() as role:
                yield from _eliminate(table, victim, role)
    return table.dying.pop(victim, None) is not None  # a correction has taken it out already


def _eliminate(table: Table, victim: Player, role: Role) -> Flow[None]:
    killer, source = table.dying[victim]
    show_role(table, victim, role)
    table.falls.append(Fall(victim, killer, table.turn.number))
    phrase = say("{player} is out: {role}.", player=victim, role=Term(role))
    table.tell(phrase, "elimination", Tone.RETELLING)
    if cause := _cause(victim, killer, source):
        table.tell(cause)
    yield from leave(table, Departure(victim, killer, role))
    if killer and killer.alive:
        yield from victory_rules(table).pay(table, killer, role) or ()
    elif role is Role.OUTLAW:
        table.tell(say("Nobody is responsible, so nobody draws for it."), "no-reward")


def _cause(victim: Player, killer: Player | None, source: Effect | None) -> Phrase | None:
    if isinstance(source, NamesDeath):
        return source.death(victim)
    if killer and source:
        return say("Eliminated by {killer}, with {source}.", killer=killer, source=source)
    if killer:
        return say("Eliminated by {killer}.", killer=killer)
    return say("The cause: {source}.", source=source) if source else None


def leave(table: Table, departure: Departure, *, unnoticed: bool = False) -> Flow[None]:
    """A player leaves the game. Unless it goes `unnoticed`, abilities take note first."""
    player = departure.player
    player.alive = False
    table.dying.pop(player, None)
    if not unnoticed:
        for holder, effect in listeners(table, Departs, player):
            yield from effect.departs(table, holder, departure) or ()
    yield from discard_everything(table, player)
    table.remove(player)
