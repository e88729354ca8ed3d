"""A repair that changes the order of turns keeps the turns played since."""

from referee.explain.last_entry import last_entry_summary
from referee.history.edits import Add, History, Replace
from referee.history.export import export
from referee.phrase import Voice
from referee.record.grammar import Grammar
from referee.record.reader import Record
from referee.record.report import check_record

SETUP = Record("""hands: uncounted
player Ann: anyone, sheriff
player Bob: anyone
player Cy: anyone
player Di: anyone
player Ed: anyone""").setup


def entry(text):
    return tuple(map(Grammar(SETUP).read, filter(None, text.split(";"))))


def repaired(texts, index, text):
    history = History(SETUP)
    for one in texts:
        history.apply(Add(entry(one)))
    history.apply(Replace(index, entry(text)))
    assert check_record(export(history.replay)).status == "legal"
    return history.replay


LATER = ["Cy plays bang on Di; Di takes hit", "Cy ends turn", "Di plays barrel", "Di ends turn"]


def test_reviving_a_player_keeps_the_later_turns():
    kill = ["set Bob life 1", "Ann plays bang on Bob; Bob takes hit", "Bob dies as outlaw"]
    replay = repaired([*kill, "Ann ends turn", *LATER], 1, "Ann plays bang on Bob; Bob dodges")
    assert [index for index, step in enumerate(replay.steps) if not step.fits] == [2, 4]
    assert [player.life for player in replay.game.table.players] == [5, 1, 4, 3, 4]
    assert replay.game.table.turn.player.name == "Ed"


def test_striking_an_end_of_turn_marks_one_entry():
    replay = repaired(["Ann ends turn", "Bob ends turn", *LATER], 1, "")
    assert [index for index, step in enumerate(replay.steps) if not step.fits] == [2]
    assert replay.game.table.turn.player.name == "Ed"


def test_a_rescue_that_is_no_longer_needed_takes_no_turn():
    wound = ["set Bob life 1", "Ann plays bang on Bob; Bob takes hit", "Bob plays beer"]
    replay = repaired(wound, 1, "Ann plays bang on Bob; Bob dodges")
    assert not replay.steps[2].logged[0].taken
    assert replay.game.table.turn.player.name == "Ann"


def test_a_new_last_bullet_waits_for_its_answer():
    shot = ["set Bob life 1", "Ann plays bang on Bob; Bob dodges", "Ann ends turn"]
    replay = repaired(shot, 1, "Ann plays bang on Bob; Bob takes hit")
    assert replay.game.question.player.name == "Bob"
    assert not replay.steps[2].fits
    assert "no longer fit" in Voice()(last_entry_summary(replay)[0].phrase)
