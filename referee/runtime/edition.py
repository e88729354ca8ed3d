"""Referee's own files, and a name that changes when any of them does."""

import hashlib
from functools import cache
from pathlib import Path

from referee.paths import CONTENT, STATIC, TEMPLATES

_PARTS = (
    ("referee", STATIC.parent, "*.py"),
    ("referee/static", STATIC, "*"),
    ("referee/content", CONTENT, "*"),
    ("referee/templates", TEMPLATES, "*"),
)


def app_files() -> dict[str, Path]:
    """By their paths in a wheel."""
    return {
        f"{prefix}/{path.relative_to(folder).as_posix()}": path
        for prefix, folder, pattern in _PARTS
        for path in folder.rglob(pattern)
        if path.is_file()
    }


@cache
def edition() -> str:
    """Saved copies are renewed when this changes."""
    digest = hashlib.sha256()
    for name, path in sorted(app_files().items()):
        digest.update(name.encode() + path.read_bytes())
    return digest.hexdigest()[:12]
