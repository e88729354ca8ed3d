"""What to tell the table after an entry."""

from typing import NamedTuple

from referee.engine.verdicts import Tone
from referee.explain.sentences import sentence
from referee.history.replay import Replay
from referee.phrase import Phrase, say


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
    if happenings:
        return [
            Remark(one.phrase, one.page if one.idle else None, one.idle, one.tone is Tone.WARNING)
            for one in happenings
        ]
    return [Remark(sentence(step.logged[-1].line, replay.game.setup.names))]
