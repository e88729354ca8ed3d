"""Fuzz the dispute link: `python -m tests.fuzz.fuzz_link CORPUS -max_total_time=120`.

It needs atheris. CORPUS is a scratch folder, best seeded with a copy of content/examples. Each
input is tried as a code, as a code with a right checksum, and as the record inside one.
"""

import base64
import sys

import atheris

with atheris.instrument_imports(include=["referee"]):
    from referee.dispute.link import VERSION, BadLink, pack, read_link, seal, write_link
    from referee.dispute.screen import follow
    from referee.phrase import Voice


def check(data):
    sealed = seal(VERSION + base64.urlsafe_b64encode(data).decode().rstrip("="))
    for code in (data.decode(errors="replace"), sealed, pack(data), pack(b"#? reach\n" + data)):
        try:
            dispute = read_link(code)
        except BadLink as error:
            Voice()(error.phrase)
            continue
        assert read_link(write_link(dispute)) == dispute
        follow(dispute, [])


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
