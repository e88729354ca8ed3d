"""The players of a dispute or an example, who go by familiar names in each language.

Links and example records hold the English names, so that they have no language.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from referee.dispute.model import NAMES, Dispute
from referee.phrase import Voice, say
from referee.record.player_names import quote_name

_NAME = re.compile(rf"\b(?:{'|'.join(NAMES)})\b")


def local_names(voice: Voice) -> Sequence[str]:
    # Translators: eight different short first names, separated by spaces.
    names = voice(say("Ann Bob Cy Di Ed Flo Gus Hal")).split()
    usable = {name.casefold() for name in names if quote_name(name) == name}
    return names if len(usable) == len(names) == len(NAMES) else NAMES


def renamed(dispute: Dispute, old: Sequence[str], new: Sequence[str]) -> Dispute:
    """Swap one list of names for another. Real players, as in a what-if, keep theirs."""
    setup = dispute.setup
    if dispute.real_names or setup.names != tuple(old[: len(setup.seats)]):
        return dispute
    seats = tuple(seat._replace(name=name) for seat, name in zip(setup.seats, new, strict=False))
    return replace(dispute, setup=replace(setup, seats=seats))


def with_names(record: str, names: Sequence[str]) -> str:
    return _NAME.sub(lambda found: names[NAMES.index(found[0])], record)
