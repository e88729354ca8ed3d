"""What `referee build` writes, on a plain file host and under a path."""

import re
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from referee.catalog.languages import languages
from referee.cli import main
from referee.reference.pages import all_ids, url_of
from tests.support.network import FileHost
from tests.support.offline_table import (
    OfflineTable,
    follow,
    search_a_question,
    set_a_table_up,
    settle_a_dispute,
)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "our club" / "bang"
    assert main(["build", str(folder)]) == 0
    return folder


def test_every_page_is_at_the_servers_path_and_every_link_leads_to_a_file(built):
    files = {f"/{path.relative_to(built).as_posix()}" for path in built.rglob("*")}
    pages = {f"{url_of(id, code)}/index.html" for id in all_ids() for code in languages()}
    assert pages <= files
    for page in (name for name in files if name.startswith("/ru/") and name.endswith(".html")):
        html = (built / page[1:]).read_text(encoding="utf-8")
        for link in set(re.findall(r'(?:href|src|action)="([^"#?]+)', html)):
            if not urlsplit(link).scheme:
                assert not link.startswith("/"), (page, link)
                assert re.sub("/$", "/index.html", urljoin(page, link)) in files, (page, link)


def test_a_folder_of_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["build", str(tmp_path)]) == 1
    assert "is not empty" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_a_game_from_set_up_to_winner_export_and_import(device, built, tmp_path):
    with FileHost(built.parents[1]) as host:
        home = f"http://localhost:{host.port}/our%20club/bang/"
        page = device(home)
        page.goto(home)
        page.wait_for_url(f"{home}en/")
        page.fill("#search", "birra")
        expect(page.locator("[data-search-results] a").first).to_contain_text("Beer")
        assert page.get_attribute("#sync", "data-engine") == "idle"
        page.keyboard.press("Escape")

        table = set_a_table_up(page).saved()
        table.tap("@Bob", "Hit")
        page.reload()
        table = OfflineTable(page)
        table.from_menu("Share or hand over")
        expect(page.locator("main")).to_contain_text("this site has none")
        follow(page, "Back to the table")
        table.ready().play_to_the_end()
        winners = table.prompt.inner_text()
        follow(page, "Summary")
        with page.expect_download() as download:
            follow(page, "Export")
        assert download.value.suggested_filename == "game-Ann-Bob-Cy-Di.bang"
        download.value.save_as(tmp_path / "game.bang")

        page.click(".brand")
        follow(page, "Import a game")
        page.set_input_files("[type=file]", tmp_path / "game.bang")
        page.click("main .primary")
        copy = OfflineTable(page)
        assert copy.id != table.id
        expect(copy.prompt).to_have_text(winners)
        copy.from_menu("Home")
        settle_a_dispute(page)
        follow(page, "Home")
        search_a_question(page)


def test_a_first_visit_to_a_shared_dispute_is_found_by_the_hosts_404_page(device, built, client):
    code = re.search(r"/d/([\w.-]+)", client.get("/en/dispute/link?players=6").text)[1]
    with FileHost(built.parents[1], built / "404.html") as host:
        page = device(f"http://table.test:{host.port}")
        page.goto(f"/our%20club/bang/d/{code}")
        expect(page.locator("#dispute .seat")).to_have_count(6)
        assert "/bang/en/dispute?d=" in page.url
