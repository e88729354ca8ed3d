"""Where the files that ship with Referee are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries content/ and templates/ inside the package; a checkout has them beside it.
IN_CHECKOUT = not (_PACKAGE / "content").is_dir()
ROOT = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE
CONTENT = ROOT / "content"
FACTS = CONTENT / "facts"
TEMPLATES = ROOT / "templates"
STATIC = _PACKAGE / "static"
