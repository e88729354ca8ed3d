"""Clubs in the database, with each app standing for a process of its own."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.clubs import results, roster
from referee.clubs.errors import Refused
from referee.clubs.model import Club, Settings
from referee.store import clubs as store
from referee.store.games import new_secret
from referee.web.throttle import Throttle
from tests.support.clubs import Organiser, form_fields, report

GAME = "Ann:S+ Bob:O Cy:O Di:R"


def free(_):
    pass


def enter(clubs, id, game=GAME, request=None):
    return clubs.change(
        id, lambda stored: results.enter(stored.club, report(game), request=request), free
    )


@pytest.fixture
def processes(new_app):
    return [new_app(LOCK_SECONDS=30).extensions["clubs"] for _ in range(2)]


@pytest.fixture
def club_id(processes):
    id = new_secret()
    processes[0].start(id, "key", Club(Settings("Салун")), free)
    return id


def test_each_process_sees_what_the_other_did(processes, club_id):
    first, second = processes
    enter(first, club_id)
    enter(second, club_id, GAME.replace("Ann", "Annie"))
    merged = first.change(club_id, lambda stored: roster.merge(stored.club, 5, 1), free)
    assert second.read(club_id) == merged
    assert [one.players[0] for one in merged.club.counted] == [1, 1]

    assert first.replace_key(club_id, "key", "new")
    assert not second.replace_key(club_id, "key", "other")
    assert not second.read(club_id).opens_with("key")
    first.delete(club_id)
    with pytest.raises(store.NoSuchClub):
        second.read(club_id)


def test_writers_at_once_lose_nothing_and_repeat_nothing(processes, club_id):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: enter(processes[n % 2], club_id, request=f"r{n // 2}"), range(24)))
    club = processes[0].read(club_id).club
    assert sorted(one.request for one in club.counted) == sorted(f"r{n}" for n in range(12))
    assert len(club.people) == 4


def test_a_reader_does_not_wait_for_a_writer(processes, club_id):
    def edit(stored):
        with ThreadPoolExecutor(1) as pool:
            assert pool.submit(processes[0].read, club_id).result(timeout=20).version == 1
        return results.enter(stored.club, report(GAME))

    assert processes[0].change(club_id, edit, free).version == 2


def test_a_full_club_refuses_more_and_keeps_what_it_has(processes, club_id, monkeypatch):
    before = enter(processes[0], club_id)
    monkeypatch.setattr(store, "MOST_BYTES", before.size + 10)
    with pytest.raises(Refused, match="limit"):
        enter(processes[0], club_id)
    assert processes[1].read(club_id) == before


def test_a_club_with_all_its_results_takes_no_more_but_can_be_edited(
    processes, club_id, monkeypatch
):
    clubs = processes[0]
    full = enter(clubs, club_id).club
    monkeypatch.setattr(store, "MOST_RESULTS", len(full.results))
    with pytest.raises(Refused, match="at most"):
        enter(clubs, club_id)
    with pytest.raises(Refused, match="at most"):
        clubs.start(new_secret(), "key", results.enter(full, report(GAME)), free)
    edited = clubs.change(club_id, lambda stored: roster.enrol(stored.club, ["Ed"])[0], free)
    assert (edited.club.results, len(edited.club.people)) == (full.results, len(full.people) + 1)


def test_what_one_address_stores_is_bounded(new_app):
    organiser = Organiser(new_app())
    organiser.app.extensions["uploads"] = Throttle(per_hour=2000)
    replies = [organiser.post(f"{organiser.url}/results/new", form_fields(GAME)) for _ in range(15)]
    assert {reply.status_code for reply in replies} == {303, 429}


def test_clubs_borrow_memory_only_for_those_that_are_kept(new_app, monkeypatch):
    borrowed = []
    clubs = store.Clubs(new_app().extensions["database"], borrowed.append)
    ids = [new_secret() for _ in range(3)]
    for id in ids:
        clubs.start(id, "key", Club(Settings("Club")), free)
    monkeypatch.setattr(store, "_MOST_BYTES_KEPT", 2 * clubs.read(ids[0]).size)
    for id in ids[1:]:
        clubs.read(id)
    assert borrowed == [borrowed[0], 2 * borrowed[0], 2 * borrowed[0]]
