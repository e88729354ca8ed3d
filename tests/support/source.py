"""The package's source, parsed."""

import ast
from functools import cache
from pathlib import Path

import referee

PACKAGE = Path(referee.__file__).parent


@cache
def modules(*folders):
    """Each syntax tree by its path within the package."""
    paths = (path for folder in folders or [""] for path in (PACKAGE / folder).rglob("*.py"))
    return {
        path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_text(encoding="utf-8"))
        for path in sorted(paths)
    }


def nodes(tree, kind):
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def called(call):
    """The last name of what a call calls."""
    return getattr(call.func, "attr", None) or getattr(call.func, "id", None)
