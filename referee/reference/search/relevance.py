"""Judges whether the best page answers a query, is only near it, or has nothing to do with it."""

from enum import Enum, auto

from referee.reference.search.analyser import GROUP
from referee.reference.search.query import Query
from referee.reference.search.ranking import Fit

_OTHER_GAME = GROUP + "other-game"

COVERAGE_TO_ANSWER = 0.7
FAMILIARITY_TO_LIST = 0.6  # for a query that has one of the game's words, but names nothing


class Relevance(Enum):
    OFF_TOPIC = auto()
    NEAR = auto()
    ANSWERED = auto()


def relevance(query: Query, best: Fit) -> Relevance:
    if any(token.meaning == _OTHER_GAME for token in query.tokens):
        return Relevance.OFF_TOPIC
    if best.coverage >= COVERAGE_TO_ANSWER:
        return Relevance.NEAR if best.is_other_case or query.is_ambiguous else Relevance.ANSWERED
    if query.named or (query.has_game_word and query.familiarity >= FAMILIARITY_TO_LIST):
        return Relevance.NEAR
    return Relevance.OFF_TOPIC
