"""A tournament's balances, tie-breaks, duels and final places."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

from referee.clubs import rounds
from referee.clubs.errors import Refused
from referee.clubs.model import Club, Result, Tournament
from referee.clubs.scoring import CHAMPIONSHIP, SCHEMES, Payee
from referee.clubs.tournaments import LEAST_BID, LEAST_ENTRANTS, format_of
from referee.phrase import Phrase, say

QUALIFIERS = 4

# The rules seat nobody at a table of 4. An unofficial tournament may, and pays it as one of 5.
_OFFICIAL = SCHEMES[CHAMPIONSHIP]
_SCHEME = replace(_OFFICIAL, amounts={LEAST_ENTRANTS: _OFFICIAL.amounts[5], **_OFFICIAL.amounts})


class Payment(NamedTuple):
    """One game in a player's account."""

    round: int
    result: Result
    bid: int
    payout: int
    overbid: bool  # above the balance, and charged all the same


@dataclass
class Account:
    """An entrant's scoring phase."""

    person: int
    balance: int
    wins: int = 0
    payments: list[Payment] = field(default_factory=list)
    marogi: Fraction = Fraction(0)  # the mean score of the opponents met, counting each meeting


class Duel(NamedTuple):
    """Two of the top four, the better placed first."""

    title: Phrase
    pair: tuple[int, int]
    winner: int | None
    forfeit: bool

    @property
    def loser(self) -> int | None:
        return next(one for one in self.pair if one != self.winner) if self.winner else None


class Placing(NamedTuple):
    account: Account
    bonus: int
    by_lot: bool  # level with a neighbour on every tie-break

    @property
    def total(self) -> int:
        return self.account.balance + self.bonus


def payouts_at(size: int) -> Mapping[Payee, int]:
    return _SCHEME.amounts.get(size, {})


def accounts(club: Club, tournament: Tournament) -> list[Account]:
    """Best first: by score, then the Marogi coefficient, then wins, then lots."""
    start = format_of(tournament).dollars
    by_person = {person: Account(person, start) for person in tournament.entrants}
    for id, _ in rounds.all_tables(tournament):
        if result := club.by_table.get(id):
            _pay(by_person, id.round, result)
    for account in by_person.values():
        met = [one for paid in account.payments for one in paid.result.players]
        scores = [by_person[one].balance for one in met if one != account.person]
        account.marogi = Fraction(sum(scores), len(scores) or 1)
    return sorted(by_person.values(), key=_merit, reverse=True)  # stable, and entrants are by lot


def _pay(by_person: dict[int, Account], round: int, result: Result) -> None:
    payouts = _SCHEME.payouts(result.outcome)
    for person, seat, payout in zip(result.players, result.outcome.seats, payouts, strict=True):
        account = by_person[person]
        overbid = seat.bid > max(account.balance, LEAST_BID)
        account.payments.append(Payment(round, result, seat.bid, payout, overbid))
        account.balance += payout - seat.bid
        account.wins += seat.won


def _merit(account: Account) -> tuple[int, Fraction, int]:
    return account.balance, account.marogi, account.wins


def duels(tournament: Tournament, ranked: list[Account]) -> list[Duel]:
    """The semi-finals and, once both are decided, the final and the match for third place."""
    if not (tournament.with_duels and tournament.closed):
        return []
    top = [account.person for account in ranked[:QUALIFIERS]]

    def duel(title: Phrase, *players: int | None) -> Duel:
        first, second = (person for person in top if person in players)
        for winner, loser in ((first, second), (second, first)):
            if (winner, loser) in tournament.duels:
                return Duel(title, (first, second), winner, forfeit=False)
        # Who withdraws forfeits, and nobody is promoted.
        walkover = first if second in tournament.dropped else None
        walkover = walkover or (second if first in tournament.dropped else None)
        return Duel(title, (first, second), walkover, forfeit=bool(walkover))

    semis = [duel(say("1st against 4th"), top[0], top[3]), duel(say("2nd against 3rd"), *top[1:3])]
    if not all(one.winner for one in semis):
        return semis
    final = duel(say("The final"), *(one.winner for one in semis))
    return [*semis, final, duel(say("For third place"), *(one.loser for one in semis))]


def set_duel(club: Club, tournament: Tournament, winner: int, loser: int) -> Tournament:
    """Enter or correct a duel. A later one that no longer takes place is forgotten."""
    ranked, pair = accounts(club, tournament), {winner, loser}
    if not any(set(duel.pair) == pair for duel in duels(tournament, ranked)):
        raise Refused(say("Those two don't meet in a duel."))
    entered = (*(one for one in tournament.duels if set(one) != pair), (winner, loser))
    held = [set(duel.pair) for duel in duels(replace(tournament, duels=entered), ranked)]
    return replace(tournament, duels=tuple(one for one in entered if set(one) in held))


def is_decided(tournament: Tournament, ranked: list[Account]) -> bool:
    return tournament.closed and bool(_top_four(tournament, ranked))


def placings(tournament: Tournament, ranked: list[Account]) -> list[Placing]:
    """Duels, and not dollars, order the top four. Bonuses come once the places are decided."""
    format, top = format_of(tournament), _top_four(tournament, ranked) if tournament.closed else []
    amounts = format.duel_bonuses if tournament.with_duels else [format.bonus] * QUALIFIERS
    bonuses = dict(zip(top, amounts, strict=False))
    merits = [_merit(account) for account in ranked]
    in_order = sorted(
        ranked, key=lambda one: top.index(one.person) if one.person in top else len(top)
    )
    return [
        Placing(one, bonuses.get(one.person, 0), merits.count(_merit(one)) > 1) for one in in_order
    ]


def _top_four(tournament: Tournament, ranked: list[Account]) -> list[int]:
    """Empty while the final is still to be played."""
    if not tournament.with_duels:
        return [account.person for account in ranked[:QUALIFIERS]]
    deciding = duels(tournament, ranked)[2:]
    if not deciding or not deciding[0].winner:
        return []
    # If the match for third place is skipped, the higher score takes it.
    pairs = (duel.pair[::-1] if duel.winner == duel.pair[1] else duel.pair for duel in deciding)
    return [person for pair in pairs for person in pair]
