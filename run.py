#!/usr/bin/env python3
"""Run Referee from a checkout. The first run installs what it needs into .venv.

python3 run.py [FLAGS]          serve; --help lists the flags
python3 run.py check FILE...    say whether game records are legal
python3 run.py build DIR        write a static site
python3 run.py backup FILE      also restore, list, delete and prune: see docs/upkeep.md
python3 run.py test [ARGS]      run the tests; the arguments go to pytest
python3 run.py bench [FOLDER]   run the benchmarks
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# What an installation brings: Python's packages, and Pyodide for phones (see hatch_build.py).
PINS = (ROOT / "pyproject.toml", ROOT / "referee" / "runtime" / "fetch.py")


def main(args):
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what meets an older one
        sys.exit("Referee needs Python 3.11 or later. This is " + sys.version.split()[0])
    extras = ["postgres"] if os.environ.get("DATABASE_URL", "").startswith("postgres") else []
    command, rest = args[0] if args else None, args[1:]
    if command == "test":
        install(["test"])
        os.chdir(ROOT)
        become("pytest", *rest)
    elif command == "bench":
        install([])
        os.environ["PYTHONPATH"] = str(ROOT)
        become("benchmarks", *rest)
    else:
        install(extras)
        only_flags = command is None or command.startswith("-")
        become("referee", *(["serve", *args] if only_flags else args))


def install(extras):
    """Install the project with these extras, unless that was done since it last changed."""
    target = f"{ROOT}[{','.join(extras)}]" if extras else str(ROOT)
    wanted = hashlib.sha256(os.fsencode(target) + b"".join(map(Path.read_bytes, PINS)))
    receipt = VENV / "-".join(["installed", *extras])
    if PYTHON.exists() and receipt.exists() and receipt.read_text() == wanted.hexdigest():
        return
    print("Installing into .venv, which takes a minute the first time...", file=sys.stderr)
    usable = PYTHON.exists() and succeeds(PYTHON, "-c", "import pip")
    if not usable and not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("Can't make .venv. On Debian or Ubuntu: sudo apt install python3-venv")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not succeeds(*pip, "--editable", target):
        sys.exit("The installation failed, as above. The first run needs a network.")
    receipt.write_text(wanted.hexdigest())


def succeeds(*command):
    return subprocess.run(command, stdout=sys.stderr, check=False).returncode == 0


def become(module, *args):
    command = [str(PYTHON), "-m", module, *args]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that signals reach the server itself
    sys.exit(subprocess.run(command, check=False).returncode)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
