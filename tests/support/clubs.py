"""Games in a few letters, and an organiser without scripts.

`"Ann:S+ Bob:O Cy:O Di:R"` gives each player's role by its initial, and a plus to who survived.
A number after that is the price paid, as in `Ann:S+30`.
"""

import re
from datetime import date
from io import BytesIO

from referee.catalog.sets import CHARACTERS, Role
from referee.clubs.errors import Refused
from referee.clubs.outcomes import ROLE_MIXES, Seat, judge
from referee.clubs.results import Report
from tests.support.visitor import Visitor, hidden_fields, words

DAY = date(2026, 12, 25)
ROLES = {role[0].upper(): role for role in Role}


def seats(game):
    found = re.findall(r"(\S+):([SDOR])(\+?)(\d*)", game)
    return {
        name: Seat(ROLES[role], bool(plus), None, int(bid or 0)) for name, role, plus, bid in found
    }


def report(game, day=DAY, last_out=None, before_last=None):
    table = seats(game)
    fallen = (name and list(table).index(name) for name in (last_out, before_last))
    return Report(day, tuple(table), judge(list(table.values()), None, *fallen))


def random_report(names, day, chance):
    """A possible game of these players, with characters. The first is the Sheriff."""
    first, *others = ROLE_MIXES[len(names)].elements()
    roles = [first, *chance.sample(others, len(others))]
    characters = chance.sample(sorted(CHARACTERS), len(names))
    while True:
        table = [
            Seat(role, chance.random() < 0.35, one)
            for role, one in zip(roles, characters, strict=True)
        ]
        try:
            return Report(day, tuple(names), judge(table))
        except Refused:
            continue


def form_fields(game, **more):
    fields = {"day": DAY.isoformat()}
    for row, (name, seat) in enumerate(seats(game).items()):
        fields |= {
            f"name-{row}": name,
            f"role-{row}": seat.role.value,
            f"price-{row}": seat.bid or "",
        }
        if seat.alive:
            fields[f"alive-{row}"] = "on"
    return fields | more


class Organiser(Visitor):
    """Has started a club, whose pages are under `url`."""

    def __init__(self, app, name="The Saloon"):
        super().__init__(app)
        self.app = app
        self.url = self.post("/en/clubs/", {"name": name}).location.rstrip("/")
        self.id = self.url.rpartition("/")[2]

    @property
    def club(self):
        return self.app.extensions["clubs"].read(self.id).club

    def do(self, path, **fields):
        """Post a form that must be accepted, and give where it leads."""
        reply = self.post(self.url + path, fields)
        assert reply.status_code == 303, words(reply)
        return reply.location

    def refusal(self, path, **fields):
        reply = self.post(self.url + path, fields)
        assert reply.status_code == 422
        return words(reply)

    def enter(self, game, **more):
        return self.do("/results/new", **form_fields(game, **more))

    def page(self, path):
        return self.text(self.url + path)

    def standings(self, query=""):
        rows = self.get(f"/api/v1/clubs/{self.id}/standings?{query}").json["standings"]
        return {row["player"]: (row["games"], row["wins"], row["points"]) for row in rows}

    def table_addresses(self, event):
        """The pages that the latest round's codes lead to."""
        found = re.findall(r'data-address="http://[^/]*(.*?)"', self.get(f"{event}/sheets").text)
        return [self.get(address).location for address in found]

    def import_sheet(self, data, **fields):
        """Preview a file, and confirm. Gives what the preview said."""
        preview = self.post(
            f"{self.url}/import", {"file": (BytesIO(data), "results.csv"), **fields}
        )
        if 'name="confirm"' in preview.text:
            self.do("/import", **{**hidden_fields(preview), "confirm": "", **fields})
        return words(preview)
