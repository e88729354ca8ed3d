"""Disputes for tests: made by taps, or taken from seeded games."""

from functools import cache
from itertools import islice
from random import Random

from referee.catalog.sets import SET_OF, SETS, sets_in_play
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


@cache
def open_questions(character):
    """From a seeded game: a position for each kind of question that a character is asked."""
    rng = Random(character)
    sets = sets_in_play([SET_OF[character], rng.choice(list(SETS))])
    others = [id for id in ruleset_for(sets).characters if id != character]
    cast = [character, *rng.sample(others, 3)]
    player = RandomPlayer(rng, *deal(rng, sets, counted=False, characters=cast))
    found = {}
    for _ in islice(player.play(), 90):
        question = player.game.question
        if question and question.player.seat == 0:
            kind = type(question), question.source, question.player.life == 1
            if kind not in found:
                found[kind] = what_if(player.game)
    return [(dispute, dispute.position()) for dispute in found.values()]
