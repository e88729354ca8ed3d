"""The meanings that are cards, characters, events or roles."""

from referee.catalog.pages import rulings
from referee.catalog.sets import BASE, Role
from referee.reference.gallery import PIECES
from referee.reference.search.analyser import GROUP

THINGS = {GROUP + id: str(id) for id in (*PIECES, *Role)}

# Characters and events change the rules: a page about one is seldom the answer without it.
CONDITIONS = frozenset(GROUP + id for id, piece in PIECES.items() if piece.kind != "cards")


def expansion_of(id: str) -> str | None:
    box = rulings()[id].set if id in rulings() else PIECES[id].boxes[0] if id in PIECES else BASE
    return None if box == BASE else box
