"""Seeded random games, played through the answers that each question offers."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations

from referee.catalog.faces import Face, Suit
from referee.catalog.sets import BASE, SETS, Role
from referee.engine import lines
from referee.engine.game import Game
from referee.engine.lines import ABILITY, Seen
from referee.engine.seating import ruleset_for
from referee.engine.sets import OPTIONS
from referee.engine.setup import Seat, Setup
from referee.engine.verdicts import FaceNeeded, Refusal

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
_EXPANSIONS = [id for id in SETS if id != BASE]
# Each set alone, every pair, and all together.
SET_COMBINATIONS = [
    (BASE, *more) for size in range(3) for more in combinations(_EXPANSIONS, size)
] + [tuple(SETS)]

# Kinds of move are drawn by these weights, so that games end.
_WEIGHTS = {lines.TakesHit: 4, lines.Dies: 3, lines.Plays: 2}


def deal(rng, sets, *, counted=True, characters=None):
    """A header that names only the public roles, and everyone's true role."""
    simplified = rng.random() < 0.1
    box = ruleset_for(sets, simplified=simplified)
    characters = characters or rng.sample(list(box.characters), rng.choice(list(box.role_mixes)))
    roles = [role for role, n in box.role_mixes[len(characters)].items() for _ in range(n)]
    rng.shuffle(roles)
    public = set(Role) if Role.SHERIFF not in roles else {Role.SHERIFF}
    seats = tuple(
        Seat(name, character, role if role in public else None)
        for name, character, role in zip(NAMES, characters, roles, strict=False)
    )
    options = tuple(id for id in OPTIONS if rng.random() < 0.3)
    return Setup(seats, sets, simplified, counted, options), roles


class RandomPlayer:
    """Plays every seat of a game. `corrections` is how often it tries a line out of the blue."""

    def __init__(self, rng, setup, roles, *, corrections=0.0):
        self.rng = rng
        self.roles = roles
        self.corrections = corrections
        self.game = Game(setup)

    def play(self, most=3000):
        """Yield each line once the game has taken it, up to the end."""
        for _ in range(most):
            if self.game.question is None:
                return
            if self.rng.random() >= self.corrections:
                line = self.answer()
                self.game.enter(line)
            elif not self._takes(line := self.correction()):
                continue
            yield line
        raise AssertionError("the game doesn't end")

    def answer(self):
        """One of the open question's answers, with the true role and any face that it needs."""
        question = self.game.question
        kinds = defaultdict(list)
        for move in question.answers():
            if not isinstance(move, lines.Dies) or move.role is self.roles[move.player]:
                kinds[type(move)].append(move)
        assert kinds, f"no answer to {question.prompt()}"
        (kind,) = self.rng.choices(list(kinds), [_WEIGHTS.get(kind, 1) for kind in kinds])
        move = self.rng.choice(kinds[kind])
        try:
            question.read(move)
        except FaceNeeded:
            return self.rng.choice(list(filter(question.accepts, self._with_faces(move))))
        return move

    def correction(self):
        """A `set` line, or a move that no question lists. It may well be illegal."""
        rng, table = self.rng, self.game.table
        seats = range(len(table.players))
        seat, other = rng.choice(seats), rng.choice([None, *seats])
        staying = [card.id for card in table.ruleset.cards.values() if card.stays]
        event = rng.choice([None, *table.ruleset.events])
        return rng.choice(
            [
                lines.SetLife(seat, rng.randint(1, 4)),
                lines.SetLife(seat, 0, other),
                lines.ChangeLife(seat, rng.choice([-1, 1])),
                lines.ChangeCards(seat, Seen(rng.choice(staying)), rng.random() < 0.7),
                lines.SetGone(seat, self.roles[seat], other),
                lines.SetTurn(seat, again=True),
                lines.SetHand(seat, rng.randint(0, 6)),
                lines.SetCards(seat, tuple(map(Seen, rng.sample(staying, rng.randint(0, 3))))),
                lines.SetCharacter(seat, rng.choice(list(table.ruleset.characters))),
                lines.SetSeats(tuple(rng.sample(seats, len(seats)))),
                lines.SetOut(seat, self.roles[seat]),
                lines.SetEvent(event),
                lines.SetNextEvent(event),
                lines.SetTurn(seat, start=rng.random() < 0.5),
                lines.Loses(seat, rng.randint(1, 3), other),
                lines.Uses(seat, Seen(ABILITY)),
            ]
        )

    def _takes(self, line):
        try:
            self.game.enter(line)
        except Refusal:
            return False
        return True

    def _with_faces(self, move):
        seen = move.thing
        faces = self.game.table.ruleset.copies.get(seen.id)
        if faces is None:
            return [replace(move, paying=(Face(None, suit),) * 2) for suit in Suit]
        return [replace(move, thing=Seen(seen.id, face)) for face in faces]
