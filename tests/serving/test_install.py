"""What is committed, installed as a newcomer would, serves pages and referees a game."""

import re
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.support.servers import Server, start_game

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.install


def run(*command):
    subprocess.run(command, check=True)


def serves_and_referees(server):
    page = server.request("/ru/cards/beer")
    assert "Отдых" in page.text
    assert server.request(re.search(r'href="([^"]*base\.css[^"]*)', page.text)[1]).status == 200
    assert server.request("/api/v1/search?q=birra").json["results"][0]["id"] == "beer"
    game = start_game(server)
    reply = game.add(server, game.first_version, "set Ann life 0 by Bob", "Ann dies")
    assert reply.json["state"]["winner"] == "outlaws"
    assert server.request(f"/en/games/{game.id}").status == 200
    runtime = server.request("/runtime/index.json").json["runtime"]
    assert "loadPyodide" in server.request(f"/{runtime['modules'][0]}").text


@pytest.fixture
def clone(tmp_path):
    run("git", "clone", "--quiet", ROOT, tmp_path / "a clone")
    return tmp_path / "a clone"


@pytest.mark.parametrize("source", ["wheel", "git", "sources with no compiler"])
def test_installed_outside_the_checkout(source, clone, tmp_path, monkeypatch):
    venv.create(tmp_path / "venv", with_pip=True)
    scripts = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    if source == "wheel":
        run(scripts / "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", tmp_path, clone)
        run(scripts / "pip", "install", "--quiet", *tmp_path.glob("referee-*.whl"))
    elif source == "git":
        run(scripts / "pip", "install", "--quiet", f"git+{clone.as_uri()}")
    else:  # as on a machine that none of these has a wheel for
        for compiler in ("CC", "CXX"):
            monkeypatch.setenv(compiler, "false")
        flags = [
            "--quiet",
            "--no-cache-dir",
            "--no-binary",
            "markupsafe,rapidfuzz,sqlalchemy,tornado",
        ]
        run(scripts / "pip", "install", *flags, clone)
        run(scripts / "pip", "uninstall", "--quiet", "--yes", "pystemmer")
        assert not list((tmp_path / "venv").rglob("*.so"))
    clone.rename(tmp_path / "out of reach")

    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}
    with Server(None, command=[scripts / "referee"], cwd=tmp_path, **home) as server:
        serves_and_referees(server)
    assert list(tmp_path.rglob("referee.sqlite3"))
    assert not list((tmp_path / "venv").rglob("referee.sqlite3"))


def test_run_py_installs_once_and_serves(clone, tmp_path):
    command = [sys.executable, clone / "run.py"]
    with Server(None, command=command, cwd=tmp_path) as server:
        serves_and_referees(server)
    assert (clone / "instance" / "referee.sqlite3").exists()

    def installs():
        done = subprocess.run([*command, "--help"], check=True, capture_output=True, text=True)
        assert "--lan" in done.stdout
        return "Installing" in done.stderr

    assert not installs()
    with (clone / "pyproject.toml").open("a") as file:
        file.write("# changed\n")
    assert installs()
