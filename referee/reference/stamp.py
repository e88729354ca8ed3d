"""Records in a translated page which English text it came from.

`python -m referee.reference.stamp` lists the translations whose English has changed since.
Given files or folders, it marks them as up to date.
"""

import argparse
import hashlib
import sys
from collections.abc import Sequence
from pathlib import Path

from referee.catalog.languages import ENGLISH
from referee.paths import CONTENT
from referee.reference.pages import read_file


def original_of(translation: Path) -> Path:
    content, kind = translation.parent.parent.parent, translation.parent.name
    return content / ENGLISH / kind / translation.name


def stamp_for(translation: Path) -> str:
    """A digest of the English page, but for its keywords, which each language chooses itself."""
    text = read_file(original_of(translation), ENGLISH)
    words = f"{text.heading} {text.summary} {text.body}".split()
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:8]


def is_stale(translation: Path) -> bool:
    language = translation.parents[1].name
    return read_file(translation, language).stamp != stamp_for(translation)


def write_stamp(translation: Path) -> None:
    header, _, body = translation.read_text(encoding="utf-8-sig").partition("\n\n")
    fields = [line for line in header.splitlines() if not line.startswith("from:")]
    lines = [*fields, f"from: {stamp_for(translation)}", "", body]
    translation.write_text("\n".join(lines), encoding="utf-8")


def translations_in(path: Path) -> list[Path]:
    files = sorted(path.resolve().rglob("*.md")) if path.is_dir() else [path.resolve()]
    return [file for file in files if file.parent.parent.name != ENGLISH]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m referee.reference.stamp", description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="pages that are now up to date")
    paths = parser.parse_args(arguments).paths
    files = [file for path in paths or [CONTENT] for file in translations_in(path)]
    for file in files:
        if not file.is_file():
            parser.error(f"there is no file {file}")
        if not original_of(file).is_file():
            parser.error(f"{file} is not the translation of an English page")
    stale = list(filter(is_stale, files))
    for file in stale:
        if paths:
            write_stamp(file)
        else:
            print(file)
    return 1 if stale and not paths else 0


if __name__ == "__main__":
    sys.exit(main())
