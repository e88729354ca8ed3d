"""Print what a language says while records are played, with names filled in, for a translator.

python -m referee.proofread LANG FILE... [--examples N]
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from referee.catalog.languages import languages
from referee.console import run_printing
from referee.dispute.sample_names import local_names, with_names
from referee.engine.verdicts import Refusal
from referee.explain.sentences import story
from referee.history.replay import EntryRefused, Replay
from referee.phrase import Phrase, Voice
from referee.record.reader import Record
from referee.record.text import Unreadable
from referee.screen.panels import first_panel
from referee.translation.catalogs import voice

_NEXT_RECORD = re.compile(r"^#==.*$", re.MULTILINE)

Said = tuple[str, Phrase]  # where a reader meets it, and what it says


def said_in(text: str) -> Iterator[Said]:
    """The log, prompts, hints and buttons of one record, up to its first refusal."""
    try:
        record = Record(text)
        replay = Replay(record.setup)
        for line in record.lines():
            yield from (("log", one) for one in story(replay.add((line,)), record.setup.names))
            panel = first_panel(replay.game)
            yield "prompts", panel.prompt
            yield from (("hints", hint) for hint in panel.hints)
            labels = (tap.label for tap in (*panel.taps, *panel.beside))
            yield from (("buttons", label) for label in labels if isinstance(label, Phrase))
    except EntryRefused as refused:
        yield "refusals", refused.refusal.phrase
    except (Refusal, Unreadable) as error:
        yield "refusals", error.phrase


def proofs(records: Iterable[str], speak: Voice, examples: int) -> Iterator[str]:
    """A few different examples of each message, under a heading for each place."""
    names = local_names(speak)
    places: dict[str, dict[str, dict[frozenset[str], str]]] = defaultdict(lambda: defaultdict(dict))
    for record in records:
        for place, phrase in said_in(with_names(record, names)):
            places[place][phrase.template].setdefault(frozenset(phrase.terms()), speak(phrase))
    for place, messages in sorted(places.items()):
        yield f"# {place}"
        for _, texts in sorted(messages.items()):
            yield from list(texts.values())[:examples]


def main() -> int:
    parser = argparse.ArgumentParser(
        description="Print a language's sentences from played records."
    )
    parser.add_argument("language", choices=languages())
    parser.add_argument("files", nargs="+", type=Path, help="a `#==` line starts another record")
    parser.add_argument("--examples", type=int, default=3, help="of each message (default: 3)")
    args = parser.parse_args()
    try:
        texts = [path.read_text(encoding="utf-8") for path in args.files]
    except (OSError, UnicodeError) as error:
        parser.error(str(error))
    records = [record for text in texts for record in _NEXT_RECORD.split(text)]
    print(*proofs(records, voice(args.language), args.examples), sep="\n")
    return 0


if __name__ == "__main__":
    raise SystemExit(run_printing(main))
