"""A club on a phone: the result form, a bad network, the board, and every page's looks."""

from random import Random

import pytest
from playwright.sync_api import expect

from referee.clubs import results
from tests.support.clubs import DAY, Organiser, form_fields, random_report
from tests.support.servers import Server
from tests.support.visitor import HEADER

NAMES = [
    "Ann",
    "Bob",
    "Cy",
    "Di",
    "Ed",
    "Flo",
    "Gus",
    "Константин",
    "欧阳娜娜",
    "Wolfeschlegelstein",
]
NO_NETWORK = ["ERR_INTERNET_DISCONNECTED", "ERR_FAILED"]


@pytest.fixture
def organiser(live_app):
    organiser = Organiser(live_app)
    organiser.do("/people", names=", ".join(NAMES))
    return organiser


@pytest.fixture
def organisers_phone(organiser, phone, site):
    def open_at(path, locale="en", **options):
        page = phone(locale=locale, **options)
        cookie = organiser.client.get_cookie("referee_clubs")
        page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": site}])
        page.goto(organiser.url.replace("/en/", f"/{locale}/") + path)
        return page

    return open_at


def taps_for(page, roles, survivors):
    """What a thumb must tap for a game, in order. `roles` has every player's."""
    yield from (page.get_by_role("button", name=name, exact=True) for name in roles)
    for name, role in roles.items():
        row = page.get_by_role("group", name=name, exact=True)
        if role != "Outlaw":
            yield row.get_by_role("radio", name=role)
        if name in survivors:
            yield row.get_by_role("checkbox", name="survived")
    yield page.get_by_role("button", name="Save")


def enter_four(page):
    roles = {"Ann": "Sheriff", "Bob": "Outlaw", "Cy": "Outlaw", "Di": "Renegade"}
    for target in taps_for(page, roles, ["Bob"]):
        target.tap()


def test_seven_players_take_at_most_20_taps(organiser, organisers_phone):
    page = organisers_phone("/")
    roles = dict(
        zip(NAMES, ["Sheriff", "Deputy", "Deputy", "Renegade", *["Outlaw"] * 3], strict=False)
    )
    # The most survivors that a game can have.
    taps = [page.get_by_role("link", name="Enter a result"), *taps_for(page, roles, NAMES[1:])]
    for target in taps:
        target.tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("The Outlaws win!")
    assert len(taps) <= 20
    assert [name for name, (_, wins, _) in organiser.standings().items() if wins] == NAMES[4:7]


def test_an_impossible_result_is_refused_with_no_network(organisers_phone):
    page = organisers_phone("/results/new", expected_errors=NO_NETWORK)
    page.context.set_offline(True)
    roles = {"Ann": "Sheriff", "Bob": "Outlaw", "Cy": "Outlaw", "Di": "Renegade"}
    for target in taps_for(page, roles, ["Ann", "Di"]):
        target.tap()
    expect(page.locator(".verdict.bad")).to_contain_text("The game isn't over")
    expect(page.get_by_text("Kept on this phone")).to_have_count(0)


def test_results_entered_with_no_network_are_sent_later_once(organiser, organisers_phone):
    page = organisers_phone("/results/new", expected_errors=NO_NETWORK)

    def lose_the_answer(route):
        route.fetch(
            url=route.request.url.replace("table.test", "127.0.0.1"),
            headers=route.request.all_headers(),
        )
        route.abort()

    page.route("**/results/new", lose_the_answer)
    enter_four(page)
    expect(page.get_by_text("Kept on this phone")).to_have_count(1)
    assert organiser.standings()["Bob"] == (1, 1, 1)
    page.unroute_all(behavior="wait")
    page.route("**/results/new", lambda route: route.abort())
    enter_four(page)  # another game that went just the same
    expect(page.get_by_text("Kept on this phone")).to_have_count(2)

    later = page.context.new_page()
    page.close()
    later.goto(f"{organiser.url}/standings")
    expect(later.get_by_role("link", name="Sent and saved")).to_have_count(2, timeout=30_000)
    assert organiser.standings()["Bob"] == (2, 2, 2)
    later.reload()
    expect(later.locator("[data-queue] .notice")).to_have_count(0)


def test_a_kept_result_that_is_refused_is_not_lost(organiser, organisers_phone):
    page = organisers_phone("/results/new", expected_errors=[*NO_NETWORK, "422"])
    page.context.set_offline(True)
    enter_four(page)
    expect(page.get_by_text("Kept on this phone")).to_be_visible()
    organiser.do("/people/3/edit", action="merge", into=2)
    page.context.set_offline(False)
    page.get_by_role("button", name="Open it again").tap()
    expect(page.get_by_role("alert")).to_contain_text("Two players are named Cy")
    page.locator("[name=name-2]").fill("Ed")
    page.get_by_role("button", name="Save").tap()
    expect(page.get_by_text("The result is saved.")).to_be_visible()
    expect(page.get_by_text("Not saved")).to_have_count(0)
    assert organiser.standings()["Ed"] == (1, 1, 1)


def test_a_phone_that_has_the_app_saved_opens_the_form_with_no_server(phone, tmp_path):
    page = phone(expected_errors=["ERR_CONNECTION_REFUSED", "ERR_FAILED"])
    with Server(tmp_path, REFEREE_RUNTIME="false") as server:
        page.goto(f"{server.url}/en/clubs/")
        page.evaluate("import('/static/js/phone/saving.js').then((saving) => saving.keepApp())")
        page.get_by_label("The club's name").fill("The Saloon")
        page.get_by_role("button", name="Start a club").tap()
        club = page.get_by_role("link", name="Club", exact=True).evaluate("link => link.href")
        page.goto(f"{club}people")
        page.get_by_label("New people").fill("Ann, Bob, Cy, Di")
        page.get_by_role("button", name="Add people").tap()
        expect(page.locator(".people .entry")).to_have_count(4)
        page.evaluate("localStorage.removeItem('referee-result-form')")
        page.goto(club)
        page.wait_for_function("() => localStorage.getItem('referee-result-form')")
        server.kill()
    page.goto(f"{club}results/new")
    enter_four(page)
    expect(page.get_by_text("Kept on this phone")).to_be_visible(timeout=30_000)


def test_the_board_follows_the_club(organiser, phone):
    television = phone(size=(1280, 720))
    television.goto(f"{organiser.url}/board")
    organiser.enter("Ann:S+ Bob:O Cy:O Di:R")
    expect(television.get_by_text("The law wins!")).to_be_visible(timeout=30_000)
    assert television.evaluate("document.documentElement.scrollHeight") <= 720


def test_new_game_offers_this_phones_recent_names(phone):
    page = phone()
    page.goto("/en/games/new")
    for seat, name in enumerate(NAMES[:5]):
        page.locator("[data-name]").nth(seat).fill(name)
    page.get_by_role("button", name="Start the game").tap()
    page.wait_for_url("**/deal")
    page.goto("/en/games/new")
    for name in ("Ed", "Ann"):
        page.get_by_role("group", name="Recent names").get_by_role("button", name=name).tap()
    assert [field.input_value() for field in page.locator("[data-name]").all()[:3]] == [
        "Ed",
        "Ann",
        "",
    ]


@pytest.mark.parametrize(
    ("more_seats", "first"), [("", "Ann"), ("player Ed: anyone\nplayer Flo: anyone\n", "Bob")]
)
def test_the_clock_takes_a_life_a_turn_from_the_third_reshuffle(referee, more_seats, first):
    table = referee(f"{HEADER}{more_seats}Ann ends turn\nBob ends turn\n")
    page, toll = table.page, table.page.locator("[data-toll]")
    page.locator(".table-tools summary").tap()
    page.get_by_role("link", name="Tournament clock").tap()
    page.get_by_role("button", name="Back to the table").tap()
    for _ in range(3):
        page.get_by_role("button", name="Reshuffle", exact=True).tap()
    page.reload()
    expect(page.locator(".clock-strip")).to_contain_text(f"It begins with {first}.")
    while table.on_turn() != first:
        expect(toll).to_be_hidden()
        table.tap("End turn")
    for _ in range(2):
        name = table.on_turn()
        life = table.bullets(name).count()
        table.tap(f"{name}: −1 life")
        expect(table.bullets(name)).to_have_count(life - 1)
        expect(toll).to_be_hidden()
        table.tap("End turn")


@pytest.mark.parametrize(("leaving", "first"), [("", "Ann"), ("set Ann absent\n", "Bob")])
def test_the_clock_asks_about_a_last_life_and_passes_an_empty_chair(referee, leaving, first):
    turns = "Ann ends turn\nBob ends turn\nCy ends turn\n"
    table = referee(f"{HEADER}{turns}{leaving}set {first} life 1\n")
    table.page.evaluate(
        "(key) => localStorage.setItem(key, JSON.stringify({reshuffles: 3, minutes: 0}))",
        f"referee-clock:{table.id}",
    )
    table.page.reload()
    table.tap("End turn", f"{first}: −1 life")
    expect(table.prompt).to_contain_text(f"{first} is out")


@pytest.fixture
def every_page(live_app, organiser):
    chance, evening = Random(0), f"/evenings/{DAY.toordinal()}"
    games = [
        random_report(chance.sample(NAMES, chance.randint(3, 8)), DAY, chance) for _ in range(20)
    ]
    live_app.extensions["clubs"].change(
        organiser.id, lambda stored: results.enter_all(stored.club, games), lambda _: None
    )
    organiser.do("/results/1/correct", **form_fields("Ann:S+ Bob:O Cy:O Di:R"))
    organiser.do(evening, action="present", person=list(range(1, 10)))
    organiser.do(evening, action="draw", round=1, tables=2)
    organiser.do(evening, action="present", person=10)
    for cup in ("/tournaments/1", "/tournaments/2"):
        organiser.do("/tournaments", name=cup, auction="y", duels="y")
        organiser.do(cup, action="entrants", person=list(range(6, 11)))
        organiser.do(cup, action="draw 1")
        (table,) = organiser.table_addresses(organiser.url + cup)
        if cup.endswith("1"):
            game = "{}:S400 {}:D10 {}:O+10 {}:O10 {}:R10".format(*NAMES[5:])
            organiser.post(f"{table}/result", form_fields(game))
            organiser.do(cup, action="close")
    table = table.removeprefix(organiser.url)
    return [
        "/", "/standings?scoring=older", "/results?player=1", "/results/1", "/results/1/correct",
        "/results/new", "/people", "/people/1", "/people/1/edit", "/statistics", "/evenings",
        evening, "/tournaments", "/tournaments/1", "/tournaments/2", "/tournaments/2/sheets",
        table, f"{table}/result", "/board", "/settings", "/scoring", "/share", "/organisers",
        "/join", "/data", "/import", "/delete", "/game", "/../",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("locale", "scheme"), [("en", "light"), ("ru", "dark"), ("zh", "light"), ("it", "dark")]
)
def test_every_page_fits_a_phone_and_passes_axe(every_page, organisers_phone, axe, locale, scheme):
    page = organisers_phone("/", locale, color_scheme=scheme)
    club = page.url.rstrip("/")

    def check():
        page.evaluate("document.querySelectorAll('main details').forEach(one => one.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == 360, page.url
        if locale in ("en", "ru"):  # one of each theme; the markup is the same in all
            axe(page)

    for path in every_page:
        assert page.goto(club + path).ok, path
        check()
    page.goto(f"{club}/import")
    page.fill("#text", "Date,Sheriff,Outlaws,Renegade,Winner\n2026-01-01,A,B & C,D,law\nsoon,A")
    page.locator("main .primary").tap()
    expect(page.locator(".problems li")).to_have_count(1)
    check()
