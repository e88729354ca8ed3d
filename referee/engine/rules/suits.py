"""The suit that a card counts as."""

from collections.abc import Callable, Collection

from referee.catalog.faces import Face, Suit
from referee.engine.action import Act
from referee.engine.hooks.figures import SuitShown
from referee.engine.hooks.listeners import table_wide
from referee.engine.lines import Plays
from referee.engine.state.pieces import Card
from referee.engine.state.table import Table
from referee.engine.verdicts import FaceNeeded
from referee.phrase import Term, say


def suit_of(table: Table, face: Face) -> Suit:
    suit = face.suit
    for effect in table_wide(table, SuitShown):
        suit = effect.suit_shown(suit)
    return suit


def faces_of(table: Table, act: Act) -> list[Collection[Face]]:
    """For each card that an act is made of, the faces that it may have."""
    ruleset, move = table.ruleset, act.move
    if act.faces is not None:
        return [act.faces] if act.faces else []
    if isinstance(move, Plays) or isinstance(act.source, Card):
        faces = ruleset.copies_of(move.thing)
        return [faces] if faces else []
    paid: list[Collection[Face]] = [
        ruleset.faces_like(one) for one in move.paying if isinstance(one, Face)
    ]
    return paid + [ruleset.faces] * (act.hand_cards - len(paid))


def suits_pass(table: Table, act: Act, test: Callable[[Suit], bool]) -> bool:
    """Whether all of an act's cards pass a test. Asks for their faces only if those decide it."""
    results = [{test(suit_of(table, face)) for face in faces} for faces in faces_of(table, act)]
    if not results or {False} in results:
        return False
    if any(False in result for result in results):
        held = Term(act.move.thing.id) if act.from_hand else act.source
        raise FaceNeeded(
            "suit-decides", say("The suit matters here: say which it is for {card}.", card=held)
        )
    return True
