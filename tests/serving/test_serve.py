"""`referee serve`."""

import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from unittest.mock import create_autospec

import pytest

from referee.cli import main
from referee.web import lan, server
from tests.support.servers import HEADER, REFEREE, Server


def test_it_serves_on_loopback_and_says_where(tmp_path):
    with Server(tmp_path / "new" / "folder") as running:
        assert running.url in running.greeting
        assert "--lan" in running.greeting
        assert running.request("/en/rules/distance").status == 200


@pytest.mark.parametrize(("flags", "prefix"), [([], ""), (["--proxy"], "/bang")])
def test_a_proxy_is_trusted_only_with_the_flag(tmp_path, flags, prefix):
    with Server(tmp_path, *flags) as running:
        reply = running.request("/", headers={"X-Forwarded-Prefix": "/bang"})
        assert f'href="{prefix}/en/"' in reply.text


def test_a_poll_that_finds_nothing_new_keeps_its_connection(tmp_path):
    with Server(tmp_path) as running, closing(HTTPConnection("127.0.0.1", running.port)) as phone:

        def poll(**headers):
            phone.request("GET", "/favicon.ico", headers=headers)
            reply = phone.getresponse()
            reply.read()
            return reply

        seen = {"If-None-Match": poll().headers["ETag"]}
        replies = [poll(**seen), poll(**seen), poll(**seen, Connection="close")]
        assert [reply.status for reply in replies] == [304] * 3
        assert [reply.will_close for reply in replies] == [False, False, True]


def test_lan_prints_the_address_and_its_qr_code(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(server, "lan_address", lambda: "192.0.2.7")
    monkeypatch.setattr(
        server, "run", lambda app, listener, on_ready: (on_ready(), listener.close())
    )
    flags = ["--lan", "--host", "127.0.0.1", "--port", "0", "--instance", str(tmp_path)]
    assert main(["serve", *flags]) == 0
    printed = capsys.readouterr().out
    assert "http://192.0.2.7:" in printed
    assert "█" in printed


def test_finding_the_lan_address_sends_nothing(monkeypatch):
    opened = create_autospec(socket.socket)
    probe = opened.return_value.__enter__.return_value
    probe.getsockname.return_value = ("192.0.2.7", 5000)
    monkeypatch.setattr(socket, "socket", opened)
    assert lan.lan_address() == "192.0.2.7"
    opened.assert_called_once_with(socket.AF_INET, socket.SOCK_DGRAM)
    assert [call[0] for call in probe.method_calls] == ["connect", "getsockname"]


def test_a_port_that_is_taken_gets_advice(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port), "--instance", str(tmp_path)]) == 1
    assert f"Port {port} is taken" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("file", "url", "message"),
    [
        ("games", "", "Can't keep games in"),
        ("games/referee.sqlite3", "", "can't be opened"),
        ("unused", "nonsense", "not a database's address"),
        ("unused", "mysql://", "PostgreSQL or SQLite"),
    ],
)
def test_a_start_that_fails_says_why(tmp_path, monkeypatch, capsys, file, url, message):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_text("Neither a folder nor a database. " * 100)
    monkeypatch.setenv("DATABASE_URL", url)
    assert main(["serve", "--port", "0", "--instance", str(tmp_path / "games")]) == 1
    assert message in capsys.readouterr().err


def test_check_does_not_wait_for_the_web_to_load():
    code = "import sys, referee.cli; assert not {'flask', 'sqlalchemy'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_reader_that_stops_early_gets_no_traceback():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*REFEREE, "check", "-"], **pipes) as check:
        check.stdout.close()
        _, errors = check.communicate(HEADER.encode())
    assert (check.returncode, errors) == (141, b"")
