"""The app's settings, and the instance folder that holds its database and secret key."""

import os
import secrets
import tempfile
from collections.abc import Mapping
from pathlib import Path

import platformdirs
from flask import Flask

from referee.paths import IN_CHECKOUT, ROOT
from referee.store.database import LOCK_SECONDS
from referee.store.errors import CannotRun

# Each can be set in the environment, as REFEREE_ and its name. See docs/hosting.md.
_LEAST = {"NEW_GAMES_PER_HOUR": 1, "UPLOAD_MB_PER_HOUR": 1, "LOCK_SECONDS": 0, "PROXIES": 0}


def default_instance() -> Path:
    return ROOT / "instance" if IN_CHECKOUT else platformdirs.user_data_path("referee")


def database_setting() -> str | None:
    return os.environ.get("REFEREE_DATABASE_URL") or os.environ.get("DATABASE_URL")


def init_app(app: Flask, overrides: Mapping[str, object]) -> None:
    app.config.update(
        LOCK_SECONDS=LOCK_SECONDS,
        DATABASE_URL=database_setting(),
        SECRET_KEY=os.environ.get("SECRET_KEY"),
    )
    app.config.from_prefixed_env("REFEREE")
    if key := os.environ.get("REFEREE_SECRET_KEY"):
        app.secret_key = key  # as it is, where Flask would read digits as a number
    app.config.update(overrides)
    for name, least in _LEAST.items():
        if not isinstance(app.config[name], int | float) or app.config[name] < least:
            raise CannotRun(f"REFEREE_{name} must be a number, {least} or more.")
    instance = Path(app.instance_path)
    try:
        instance.mkdir(mode=0o700, parents=True, exist_ok=True)
        app.secret_key = app.secret_key or _secret_key(instance / "secret_key")
    except OSError as error:
        raise CannotRun(f"Can't keep games in {instance}: {error.strerror}") from error


def _secret_key(path: Path) -> str:
    if not path.exists():
        # Written whole under another name, so that a process starting beside us never sees half.
        descriptor, draft = tempfile.mkstemp(dir=path.parent)  # readable by its owner alone
        with os.fdopen(descriptor, "w") as file:
            file.write(secrets.token_hex(32))
            file.flush()
            os.fsync(descriptor)
        try:
            os.link(draft, path)
        except OSError:  # another process was first, or the file system has no links
            if not path.exists():
                Path(draft).replace(path)
        Path(draft).unlink(missing_ok=True)
    key = path.read_text(encoding="utf-8", errors="replace").strip(" \t\r\n\0")
    if not key:
        raise CannotRun(f"{path} is empty. Delete it, and a new key is made. No game is lost.")
    return key
