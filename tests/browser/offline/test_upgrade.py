"""The server is upgraded in the middle of a game."""

import shutil

from playwright.sync_api import expect

from referee.paths import ROOT
from tests.support.network import Network
from tests.support.offline_table import FIVE, OfflineTable, import_game, until
from tests.support.servers import Server

SAVED_APPS = "caches.keys().then((names) => names.filter((name) => name.includes(' app ')))"


def next_release(folder):
    """Its Python differs, in what it calls Fix."""
    for part in ("referee", "content", "templates"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    panels = folder / "referee/screen/panels/__init__.py"
    panels.write_text(panels.read_text("utf-8").replace('say("Fix")', 'say("Mend")'), "utf-8")
    return folder


def test_no_tap_is_lost_or_doubled_and_the_phone_takes_up_the_new_release(device, tmp_path):
    instance, release = tmp_path / "instance", next_release(tmp_path / "next")
    with Server(instance, "--proxy") as old, Network(old.port) as network:
        page = device(f"http://localhost:{network.port}")
        record = f"sets: base, gold-rush\n{FIVE}set Ann nuggets 2"
        table = import_game(page, record).ready().saved()
        old_apps = page.evaluate(SAVED_APPS)
        table.tap("@Bob", "Hit")
        table.sent()

        network.state = "502"
        old.kill()
        table.tap("@Ed", "Hit", "Buy…", "Union Pacific")
        table.tap("@Bob")  # this panel stays open across the upgrade
        with Server(instance, "--proxy", cwd=release, PYTHONPATH=str(release)) as new:
            network.server_port, network.state = new.port, "up"
            table.sent().tap("Hit", "End turn")

            page.reload()
            table = OfflineTable(page).ready()
            until(page, f"{SAVED_APPS}.then((now) => !now.includes({old_apps[0]!r}))")
            network.state = "cut"
            page.reload()
            table = OfflineTable(page).ready()
            table.tap("Barrel")
            expect(table.button("Mend")).to_be_visible()

            network.state = "up"
            assert table.sent().lines() == [
                "set Ann nuggets 2",
                *("Ann plays bang on Bob", "Bob takes hit"),
                *("Ann plays bang on Ed", "Ed takes hit"),
                "Ann buys union-pacific",
                *("Ann plays bang on Bob", "Bob takes hit"),
                "Ann ends turn",
                "Bob plays barrel",
            ]
