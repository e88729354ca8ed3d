"""What a stop leaves on the disk, and what a start makes of what it finds there."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from referee.cli import main
from referee.store.database import SQLITE_FILE
from tests.support.servers import REFEREE, Server, start_game


def refusal_to_start(instance):
    command = [*REFEREE, "serve", "--port", "0", "--instance", instance]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    return done.stderr


if sys.platform != "win32":

    @pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
    def test_a_stop_leaves_one_whole_file(tmp_path, name):
        with Server(tmp_path) as server:
            game = start_game(server)
            server.process.send_signal(getattr(signal, name))
            assert server.process.wait(60) == 0
        assert {path.name for path in tmp_path.iterdir()} == {SQLITE_FILE, "secret_key"}
        with closing(sqlite3.connect(tmp_path / SQLITE_FILE)) as database:
            assert database.execute("SELECT id FROM games").fetchall() == [(game.id,)]


def test_a_backup_copied_over_a_killed_servers_file_is_noticed(tmp_path):
    instance, backup = tmp_path / "instance", tmp_path / "backup"
    with Server(instance) as server:
        saved = start_game(server)
        assert main(["backup", "--instance", str(instance), str(backup)]) == 0
        later = start_game(server)
    shutil.copy(backup, instance / SQLITE_FILE)
    assert f"move {SQLITE_FILE}-wal" in refusal_to_start(instance)
    assert (instance / SQLITE_FILE).read_bytes() == backup.read_bytes()

    assert main(["restore", "--instance", str(instance), str(backup)]) == 0
    with Server(instance) as server:
        assert (saved.get(server).status, later.get(server).status) == (200, 404)


def test_a_damaged_page_is_noticed(app):
    app.extensions["database"].close()
    with Path(app.instance_path, SQLITE_FILE).open("r+b") as file:
        file.seek(-4096, 2)
        file.write(b"\xff" * 100)
    assert "`referee restore FILE`" in refusal_to_start(app.instance_path)
