"""From a file as people save it to its lines."""

import codecs
import re

from referee.phrase import Phrase, say

MAX_BYTES = 1_000_000
MAX_LINES = 20_000
# An export adds such lines to a repaired game, so they don't count toward MAX_LINES.
IMPLIED_MARK = "# implied by the next line"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16's, with which it begins
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_BREAK = re.compile(r"\r\n?|\n")


class Unreadable(Exception):
    """Text that is not a record, as opposed to a record that breaks the rules."""

    def __init__(self, phrase: Phrase, line: int = 1) -> None:
        super().__init__(phrase.template)
        self.phrase = phrase
        self.line = line


def _too_large() -> Unreadable:
    return Unreadable(say("A record may be at most 1 MB."))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # A record starts in ASCII, so without a mark UTF-16 shows by its zero bytes.
    if data[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if data[:1] == b"\0" else "utf-8"


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise _too_large()
    try:
        return data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        phrase = say(
            "The text is not in UTF-8: it may be in an older encoding such as Windows-1251, "
            "Windows-1252 or GBK. Save it as UTF-8."
        )
        raise Unreadable(phrase, data.count(b"\n", 0, error.start) + 1) from None


def split_lines(text: str) -> list[str]:
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise _too_large()
    lines = _LINE_BREAK.split(text) if "\r" in text else text.split("\n")
    if not lines[-1]:
        lines.pop()
    if len(lines) - text.count(IMPLIED_MARK) > MAX_LINES:
        raise Unreadable(say("A record may have at most 20,000 lines."), MAX_LINES + 1)
    return lines
