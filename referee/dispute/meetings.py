"""How two things meet, shown by laying them out and asking the engine.

Ann attacks and Bob defends. A card or an ability that could be taken for an answer is tried against
the attack. Anything that lies on the table is shown wherever it changes how the other is played.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.catalog.sets import SET_OF, Border
from referee.dispute.card_taps import trying
from referee.dispute.judgement import Judgement, judge_dispute
from referee.dispute.model import NAMES, Dispute
from referee.dispute.sample_names import renamed
from referee.dispute.verdict import Verdict
from referee.dispute.ways import ways_to_play
from referee.engine.lines import (
    ABILITY,
    Correction,
    Seen,
    SetCards,
    SetCharacter,
    SetEvent,
    SetLife,
    SetTokens,
)
from referee.engine.question import AnyQuestion
from referee.engine.rules.answers import Attacked
from referee.engine.rules.card_effects import Heal
from referee.engine.rules.lookup import ActiveCard
from referee.engine.rules.shots import FlipsForMiss
from referee.engine.sets import EXPANSIONS, PIECES
from referee.engine.state.pieces import Card, Character, Effect, Event
from referee.explain.corrections import fact
from referee.explain.hints import hints
from referee.explain.sentences import sentence
from referee.phrase import Phrase, Voice
from referee.screen.panels.panel import Elsewhere, Panel

_ANN, _BOB = 0, 1
_SHOT = PIECES["bang"]
_ENOUGH_TO_PAY = 4
_HEALS_EVERYONE = "saloon"


class Meeting(NamedTuple):
    """One position in which the two meet, and the verdict there."""

    dispute: Dispute
    story: list[Phrase]  # what is laid out, and the moves before the last
    verdict: Verdict


def meetings(one: str, other: str, names: Sequence[str] = NAMES) -> list[Meeting]:
    table = renamed(Dispute.new(), NAMES, names).with_sets([SET_OF[one], SET_OF[other]])
    pairs = dict.fromkeys([(PIECES[one], PIECES[other]), (PIECES[other], PIECES[one])])
    found = [meeting for attack, answer in pairs for meeting in _answering(table, attack, answer)]
    return found or [
        meeting for played, lying in pairs for meeting in _beside(table, played, lying)
    ]


def _answering(table: Dispute, attack: Effect, answer: Effect) -> list[Meeting]:
    """One meeting, or two where the last life point changes the answer."""

    def meeting(*more: Correction) -> Meeting | None:
        laid_out = (*_in_use(attack, _ANN), *_in_use(answer, _BOB), *more)
        attacked = _tried(table.corrected(laid_out), _ANN, attack)
        game = judge_dispute(attacked).game
        if not (isinstance(game.question, Attacked) and game.question.player.seat == _BOB):
            return None
        if not (_looks_like_a_defence(answer) or ways_to_play(game, _BOB, _key(answer))):
            return None
        return _meeting(_tried(attacked, _BOB, answer), laid_out)

    usual = meeting()
    last = usual and meeting(SetLife(_BOB, 1))
    if usual and last and usual.verdict.answer != last.verdict.answer:
        return [last, meeting(SetLife(_BOB, 2)) or usual]
    return [usual] if usual else []


def _beside(table: Dispute, played: Effect, lying: Effect) -> Iterator[Meeting]:
    if not isinstance(played, Card):
        return
    defends = _looks_like_a_defence(played) and not _is_played_in_turn(played)
    own = _in_use(played, _BOB if defends else _ANN)

    def asked(laid_out: tuple[Correction, ...]) -> Dispute:
        start = table.corrected(laid_out)
        if defends:
            return _tried(_tried(start, _ANN, _SHOT), _BOB, played)
        return _tried(start, _ANN, played)

    usual = _outcome(judge_dispute(asked(own)))
    for line in _places_for(lying):
        laid_out = _together(own, line)
        if _outcome(judge_dispute(dispute := asked(laid_out))) != usual:
            yield _meeting(dispute, laid_out)


def _looks_like_a_defence(thing: Effect) -> bool:
    if isinstance(thing, FlipsForMiss) or thing.id == _HEALS_EVERYONE:
        return True
    if not isinstance(thing, ActiveCard):
        return False
    return bool(thing.meets) or isinstance(thing.use or thing.play, Heal)


def _is_played_in_turn(card: Card) -> bool:
    return isinstance(card, ActiveCard) and bool(card.use or (card.play and not card.stays))


def _in_use(thing: Effect, seat: int) -> tuple[Correction, ...]:
    """What must be laid out before a player can use something."""
    lines: list[Correction] = []
    if isinstance(thing, Character):
        lines.append(SetCharacter(seat, thing.id))
    elif isinstance(thing, ActiveCard) and thing.stays:
        used_from_the_table = thing.use or thing.meets or isinstance(thing, FlipsForMiss)
        lines += [SetCards(seat, (Seen(thing.id),))] if used_from_the_table else []
    if isinstance(thing, Card) and thing.facts.cost and not lines:
        kinds = EXPANSIONS[thing.facts.set].tokens
        lines += (SetTokens(seat, kind.id, _ENOUGH_TO_PAY) for kind in kinds if kind.on_players)
    return tuple(lines)


def _places_for(thing: Effect) -> list[Correction]:
    if isinstance(thing, Event):
        return [SetEvent(thing.id)]
    if isinstance(thing, Character):
        return [SetCharacter(seat, thing.id) for seat in (_BOB, _ANN)]
    stays = isinstance(thing, Card) and thing.stays
    return [SetCards(seat, (Seen(thing.id),)) for seat in (_BOB, _ANN)] if stays else []


def _together(lines: tuple[Correction, ...], more: Correction) -> tuple[Correction, ...]:
    """Two cards for one seat go in one line, or the second would replace the first."""
    for line in lines:
        if isinstance(line, SetCards) and isinstance(more, SetCards) and line.player == more.player:
            cards = tuple(dict.fromkeys(line.cards + more.cards))
            return (*(one for one in lines if one is not line), replace(line, cards=cards))
    return (*lines, more)


def _tried(dispute: Dispute, seat: int, thing: Effect) -> Dispute:
    """Tap a card or an ability, aim it at the other player, and take the first of any choice."""
    if isinstance(thing, Event) or (isinstance(thing, Card) and thing.border is Border.PLAIN):
        return dispute
    judgement = judge_dispute(dispute)
    if judgement.refused:
        return dispute
    place: Panel | Elsewhere = trying(dispute, judgement.game, seat, _key(thing))
    while isinstance(place, Panel):
        tap = place.seats.get(_ANN + _BOB - seat) or next(iter(place.every_tap()), None)
        if tap is None or not callable(tap.then):
            return dispute
        place = tap.then()
    assert isinstance(place, Dispute)
    return place


def _key(thing: Effect) -> str:
    return ABILITY if isinstance(thing, Character) else thing.id


def _outcome(judgement: Judgement) -> str:
    """All that a reader would be told, so that two positions can be compared."""
    verdict = judgement.verdict
    told = [verdict.headline, verdict.question, *verdict.reasons] if verdict else []
    return Voice()([*told, *_what_follows(judgement.game.question)])


def _what_follows(question: AnyQuestion | None) -> list[Phrase]:
    if question is None or question.between_cards:
        return []
    return [question.prompt(), *hints(question)]


def _meeting(dispute: Dispute, laid_out: Sequence[Correction]) -> Meeting:
    judgement, names = judge_dispute(dispute), dispute.setup.names
    verdict = judgement.verdict
    assert verdict
    if not (judgement.refused or verdict.answer == "over"):
        verdict.reasons += _what_follows(judgement.game.question)
    story = [fact(line, names) for line in laid_out]
    story += (sentence(line, names) for line in dispute.asked[:-1])
    return Meeting(dispute, story, verdict)
