"""A laptop and a phone as two network namespaces, with a link that is really taken down."""

import os
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.offline_table import import_game
from tests.support.servers import REFEREE, Server

pytestmark = pytest.mark.lan

LAPTOP, PHONE = f"referee-laptop-{os.getpid()}", f"referee-phone-{os.getpid()}"
ADDRESSES = {LAPTOP: "10.77.0.1", PHONE: "10.77.0.2"}


def ip(command):
    subprocess.run(["ip", *command.split()], check=True)


@pytest.fixture
def lan():
    for host in ADDRESSES:
        ip(f"netns add {host}")
    try:
        ip(f"-n {LAPTOP} link add wifi type veth peer name wifi netns {PHONE}")
        for host, address in ADDRESSES.items():
            ip(f"-n {host} address add {address}/30 dev wifi")
            ip(f"-n {host} link set wifi up")
            ip(f"-n {host} link set lo up")
        yield
    finally:
        for host in ADDRESSES:
            ip(f"netns delete {host}")


def test_a_game_goes_on_while_the_link_is_down(lan, device, chromium_path, tmp_path):
    browser = tmp_path / "chromium"
    browser.write_text(f'#!/bin/sh\nexec ip netns exec {PHONE} {chromium_path} "$@"\n')
    browser.chmod(0o755)
    command = ("ip", "netns", "exec", LAPTOP, *REFEREE)
    with Server(tmp_path / "games", "--host", ADDRESSES[LAPTOP], command=command) as server:
        page = device(f"http://{ADDRESSES[LAPTOP]}:{server.port}", browser)
        table = import_game(page).ready()
        assert not page.evaluate("isSecureContext")
        table.tap("@Bob")
        ip(f"-n {LAPTOP} link set wifi down")
        table.tap("Hit", "End turn")
        expect(table.status).to_contain_text("Offline", use_inner_text=True)
        table.tap("Barrel")
        ip(f"-n {LAPTOP} link set wifi up")
        assert table.sent().lines() == [
            "Ann plays bang on Bob",
            "Bob takes hit",
            "Ann ends turn",
            "Bob plays barrel",
        ]
