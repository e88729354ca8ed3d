"""Seeded random games, played through the answers that each question offers."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from referee.catalog.faces import Face, Suit
from referee.catalog.sets import BASE, SETS, Role
from referee.engine import lines
from referee.engine.action import Aim
from referee.engine.game import Game
from referee.engine.hooks.triggers import TurnPasses
from referee.engine.lines import ABILITY, Seen
from referee.engine.rules.chances import Chance
from referee.engine.rules.legality import variations
from referee.engine.rules.play_phase import Play, excess
from referee.engine.seating import ruleset_for
from referee.engine.sets import EXPANSIONS, OPTIONS
from referee.engine.sets.wild_west_show.events import Ordered, RedealFlip
from referee.engine.setup import Seat, Setup
from referee.engine.verdicts import FaceNeeded, Refusal
from tests.support import oracle

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")

_EXPANSIONS = [id for id in SETS if id != BASE]
# Each set alone, every pair, and all together.
SET_COMBINATIONS = [
    (BASE, *more) for size in range(3) for more in combinations(_EXPANSIONS, size)
] + [tuple(SETS)]

# Kinds of move are drawn by these weights, so that games end.
_WEIGHTS = {lines.TakesHit: 4, lines.Dies: 3, lines.Plays: 2}
_PLAYS_ON, _REACTS, _VARIES = 0.7, 0.2, 0.4  # how often
_TRIES = 20  # to find a legal play, before the turn is ended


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
    parts = [EXPANSIONS[id] for id in sets]
    variants = tuple(id for part in parts for id in part.variants if rng.random() < 0.4)
    settings = tuple(
        (name, rng.choice(values)) for part in parts for name, values in part.settings.items()
    )
    return Setup(seats, sets, simplified, counted, options, variants, settings), roles


class RandomPlayer:
    """Plays every seat of a game. `corrections` is how often it tries a line out of the blue."""

    def __init__(self, rng, setup, roles, *, corrections=0.0):
        self.rng = rng
        self.roles = list(roles)
        self.corrections = corrections
        self.game = Game(setup)
        self._first_fall = None  # with the roles of its victim and killer at the time

    def play(self, most=6000):
        """Yield each line once the game has taken it, up to the end."""
        for _ in range(most):
            if self.game.question is None:
                return
            if self.rng.random() >= self.corrections:
                self.enter(line := self.answer())
            elif not self._takes(line := self.correction()):
                continue
            yield line
        raise AssertionError("the game doesn't end")

    def enter(self, line):
        """Enter a line, and shuffle the true roles if it has them shuffled."""
        question, table = self.game.question, self.game.table
        shown = [one.seat for one in table.players if one.role_shown]
        redealt = []
        if isinstance(question, RedealFlip) and line == lines.Flips(question.player.seat, True):
            staying = (one for one in table.living() if not isinstance(one.kept_in_by, TurnPasses))
            redealt = [one.seat for one in staying if one.role is not Role.SHERIFF]
        self.game.enter(line)
        self._note_first_fall()
        seats = redealt or [seat for seat in shown if not table.players[seat].role_shown]
        roles = self.rng.sample([self.roles[seat] for seat in seats], len(seats))
        for seat, role in zip(seats, roles, strict=True):
            self.roles[seat] = role

    def true_winner(self):
        """Who has won by the oracle, which is told every role."""
        table = self.game.table
        survivors = [self._true_role(one) for one in table.living()]
        if "wild-west-show" in [event.id for event in table.events]:
            return oracle.last_one_standing(survivors)
        if len(self.roles) > 3:
            return oracle.winner(survivors)
        if not table.falls:
            return None
        survivors = survivors or [self.roles[table.falls[-1].player.seat]]
        self._note_first_fall()
        return oracle.winner_of_three(survivors, *self._first_fall[1:])

    def answer(self):
        """A line that must be taken: an answer to the open question, or to a chance just given."""
        game, rng = self.game, self.rng
        if isinstance(game.question, Play) and (shown := self._role_that_ends_the_game()):
            return shown
        if game.lapsed and rng.random() < _REACTS and (reaction := self._reaction()):
            return reaction
        if isinstance(game.question, Play):
            return self._phase_two(game.question)
        if isinstance(game.question, Ordered):
            return self._some_act(game.question) or lines.Passes(game.question.player.seat)
        return self._one_of(game.question, game.question.answers())

    def correction(self):
        """A `set` line, or a move that no question lists. It may well be illegal."""
        rng, table = self.rng, self.game.table
        seats = range(len(table.players))
        seat, other = rng.choice(seats), rng.choice([None, *seats])
        staying = [card.id for card in table.ruleset.cards.values() if card.stays]
        event = rng.choice([None, *table.ruleset.events])
        held = rng.choice([None, *(Seen(card.id) for card in table.players[seat].in_play)])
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
                *(
                    lines.SetTokens(None, id, rng.randint(0, 4))
                    if kind.on_table
                    else lines.SetTokens(seat, id, rng.randint(0, 4), held)
                    for id, kind in table.ruleset.tokens.items()
                ),
            ]
        )

    def _true_role(self, player):
        """A Renegade's shadow counts as one of the side that he has joined."""
        if player.lifeless and player.kept_in_by.id == "shadow-gunslingers" and len(self.roles) > 3:
            for role in (Role.DEPUTY, Role.OUTLAW):
                if player.tokens[f"shadow-{role}"] and self.roles[player.seat] is Role.RENEGADE:
                    return role
        return self.roles[player.seat]

    def _note_first_fall(self):
        for fall in self.game.table.falls[:1]:
            if not self._first_fall or self._first_fall[0] != fall:
                killer = fall.by and self.roles[fall.by.seat]
                self._first_fall = fall, self.roles[fall.player.seat], killer

    def _role_that_ends_the_game(self):
        """Once shown roles are hidden again, it is for the players to say that they have won."""
        table = self.game.table
        if not (table.tokens["roles-hidden-again"] and self.true_winner()):
            return None
        hidden = [one.seat for one in table.players if not one.role_shown]
        return lines.RevealsRole(hidden[0], self.roles[hidden[0]]) if hidden else None

    def _reaction(self):
        chance = self.rng.choice(self.game.lapsed)
        question = self.game.fork(upcoming=chance.bare_move).question
        assert isinstance(question, Chance)
        taken = [move for move in question.answers() if not isinstance(move, lines.Passes)]
        return self._one_of(question, taken) if taken else None

    def _phase_two(self, question):
        seat = question.player.seat
        if self.rng.random() < _PLAYS_ON and (move := self._some_act(question)):
            return move
        over = excess(question.table, question.player)
        return lines.Discards(seat, over) if over else lines.EndsTurn(seat)

    def _some_act(self, question):
        """A legal play or use, found by trial: listing them all would take most of the time."""
        rng, table, kinds = self.rng, question.table, defaultdict(list)
        for move in question.bare_moves():
            kinds[type(move), move.standing_for is None].append(move)
        kinds["bang"] = [lines.Plays(question.player.seat, Seen("bang"))]  # much hangs on it
        weights = [6 if kind == (lines.Plays, True) else 1 for kind in kinds]
        for _ in range(_TRIES):
            (moves,) = rng.choices(list(kinds.values()), weights)
            with suppress(Refusal):
                act = question.draft(move := rng.choice(moves))
                if act.action.aim in (Aim.NOBODY, Aim.ANYONE) and rng.random() < 0.5:
                    continue  # attacks are preferred, so that games end
                for parameter in act.parameters():
                    picks = list(parameter.picks(table, move))
                    move = rng.choice(picks).move if picks else move
                while rng.random() < _VARIES and (picks := variations(table, question.draft(move))):
                    move = rng.choice(picks).move
                if question.accepts(move) and (whole := self._with_faces(question, move)):
                    return whole
        return None

    def _one_of(self, question, moves):
        kinds = defaultdict(list)
        for move in moves:
            if getattr(move, "role", None) in (None, self.roles[move.player]):
                kinds[type(move)].append(move)
        assert kinds, f"no answer to {question.prompt()}"
        (kind,) = self.rng.choices(list(kinds), [_WEIGHTS.get(kind, 1) for kind in kinds])
        move = self.rng.choice(kinds[kind])
        rest = [one for one in moves if one != move]
        return self._with_faces(question, move) or self._one_of(question, rest)

    def _with_faces(self, question, move):
        """The move with any face that it needs; None if no face makes it legal."""
        try:
            question.read(move)
        except FaceNeeded:
            seen, faces = move.thing, question.table.ruleset.copies.get(move.thing.id)
            if faces:
                ways = [replace(move, thing=Seen(seen.id, face)) for face in faces]
            else:
                paid = question.draft(move).hand_cards
                ways = [replace(move, paying=(Face(None, suit),) * paid) for suit in Suit]
            legal = list(filter(question.accepts, ways))
            return self.rng.choice(legal) if legal else None
        return move

    def _takes(self, line):
        try:
            self.enter(line)
        except Refusal:
            return False
        return True
