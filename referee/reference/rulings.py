"""Which rulings belong together, and how much each weighs."""

from functools import cache
from typing import NamedTuple

from referee.catalog.pages import rule_chapters, rulings
from referee.catalog.sets import SETS
from referee.phrase import Phrase, say


class Label(NamedTuple):
    """What a badge says of a ruling, and what that means."""

    name: Phrase
    meaning: Phrase


RANKS = {
    "official": Label(say("Official"), say("From the publisher's rules, cards or FAQ.")),
    "designer": Label(say("Designer"), say("The designer said so, outside the official rules.")),
    "community": Label(
        say("Community"), say("No official word was found. This is what fans and programs do.")
    ),
    "disputed": Label(
        say("Disputed"), say("Sources conflict. This is our default: agree on it before you play.")
    ),
}
SECOND_HAND = Label(
    say("Second-hand"), say("Known from a copy or someone's notes; the original was not seen.")
)
DERIVED = Label(
    say("Derived"), say("Worked out from the rules' wording; no source answers this very question.")
)


def caveats(id: str) -> list[Label]:
    """What a reader must be told wherever a ruling's rank is shown."""
    ruling = rulings()[id]
    labels = ((SECOND_HAND, ruling.second_hand), (DERIVED, ruling.evidence == "derived"))
    return [label for label, applies in labels if applies]


def involving(id: str) -> list[str]:
    """The rulings about a card, character, event or role: by set, frequent ones first in each."""
    found = [ruling for ruling in rulings().values() if id in ruling.involves]
    found.sort(key=lambda ruling: (list(SETS).index(ruling.set), not ruling.frequent))
    return [ruling.id for ruling in found]


def frequent() -> list[str]:
    return [ruling.id for ruling in rulings().values() if ruling.frequent]


@cache
def by_topic() -> dict[str, list[str]]:
    """The rulings under each rule page that has any, in reading order."""
    topics: dict[str, list[str]] = {id: [] for ids in rule_chapters().values() for id in ids}
    for ruling in rulings().values():
        topics[ruling.topic].append(ruling.id)
    return {topic: ids for topic, ids in topics.items() if ids}
