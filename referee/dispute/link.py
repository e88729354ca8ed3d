"""A dispute as a short code for a link. docs/disputes.md fixes the format."""

import base64
import re
import zlib
from collections.abc import Sequence
from contextlib import suppress

from referee.dispute.model import Dispute, Topic
from referee.engine.seating import seat_players
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say
from referee.record.reader import Record
from referee.record.text import Unreadable, decode, split_lines
from referee.record.writer import Writer, write_header

VERSION = "1"
MAX_CODE = 4000
MAX_RECORD_BYTES = 32_000

_MAX_TRAIL = 2000
_CHECKSUM_LENGTH = 8
_CODE = re.compile(r"[\w-]{9,}", re.ASCII)
_QUESTION_MARK = "#? "
_REAL_NAMES = "#! real names"
_RAW_DEFLATE = -zlib.MAX_WBITS

# Part of version 1: with one byte changed, the links that people have kept would not open.
_DICTIONARY = (
    b"bart-cassidy black-jack calamity-janet el-gringo jesse-jones jourdonnais kit-carlson "
    b"lucky-duke paul-regret pedro-ramirez rose-doolan sid-ketchum slab-the-killer suzy-lafayette "
    b"vulture-sam willy-the-kid volcanic schofield remington rev-carabine winchester dynamite jail "
    b"barrel, mustang, scope saloon gatling indians duel cat-balou panic taking uses ability "
    b"reveals draws\n discards ends turn\n dodges\n flips good\n flips bad\n takes hit\n dies as "
    b"set event hand start\n#? winner\n#? reach\n out as deputy\n out as renegade\n"
    b" out as outlaw\nsets: base, high-noon, dodge-city, fistful\n"
    b"format: 1\nsets: base\nhands: uncounted\nplayer Ann: anyone, sheriff\nplayer Bob: anyone\n"
    b"player Cy: anyone\nplayer Di: anyone\nplayer Ed: anyone\nplayer Flo: anyone\n"
    b"player Gus: anyone\nplayer Hal: anyone\nset Bob life 1\nset Cy has set Ann has "
    b"set turn Ann\n#? play\nAnn plays bang on Bob plays missed\n plays beer\n"
)

_DAMAGED = say("This link is damaged or cut short. Ask for it again, or scan its QR code.")
_TOO_LONG = say("This link is longer than a dispute can be.")
_TOO_NEW = say("This link was made by a newer Referee than this one.")


class BadLink(Exception):
    """A link can't be opened, for the reason that `phrase` gives."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase.template)
        self.phrase = phrase


def write_link(dispute: Dispute) -> str:
    return pack(record_of(dispute).encode())


def read_link(code: str) -> Dispute:
    """Raises BadLink."""
    try:
        return _read_record(decode(_unpack(code)))
    except (Unreadable, Refusal) as error:
        phrase = say("This link holds no position that can be read. {why}", why=error.phrase)
        raise BadLink(phrase) from None


def write_trail(codes: Sequence[str]) -> str | None:
    """The codes of the disputes that came before, oldest first: as many of the latest as fit."""
    kept = list(codes)
    while len(kept) > 1 and sum(map(len, kept)) + len(kept) > _MAX_TRAIL:
        del kept[0]
    return ".".join(kept) or None


def read_trail(text: str) -> list[str]:
    return [code for code in text[-MAX_CODE:].split(".") if _is_sealed(code)]


def record_of(dispute: Dispute) -> str:
    write = Writer(dispute.setup)
    texts = [
        *write_header(dispute.setup),
        *([_REAL_NAMES] if dispute.real_names else []),
        *map(write, dispute.given),
        _QUESTION_MARK + dispute.topic,
        *map(write, dispute.asked),
    ]
    return "\n".join(texts) + "\n"


def pack(record: bytes) -> str:
    deflate = zlib.compressobj(zlib.Z_BEST_COMPRESSION, wbits=_RAW_DEFLATE, zdict=_DICTIONARY)
    packed = deflate.compress(record) + deflate.flush()
    return seal(VERSION + base64.urlsafe_b64encode(packed).decode().rstrip("="))


def seal(body: str) -> str:
    """The checksum comes last, and in hex, because chat programs trim a closing `-` or `_`."""
    return f"{body}{zlib.crc32(body.encode()):08x}"


def _is_sealed(code: str) -> bool:
    return bool(_CODE.fullmatch(code)) and seal(code[:-_CHECKSUM_LENGTH]) == code


def _unpack(code: str) -> bytes:
    if len(code) > MAX_CODE:
        raise BadLink(_TOO_LONG)
    if not _is_sealed(code):
        raise BadLink(_DAMAGED)
    if not code.startswith(VERSION):
        raise BadLink(_TOO_NEW)
    inflate = zlib.decompressobj(_RAW_DEFLATE, zdict=_DICTIONARY)
    with suppress(ValueError, zlib.error):
        packed = base64.urlsafe_b64decode(code[len(VERSION) : -_CHECKSUM_LENGTH] + "==")
        record = inflate.decompress(packed, MAX_RECORD_BYTES + 1)
        if len(record) > MAX_RECORD_BYTES:
            raise BadLink(_TOO_LONG)
        if inflate.eof:
            return record
    raise BadLink(_DAMAGED)


def _read_record(text: str) -> Dispute:
    record = Record(text)
    seat_players(record.setup)
    marks = {_QUESTION_MARK + topic: topic for topic in Topic}
    texts = list(split_lines(text))
    found = ((at, marks[one]) for at, one in enumerate(texts, 1) if one in marks)
    mark, topic = next(found, (0, Topic.PLAY))
    lines = list(record.numbered_lines())
    given = tuple(line for number, line in lines if number < mark)
    asked = tuple(line for number, line in lines if number > mark)
    return Dispute(record.setup, given, asked, topic, _REAL_NAMES in texts)
