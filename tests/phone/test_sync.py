"""The server's half of the exchange with a phone's copy of a game."""

import pytest

from referee.store.games import new_secret
from tests.support.visitor import Visitor

HEADER = """format: 1
sets: base
hands: uncounted
player Ann: willy-the-kid, sheriff
player Bob: el-gringo, outlaw
player Cy: lucky-duke, renegade
player Di: suzy-lafayette, outlaw"""
OPENING = [["start", HEADER, None, None], ["key", "", None, None]]


def row(text, kind="add"):
    return [kind, text, None, new_secret()]


class Phone(Visitor):
    def __init__(self, app, id=None):
        super().__init__(app)
        self.id = id or new_secret()
        self.game = f"/en/games/{self.id}"

    def offer(self, rows, confirmed=(), **more):
        body = {"since": len(confirmed), "last": (None, *confirmed)[-1], "rows": rows, **more}
        answer = self.client.post(f"{self.game}/sync", json=body).json
        return self.offer(rows, confirmed, **more) if answer["state"] == "again" else answer

    def lines(self):
        return self.record(self.game).partition("\n\n")[2].splitlines()

    def tap(self, path, **fields):
        self.post(f"{self.game}/tap", {"tap": path, "version": self.version(self.game), **fields})


@pytest.fixture
def phone(app):
    phone = Phone(app)
    phone.offer(OPENING)
    return phone


def test_a_browser_gets_its_cookie_before_its_first_game(app, client):
    url = f"/en/games/{new_secret()}"
    reply = client.post(f"{url}/sync", json={"since": 0, "rows": OPENING})
    assert (reply.json, "Set-Cookie" in reply.headers) == ({"state": "again"}, True)
    assert client.get(url).status_code == 404


def test_the_same_offer_twice_counts_once_and_a_longer_one_goes_on(app):
    phone, rows = Phone(app), [*OPENING, row("Ann ends turn"), row("", "undo"), row("", "redo")]
    first = phone.offer(rows)
    assert phone.offer(rows) == first
    assert (first["taken"], [one[:3] for one in first["rows"]]) == (5, [one[:3] for one in rows])
    assert phone.offer([*rows, row("Bob ends turn")])["taken"] == 6
    assert phone.lines() == ["Ann ends turn", "Bob ends turn"]


def test_a_row_that_the_server_words_otherwise_is_known_by_its_id(phone):
    rows = [row("Ann plays BANG! on Bob")]
    for _ in range(2):
        assert phone.offer(rows, OPENING)["rows"][0][1] == "Ann plays bang on Bob"
    assert phone.version(phone.game) == 2


def test_a_tap_that_went_both_ways_counts_once(phone):
    phone.tap("end")
    answer = phone.offer([row("Ann ends turn"), row("Bob ends turn")], OPENING)
    assert (answer["state"], answer["taken"]) == ("ok", 2)
    assert phone.lines() == ["Ann ends turn", "Bob ends turn"]


def test_a_phone_that_is_behind_is_given_the_rest(phone):
    phone.tap("end")
    answer = phone.offer([], OPENING)
    assert (answer["ahead"], answer["rows"][0][:2]) == (True, ["add", "Ann ends turn"])


def test_a_long_offer_is_taken_in_parts(phone):
    rows = [row(f"set Ann life {1 + number % 2}") for number in range(130)]
    assert [phone.offer(rows, OPENING)["taken"] for _ in range(2)] == [100, 130]


def test_diverged_copies_are_both_told_and_neither_is_changed(phone):
    phone.tap("barrel")
    phone.tap("end")
    answer = phone.offer([row("Ann plays barrel"), row("", "undo")], OPENING)
    assert (answer["state"], answer["taken"]) == ("diverged", 1)
    assert (answer["ours"], answer["theirs"]) == (["Undo"], ["Ann ends the turn."])
    assert phone.lines() == ["Ann plays barrel", "Ann ends turn"]


def test_what_newer_rules_refuse_stops_there_and_can_be_kept_marked(phone):
    rows = [row("Ann plays barrel"), row("Ann plays bang on Cy"), row("Cy takes hit")]
    answer = phone.offer(rows, OPENING)
    assert (answer["state"], answer["taken"], len(answer["ours"])) == ("refused", 1, 2)
    assert "Cy is too far" in answer["reason"]
    assert phone.offer(rows, OPENING, insist=True)["taken"] == 3
    assert "no longer fits" in phone.text(f"{phone.game}/log")


@pytest.mark.parametrize(
    "bad",
    [
        row("Ann dances"),
        row("", "undo"),
        row("x", "newer-kind"),
        row("x", "reheader"),
        row("x", "repair"),
        row("", "add"),
        ["replace", "Ann ends turn", 2**70, None],
    ],
)
def test_a_row_that_makes_no_sense_is_never_stored(phone, bad):
    answer = phone.offer([bad], OPENING, insist=True)
    assert (answer["state"], answer["taken"], phone.version(phone.game)) == ("refused", 0, 1)


@pytest.mark.parametrize(
    "body",
    [[], {}, {"since": -1, "rows": []}, {"since": 1, "rows": []}, {"since": 0, "rows": [["add"]]}],
)
def test_a_malformed_offer_is_refused(phone, body):
    assert phone.client.post(f"{phone.game}/sync", json=body).status_code == 400


def test_a_form_from_another_site_is_not_read(phone):
    reply = phone.client.post(f"{phone.game}/sync", data='{"since": 0, "rows": [], "deleted": 1}')
    assert (reply.status_code, phone.version(phone.game)) == (415, 1)


def test_a_server_restored_from_a_backup_is_sent_what_it_has_lost(phone):
    confirmed = [*OPENING, row("Ann ends turn")]
    assert phone.offer([], confirmed) == {"state": "unknown-version"}
    assert phone.offer(confirmed)["taken"] == 3
    assert phone.lines() == ["Ann ends turn"]


def test_another_browser_can_neither_write_nor_learn_a_role(app, phone):
    mine = row("Ann ends turn")
    phone.offer([mine], OPENING)
    other = Phone(app, phone.id)
    answer = other.offer([*OPENING, row("Ann ends turn")], deleted=True)
    assert (answer["state"], answer["taken"]) == ("handed-over", 2)
    assert "outlaw" not in str(answer) + str(other.offer([]))
    assert other.offer([mine, row("Bob ends turn")], OPENING)["ours"] == ["Bob ends the turn."]
    assert phone.lines() == ["Ann ends turn"]


def test_a_rematch_is_linked_only_to_the_browsers_own_game(app, phone):
    stranger, rematch = Phone(app), Phone(app)
    rematch.client = phone.client
    assert stranger.offer(OPENING, rematchOf=phone.id)["rematchOf"] is None
    assert rematch.offer(OPENING, rematchOf=phone.id)["rematchOf"] == phone.id
    assert phone.offer([], OPENING)["rows"] == [["rematch", rematch.id, None, None]]


def test_a_deleted_game_is_gone_and_is_not_made_again(phone):
    assert phone.offer([], OPENING, deleted=True)["state"] == "ok"
    assert phone.offer([row("Ann ends turn")], OPENING)["state"] == "gone"
    assert phone.get(phone.game).status_code == 404
