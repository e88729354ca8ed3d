"""What happened, in plain sentences."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from referee.catalog.faces import Face
from referee.engine import lines
from referee.engine.lines import ABILITY, HAND, Correction, Line, Move, Seen
from referee.history.edits import Add, Edit, History, Reheader, Replace
from referee.history.repairs import Insert, Repair
from referee.history.replay import Step
from referee.phrase import Phrase, Term, say, say_n

Names = Sequence[str]


def sentence(line: Line, names: Names) -> Phrase:
    if not isinstance(line, Move):
        return say("Correction: {what}", what=fact(line, names))
    phrase = _move(line, names)
    return say("{play} The referee lets it stand.", play=phrase) if line.allowed else phrase


def story(step: Step, names: Names) -> Iterator[Phrase]:
    """An entry's lines and what followed from them, without saying anything twice."""
    for line, happenings, *_ in step.logged:
        if not (happenings and isinstance(line, (lines.TakesHit, lines.Dies, lines.Loses))):
            yield sentence(line, names)
        elif isinstance(line, lines.Loses) and line.by is not None:
            yield sentence(line, names)
            happenings = happenings[1:]
        yield from (happening.phrase for happening in happenings)


def describe(edit: Edit | Insert, history: History) -> Phrase:
    """What an undo would take back, or a redo bring again."""
    match edit:
        case Add(entry):
            minor = (lines.Draws, lines.Dodges, lines.Discards)
            telling = next((line for line in entry if not isinstance(line, minor)), entry[0])
            return sentence(telling, history.setup.names)
        case Replace(index, ()):
            return say("Entry {number} is struck.", number=index + 1)
        case Replace(index):
            return say("Entry {number} is changed.", number=index + 1)
        case Reheader():
            return say("The set-up is changed.")
        case Insert(index):
            return say("Entry {number} is inserted.", number=index + 1)
        case Repair(parts, setup):
            return describe(Reheader(setup) if setup else parts[0], history)
    assert_never(edit)


def _move(move: Move, names: Names) -> Phrase:
    player = names[move.player]
    match move:
        case lines.Draws():
            return _draws(move, names)
        case lines.Plays() | lines.Uses():
            return _act(move, names)
        case lines.Flips(_, Face() as face):
            return say("{player} turns up {face} for a “draw!”.", player=player, face=face)
        case lines.Flips(_, True):
            return say("{player} has luck with a “draw!”.", player=player)
        case lines.Flips():
            return say("{player} has no luck with a “draw!”.", player=player)
        case lines.TakesHit():
            return say("{player} is hit.", player=player)
        case lines.Dodges():
            return say("{player} fends it off.", player=player)
        case lines.Dies():
            return say("{player} is out of the game.", player=player)
        case lines.Discards(_, count):
            return say_n(
                "{player} discards {n} card.", "{player} discards {n} cards.", count, player=player
            )
        case lines.EndsTurn():
            return say("{player} ends the turn.", player=player)
        case lines.RevealsEvent(_, event):
            return say("New event: {event}.", event=Term(event))
        case lines.RevealsRole(_, role):
            return say("{player} shows a role: {role}.", player=player, role=Term(role))
        case lines.Chooses(_, thing, None):
            return say("{player} chooses: {thing}.", player=player, thing=thing_name(thing))
        case lines.Chooses(_, thing, int(source)):
            return say("{player} gives up: {thing}.", player=names[source], thing=thing_name(thing))
        case lines.Loses(_, amount, by):
            return _loses(player, amount, None if by is None else names[by])
    return say("{player} passes.", player=player)


def thing_name(thing: Seen | int) -> object:
    if isinstance(thing, int):
        return thing
    return say("a hand card") if thing.id == HAND else Term(thing.id)


def _loses(player: str, amount: int, by: str | None) -> Phrase:
    if by is None:
        return say_n(
            "{player} loses {n} bullet.", "{player} loses {n} bullets.", amount, player=player
        )
    return say_n(
        "{player} loses {n} bullet to {other}.",
        "{player} loses {n} bullets to {other}.",
        amount,
        player=player,
        other=by,
    )


def _draws(move: lines.Draws, names: Names) -> Phrase:
    player = names[move.player]
    match move:
        case lines.Draws(source=int(owner), taking=Seen(id)):
            return say(
                "{player} takes {card} from {other} instead of drawing.",
                player=player,
                card=Term(id),
                other=names[owner],
            )
        case lines.Draws(source=int(owner)):
            return say(
                "{player} draws, first from the hand of {other}.", player=player, other=names[owner]
            )
        case lines.Draws(source=str()):
            return say("{player} draws, first from the discard pile.", player=player)
        case lines.Draws(showing="red"):
            return say("{player} draws and shows a red card.", player=player)
        case lines.Draws(showing="black"):
            return say("{player} draws and shows a black card.", player=player)
        case lines.Draws(showing=Face() as face):
            return say("{player} draws and shows {face}.", player=player, face=face)
        case lines.Draws(count=int(count)):
            return say_n(
                "{player} draws {n} card.", "{player} draws {n} cards.", count, player=player
            )
    return say("{player} draws.", player=player)


def _act(move: lines.Plays | lines.Uses, names: Names) -> Phrase:
    args: dict[str, object] = {"player": names[move.player]}
    if isinstance(move, lines.Uses):
        args["thing"] = say("the ability") if move.thing.id == ABILITY else Term(move.thing.id)
    elif move.standing_for:
        held, card = Term(move.card.id), Term(move.standing_for.id)
        args["thing"] = say("{held} as {card}", held=held, card=card)
    else:
        args["thing"] = Term(move.card.id)
    used = isinstance(move, lines.Uses)
    if move.target is None:
        return (
            say("{player} uses {thing}.", **args)
            if used
            else say("{player} plays {thing}.", **args)
        )
    args["target"] = names[move.target]
    if move.taking:
        args["target"] = say("{owner} ({card})", owner=args["target"], card=Term(move.taking.id))
    if used:
        return say("{player} uses {thing} on {target}.", **args)
    return say("{player} plays {thing} on {target}.", **args)


def fact(line: Correction, names: Names) -> Phrase:
    """What a `set` line makes true."""
    match line:
        case lines.SetLife(seat, _, int(by)):
            return say(
                "{player} loses the last bullet to {other}.", player=names[seat], other=names[by]
            )
        case lines.SetLife(seat, life):
            return say_n(
                "{player} has {n} bullet.", "{player} has {n} bullets.", life, player=names[seat]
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
        case lines.SetTurn(seat, True):
            return say("{player} starts a turn.", player=names[seat])
        case lines.SetTurn(seat):
            return say("{player} is on turn.", player=names[seat])
    assert_never(line)
