"""What is committed is what is loaded, in this process or another."""

from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, text

from referee.engine.lines import SetLife
from referee.history.edits import Add, NotPossible, Redo, Reheader, Replace, Undo
from referee.history.export import export
from referee.history.replay import EntryRefused
from referee.record.reader import Record
from referee.record.report import check_record
from referee.record.text import MAX_LINES
from referee.store import cache, club_models  # noqa: F401 - which adds its tables
from referee.store.errors import CannotRun, GameFull, NoSuchGame, Stale
from referee.store.games import new_secret
from referee.store.models import Model
from referee.store.rows import Kind, Row
from tests.support.servers import HEADER

SETUP = Record(HEADER).setup


def lines(*texts):
    return tuple(Record(HEADER + "\n".join(texts)).lines())


def renamed(*names):
    seats = [seat._replace(name=name) for seat, name in zip(SETUP.seats, names, strict=True)]
    return Reheader(replace(SETUP, seats=tuple(seats)))


def commit(games, game_id, *changes):
    with games.write(game_id) as live:
        for change in changes:
            before = live.version
            live.commit(change, version=before)
            assert live.version == before + 1
        return live


def test_every_kind_of_change_is_loaded_as_it_was_made(games, game_id, new_games):
    live = commit(
        games,
        game_id,
        Add(lines("Ann plays BANG! on Bob", "Bob takes hit")),
        renamed("Bob", "Ann", 'the "set" #1', "🤠 مرحبا"),
        Add(lines("Ann plays BANG! on Di", "Di takes hit")),
        Replace(0, ()),
        Undo(),
        Undo(),
        Undo(),
        Redo(),
    )
    with new_games().write(game_id) as loaded:
        assert loaded.version == live.version
        for part in ("setup", "entries", "done", "undone"):
            assert getattr(loaded.history, part) == getattr(live.history, part)


def test_a_tap_on_a_game_in_memory_reads_and_writes_one_row(games, game_id):
    live = commit(games, game_id, Add(lines("Ann plays Barrel")))
    statements = []
    event.listen(
        games.journal.database.engine, "before_cursor_execute", lambda *a: statements.append(a[2])
    )
    with games.write(game_id):
        live.commit(Add(lines("Ann ends turn")), version=live.version, request_id="a")
    assert [statement.split()[0] for statement in statements if "changes" in statement] == [
        "SELECT",
        "INSERT",
    ]


@pytest.mark.parametrize(
    ("change", "error"),
    [
        (Add(lines("Ann plays Barrel", "Ann plays BANG! on Cy")), EntryRefused),
        (Undo(), NotPossible),
        (Add((SetLife(1, -1),)), EntryRefused),
        (renamed("Ann", "ANN", "Cy", "Di"), NotPossible),
        (renamed("Ann", "B\nob", "Cy", "Di"), NotPossible),
    ],
)
def test_a_refused_or_unwritable_change_leaves_no_trace(games, game_id, new_games, change, error):
    with games.write(game_id) as live:
        before = live.version, export(live.history.replay)
        with pytest.raises(error):
            live.commit(change, version=live.version)
    for process in (games, new_games()):
        with process.write(game_id) as live:
            assert (live.version, export(live.history.replay)) == before


def test_the_loser_of_a_race_is_stale_and_has_the_winners_game(games, game_id, new_games):
    with new_games().write(game_id) as loser:
        winner = commit(games, game_id, Add(lines("Ann plays Barrel")))
        with pytest.raises(Stale):
            loser.commit(Add(lines("Ann plays Scope")), version=loser.version)
        assert loser.version == winner.version
        assert export(loser.history.replay) == export(winner.history.replay)


def test_a_request_that_another_process_stored_is_not_stored_again(games, game_id, new_games):
    with games.write(game_id) as first, new_games().write(game_id) as second:
        version = first.version
        for live in (first, second, second):
            live.commit(Add(lines("Ann loses 1")), version=version, request_id="\0\ud800")
            assert (live.version, len(live.history.entries)) == (version + 1, 1)


def test_an_old_key_cannot_write_through_a_process_that_missed_the_hand_over(
    games, game_id, new_games
):
    with games.write(game_id) as live, new_games().write(game_id) as behind:
        games.hand_over(live, "new key", "other phone")
        with pytest.raises(Stale):
            behind.commit(Add(lines("Ann loses 1")), version=behind.version)
        assert not behind.opens_with("key")


def test_imported_lines_are_undone_one_by_one(games):
    id = new_secret()
    games.start(id, "key", SETUP, lines("Ann plays BANG! on Bob", "Bob takes hit"))
    assert commit(games, id, Undo()).history.entries == [lines("Ann plays BANG! on Bob")]


def test_a_stored_line_that_the_rules_now_refuse_is_kept_and_marked(games, game_id):
    with games.journal.transaction() as transaction:
        rows = [Row(Kind.ADD, "Ann plays jail on Ann"), Row(Kind.ADD, "Ann plays barrel")]
        transaction.append(game_id, 2, rows)
    with games.write(game_id) as live:
        assert [step.fits for step in live.history.replay.steps] == [False, True]


def test_a_rematch_and_its_deletion_show_in_the_earlier_game(games, game_id, new_games):
    rematch = new_secret()
    games.start(rematch, "key", SETUP, rematch_of=game_id)
    with games.write(game_id) as earlier, new_games().write(rematch) as later:
        assert (earlier.version, earlier.rematch, later.rematch_of) == (2, rematch, game_id)
        games.delete(later)
        assert (earlier.version, earlier.rematch) == (3, None)


def test_a_deleted_game_is_gone_for_every_process_and_from_every_table(games, game_id, new_games):
    with games.write(game_id) as live, new_games().write(game_id) as other:
        games.delete(live)
        with pytest.raises(NoSuchGame):
            other.commit(Add(lines("Ann loses 1")), version=other.version)
    with games.journal.database.engine.connect() as connection:
        for table in Model.metadata.tables.values():
            assert connection.execute(table.select()).all() == []


def test_a_browser_lists_its_own_games_newest_first_by_their_present_names(games, game_id):
    later, strangers = new_secret(), new_secret()
    games.start(later, "key", SETUP, browser="phone")
    games.start(strangers, "key", SETUP, browser="other phone")
    commit(games, game_id, renamed("Eve", "Bob", "Cy", "Di"))
    listed = [(game.id, game.names[0]) for game in games.of_browser("phone", 10)]
    assert listed == [(later, "Ann"), (game_id, "Eve")]


def test_a_game_pushed_out_of_memory_comes_back_whole(games, game_id, monkeypatch):
    monkeypatch.setattr(cache, "MOST_GAMES", 1)
    live, other = commit(games, game_id, Add(lines("Ann loses 1"))), new_secret()
    games.start(other, "key", SETUP)
    with games.write(other), games.write(game_id) as again:
        assert again is not live
        assert again.history.entries == live.history.entries


@pytest.mark.parametrize("name", ["Ann", "🤠" * 40], ids=["by lines", "by bytes"])
def test_a_game_stops_growing_while_it_can_still_be_imported(games, game_id, name):
    live = commit(games, game_id, renamed(name, "Bob", "Cy", "Di"))
    for count in (MAX_LINES // 4, 1000, 100, 10, 1):
        with pytest.raises(GameFull):
            for _ in range(20):
                commit(games, game_id, Add((SetLife(0, 2),) * count))
    record = export(live.history.replay)
    assert check_record(record).status == "legal"
    assert record.count("\n") == MAX_LINES or len(record.encode()) > 850_000
    games.start(new_secret(), "key", live.history.setup, Record(record).lines())
    commit(games, game_id, Undo())


def test_the_migrations_make_the_tables_that_the_models_describe(games):
    with games.journal.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Model.metadata) == []


def test_a_database_from_a_newer_release_is_left_alone(games, new_games):
    with games.journal.database.engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = 'future'"))
    with pytest.raises(CannotRun, match="newer Referee"):
        new_games()


def test_deleting_a_rematch_joins_the_games_on_either_side(games, game_id, new_games):
    second, third, other_process = new_secret(), new_secret(), new_games()
    games.start(second, "key", SETUP, rematch_of=game_id)
    games.start(third, "key", SETUP, rematch_of=second)
    assert other_process.exists(third)
    with games.write(second) as live:
        games.delete(live)
    with other_process.read(game_id) as first, other_process.read(third) as last:
        assert (first.rematch, last.rematch_of) == (third, game_id)


def test_the_versions_of_many_games_are_read_at_once(games, game_id):
    other = new_secret()
    games.start(other, "key", SETUP)
    commit(games, game_id, Add(lines("set Bob life 1")), Undo())
    assert games.journal.versions([game_id, other, new_secret()]) == {game_id: 3, other: 1}
