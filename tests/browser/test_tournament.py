"""A tournament of 17, from entry to final standings.

Its figures are worked out here, from the championship's rules and the seats that the pages show,
with none of the app's code.
"""

from fractions import Fraction

from playwright.sync_api import expect

NAMES = "Ann Bob Cy Di Ed Flo Gus Hal Ida Jo Kit Lou Mia Ned Olga Pat Quinn".split()  # noqa: SIM905
ROLES = ["sheriff", "renegade", "deputy", "outlaw", "outlaw", "outlaw"]  # by seat
# Each ending: the seat that survives, the seats that win, and by size of table each seat's payout.
ENDINGS = [
    (0, {0, 2}, {5: [1200, 300, 1200, 0, 0], 6: [1600, 350, 1600, 0, 0, 0]}),
    (3, {3, 4, 5}, {5: [0, 0, 0, 1800, 1800], 6: [0, 0, 0, 1500, 1500, 1500]}),
    (1, {1}, {5: [0, 2400, 0, 0, 0], 6: [0, 2600, 0, 0, 0, 0]}),
]


class Ledger:
    def __init__(self):
        self.dollars = dict.fromkeys(NAMES, 400)
        self.wins = dict.fromkeys(NAMES, 0)
        self.met = {name: [] for name in NAMES}

    def play(self, page, seated, ending, round):
        """Fill in the form that the page shows, and note what the game pays."""
        survivor, winners, payouts = ENDINGS[ending]
        for seat, name in enumerate(seated):
            price = 10 + 10 * ((NAMES.index(name) * (round + 2) + seat) % 23)
            row = page.get_by_role("group", name=name, exact=True)
            row.get_by_label("Price").fill(str(price))
            if ROLES[seat] in ("renegade", "deputy"):
                row.locator(f"[value={ROLES[seat]}]").tap()
            if seat == survivor:
                row.get_by_label("survived").tap()
            self.dollars[name] += payouts[len(seated)][seat] - price
            self.wins[name] += seat in winners
            self.met[name] += [other for other in seated if other != name]
        if survivor == 0:
            page.get_by_role("radio", name=f"Yes: {seated[1]}").tap()
        with page.expect_navigation():
            page.get_by_role("button", name="Save").tap()

    def merit(self, name):
        marogi = Fraction(sum(self.dollars[other] for other in self.met[name]), len(self.met[name]))
        return self.dollars[name], marogi, self.wins[name]


def press(page, label, within=None):
    with page.expect_navigation():
        (within or page).get_by_role("button", name=label).tap()


def standings(page):
    def number(cell):
        return int(cell.split()[0].replace("$", "").replace(",", "").replace("−", "-"))

    rows = page.locator(".placings tbody tr").evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.innerText))"
    )
    return [(name.split()[0], *map(number, figures)) for _, name, *figures in rows]


def test_seventeen_play_four_rounds_and_duels(phone):
    page, player, ledger = phone(), phone(), Ledger()
    page.goto("/en/clubs/")
    page.get_by_label("The club's name").fill("The Saloon")
    press(page, "Start a club")
    page.get_by_role("link", name="Tournaments").tap()
    page.get_by_label("The tournament's name").fill("The Winter Cup")
    page.get_by_label("The top four play duels").tap()
    press(page, "Choose the entrants")
    page.get_by_label("New people").fill("\n".join(NAMES))
    press(page, "Enter them")
    expect(page.locator(".conditions")).to_contain_text("17 players 4 rounds $400 to start")
    cup, sheriffs, lasts = page.url.partition("#")[0], [], []

    for round, sizes in enumerate([[6, 6, 5], [6, 6, 5], [6, 5, 5], [6, 5, 5]], 1):
        if round == 3:
            page.get_by_text("Balances and drop-outs").tap()
            page.locator(".accounts summary", has_text="Quinn").tap()
            expect(page.locator(".accounts [open] .balance")).to_contain_text(
                f"{abs(ledger.dollars['Quinn']):,}"
            )
            press(page, "Drops out")
        press(page, f"Draw round {round}")
        cards = page.locator("#tables .table-card")
        tables = [card.locator("bdi").all_inner_texts() for card in cards.all()]
        assert [len(table) for table in tables] == sizes
        assert any("Quinn" in table for table in tables) == (round < 3)
        sheriffs += [table[0] for table in tables]
        lasts += [table[-1] for table in tables]

        # The first table enters its own result, by its code.
        player.goto(cards.first.get_by_role("link", name="Its code").get_attribute("href"))
        player.get_by_role("link", name="Enter the result").tap()
        ledger.play(player, tables[0], round % 3, round)
        for number in (1, 2):
            cards.nth(number).get_by_role("link", name="Enter the result").tap()
            ledger.play(page, tables[number], (round + number) % 3, round)
    assert len(set(sheriffs)) == len(set(lasts)) == 12

    player.goto(cup)
    assert player.locator("main").text_content().count("$") == 1  # what each started with
    press(page, "Show the totals")
    ranked = [row[0] for row in standings(page)]
    assert list(map(ledger.merit, ranked)) == sorted(map(ledger.merit, NAMES), reverse=True)

    def duel(title, winner, loser):
        """Who has dropped out forfeits."""
        match = page.get_by_role("group", name=title)
        if "Quinn" in (winner, loser):
            expect(match).to_contain_text("By forfeit")
            return (loser, winner) if winner == "Quinn" else (winner, loser)
        press(page, winner, match)
        return winner, loser

    upper, lower = (
        duel("1st against 4th", ranked[3], ranked[0]),
        duel("2nd against 3rd", *ranked[1:3]),
    )
    top = [*duel("The final", upper[0], lower[0]), *duel("For third place", lower[1], upper[1])]
    bonuses = dict(zip(top, [800, 400, 200, 100], strict=True))

    player.reload()
    expect(player.get_by_role("heading", name="Final standings")).to_be_visible()
    assert standings(player) == [
        (
            name,
            ledger.wins[name],
            int(f"{float(ledger.merit(name)[1]):.0f}"),
            ledger.dollars[name] + bonuses.get(name, 0),
        )
        for name in [*top, *ranked[4:]]
    ]
