"""A `set` line in words."""

from collections.abc import Sequence
from typing import assert_never

from referee.engine import lines
from referee.engine.lines import Correction
from referee.engine.sets import TOKENS
from referee.phrase import Phrase, Term, say, say_n


def fact(line: Correction, names: Sequence[str]) -> Phrase:
    """What a `set` line makes true."""
    match line:
        case lines.SetLife(seat, _, int(by)):
            return say(
                "{player} loses the last life point to {other}.",
                player=names[seat],
                other=names[by],
            )
        case lines.SetLife(seat, life):
            return say_n(
                "{player} has {n} life.", "{player} has {n} life.", life, player=names[seat]
            )
        case lines.SetHand(seat, count):
            return say_n(
                "{player} holds {n} card.", "{player} holds {n} cards.", count, player=names[seat]
            )
        case lines.SetCards(seat, ()):
            return say("{player} has nothing in play.", player=names[seat])
        case lines.SetCards(seat, cards):
            in_play = [Term(card.id) for card in cards]
            return say("{player} has in play: {cards}.", player=names[seat], cards=in_play)
        case lines.SetCharacter(seat, character):
            return say("{player} is {character}.", player=names[seat], character=Term(character))
        case lines.SetSeats(seats):
            return say("Clockwise, the seats are {players}.", players=[names[one] for one in seats])
        case lines.SetOut(seat, role) if role:
            return say("{player} is out: {role}.", player=names[seat], role=Term(role))
        case lines.SetOut(seat):
            return say("{player} is out of the game.", player=names[seat])
        case lines.SetEvent(event):
            return say("The event in force: {event}.", event=Term(event) if event else say("none"))
        case lines.SetNextEvent(event):
            return say("The next event: {event}.", event=Term(event) if event else say("none"))
        case lines.SetPosition():
            return say("The whole position is set.")
        case lines.ChangeLife(seat, amount):
            return _life_change(names[seat], amount)
        case lines.ChangeCards(seat, card, gains):
            args = {"player": names[seat], "card": Term(card.id)}
            if gains:
                return say("{player} now has {card} in play.", **args)
            return say("{player} no longer has {card} in play.", **args)
        case lines.SetGone(seat, role, by):
            out = fact(lines.SetOut(seat, role), names)
            if by is None:
                return out
            return say("{out} Eliminated by {killer}.", out=out, killer=names[by])
        case lines.SetRole(seat, role):
            if role is None:
                return say("The role of {player} is not known.", player=names[seat])
            return say("The role of {player}: {role}.", player=names[seat], role=Term(role))
        case lines.SetAbsent(seat, absent):
            if absent:
                return say("{player} has left the table.", player=names[seat])
            return say("{player} is back at the table.", player=names[seat])
        case lines.SetTokens():
            return _tokens(line, names)
        case lines.SetTurn(seat, True):
            return say("{player} starts a turn.", player=names[seat])
        case lines.SetTurn(seat):
            return say("{player} is on turn.", player=names[seat])
    assert_never(line)


def _life_change(player: str, amount: int) -> Phrase:
    if amount < 0:
        return say_n("{player} loses {n} life.", "{player} loses {n} life.", -amount, player=player)
    return say_n("{player} regains {n} life.", "{player} regains {n} life.", amount, player=player)


def _tokens(line: lines.SetTokens, names: Sequence[str]) -> Phrase:
    tokens = Term(TOKENS[line.kind].term)
    place: object = None if line.player is None else names[line.player]
    if line.card:
        card = Term(line.card.id)
        place = say("{owner} ({card})", owner=place, card=card) if place else card
    if place is None:
        return say("{tokens}: {count}.", tokens=tokens, count=line.count)
    return say("{tokens}, {place}: {count}.", tokens=tokens, place=place, count=line.count)
