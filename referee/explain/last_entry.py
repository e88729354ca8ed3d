"""What to tell the table after an entry."""

from typing import NamedTuple

from referee.engine.verdicts import Happening, Tone
from referee.explain.sentences import sentence
from referee.history.replay import Replay
from referee.phrase import Phrase, say

_MOST_TOLD = 5  # sentences that fit under the ring


class Remark(NamedTuple):
    phrase: Phrase
    page: str | None = None
    idle: bool = False  # the entry was legal, but had no effect
    warning: bool = False


def last_entry_summary(replay: Replay) -> list[Remark]:
    """What followed from the last entry, or failing that, what it was."""
    step = next((step for step in reversed(replay.steps) if step.logged), None)
    if step is None:
        return []
    if not step.logged[-1].taken:
        return [Remark(say("The latest entries no longer fit, and were passed over. See the log."))]
    happenings = [happening for logged in step.logged for happening in logged.happenings]
    if len(happenings) > _MOST_TOLD:
        happenings = _to_be_done(happenings) or happenings
    if happenings:
        return [
            Remark(one.phrase, one.page if one.idle else None, one.idle, one.tone is Tone.WARNING)
            for one in happenings
        ]
    return [Remark(sentence(step.logged[-1].line, replay.game.setup.names))]


def _to_be_done(happenings: list[Happening]) -> list[Happening]:
    """Leaves out what the ring shows, and who eliminated whom: the log has those."""
    kept, after_elimination = [], False
    for one in happenings:
        is_cause = after_elimination and one.code is None
        if not (one.life or one.tone is Tone.RETELLING or is_cause):
            kept.append(one)
        after_elimination = one.code == "elimination"
    return kept
