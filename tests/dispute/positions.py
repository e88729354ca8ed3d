"""Disputes for tests: made by taps, or taken from seeded games."""

from referee.dispute.model import Dispute, Topic
from referee.dispute.screen import follow
from referee.dispute.what_if import what_if
from referee.engine.seating import ruleset_for
from referee.phrase import Voice
from tests.support.random_player import RandomPlayer, deal

words = Voice()


def after(taps, players=5, topic=Topic.PLAY, start=None):
    """The dispute that some paths of taps, with spaces between them, lead to."""
    dispute = start or Dispute.new(players, topic)
    for path in taps.split():
        place = follow(dispute, path.split("/"))
        assert isinstance(place, Dispute) or place.dispute != dispute, path
        dispute = place if isinstance(place, Dispute) else place.dispute
    return dispute


def open_questions(rng, character, sets, lines=120):
    """From a random game: a position for each kind of question that a character is asked."""
    others = [id for id in ruleset_for(sets).characters if id != character]
    cast = [character, *rng.sample(others, 3)]
    player = RandomPlayer(rng, *deal(rng, sets, counted=False, characters=cast))
    seen = set()
    for _, _ in zip(range(lines), player.play(), strict=False):
        question = player.game.question
        if question and question.player.seat == 0:
            kind = type(question), question.source, question.player.life == 1
            if kind not in seen:
                seen.add(kind)
                dispute = what_if(player.game)
                yield dispute, dispute.position()
