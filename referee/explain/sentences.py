"""What happened, in plain sentences."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from referee.catalog.faces import Face
from referee.engine import lines
from referee.engine.lines import HAND, Line, Move, Seen
from referee.engine.verdicts import Tone
from referee.explain.act_sentences import act_sentence
from referee.explain.corrections import fact
from referee.history.edits import Add, Edit, History, Reheader, Replace
from referee.history.repairs import Insert, Repair
from referee.history.replay import Step
from referee.phrase import Phrase, Term, say, say_n

Names = Sequence[str]


def sentence(line: Line, names: Names) -> Phrase:
    if isinstance(line, lines.ChangeLife | lines.SetGone):
        return fact(line, names)  # a whole game may be entered so, and nothing was wrong
    if not isinstance(line, Move):
        return say("Correction: {what}", what=fact(line, names))
    phrase = _move(line, names)
    return say("{play} The referee lets it stand.", play=phrase) if line.allowed else phrase


def story(step: Step, names: Names) -> Iterator[Phrase]:
    """An entry's lines and what followed from them, without saying anything twice."""
    for line, happenings, *_ in step.logged:
        retold = bool(happenings) and happenings[0].tone is Tone.RETELLING
        wounded = bool(happenings) and isinstance(line, (lines.TakesHit, lines.Loses))
        if wounded and isinstance(line, lines.Loses) and line.by is not None:
            yield sentence(line, names)
            happenings = happenings[1:]
        elif not (retold or wounded):
            yield sentence(line, names)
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
        case lines.CardMove():
            return act_sentence(move, names)
        case lines.Flips(_, result, more):
            if isinstance(result, Face):
                faces = [result, *more]
                return say("{player} turns up {face} for a “draw!”.", player=player, face=faces)
            if result:
                return say("{player} has luck with a “draw!”.", player=player)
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
        case lines.RevealsCards(_, things):
            cards = [Term(id) for id in things]
            return say("{player} turns up: {cards}.", player=player, cards=cards)
        case lines.Chooses(_, thing, source):
            if source is None:
                return say("{player} chooses: {thing}.", player=player, thing=thing_name(thing))
            return say("{player} gives up: {thing}.", player=names[source], thing=thing_name(thing))
        case lines.ChoosesPlayer(_, seat):
            return say("{player} chooses: {thing}.", player=player, thing=names[seat])
        case lines.Loses(_, amount, by):
            return _loses(player, amount, None if by is None else names[by])
        case lines.Passes():
            return say("{player} passes.", player=player)
    assert_never(move)


def thing_name(thing: Seen | int) -> object:
    if isinstance(thing, int):
        return thing
    return say("a hand card") if thing.id == HAND else Term(thing.id)


def _loses(player: str, amount: int, by: str | None) -> Phrase:
    if by is None:
        return say_n("{player} loses {n} life.", "{player} loses {n} life.", amount, player=player)
    return say_n(
        "{player} loses {n} life to {other}.",
        "{player} loses {n} life to {other}.",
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
