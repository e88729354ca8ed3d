"""The `referee` command."""

import argparse
import gc
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path

from referee.catalog.languages import ENGLISH
from referee.catalog.pages import page_path
from referee.console import run_printing
from referee.engine.rules import victory
from referee.phrase import Voice, say
from referee.record.report import Remark, Report, check_record
from referee.record.text import MAX_BYTES

_EXIT_CODES = {"legal": 0, "illegal": 1, "unreadable": 2}


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    return run_printing(lambda: int(args.run(args)))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="referee", description="An unofficial rules reference and table referee for BANG!"
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    check = commands.add_parser("check", help="say whether game records are legal")
    check.add_argument("files", nargs="+", metavar="FILE", help="a .bang record; - reads the input")
    check.add_argument("--json", action="store_true", help="print one JSON object a file")
    check.add_argument("--trace", action="store_true", help="add the state after every line")
    check.set_defaults(run=_check)

    serve = commands.add_parser("serve", help="run the reference and the table referee")
    serve.add_argument("--host", help="the address to listen on; 127.0.0.1, or all with --lan")
    serve.add_argument("--lan", action="store_true", help="let phones in, and show them a QR code")
    serve.add_argument("--port", type=_port, default=8000, help="%(default)s; 0 takes a free one")
    serve.add_argument("--instance", type=Path, metavar="DIR", help="where to keep the games")
    serve.add_argument(
        "--proxy", action="count", default=0, help="trust a reverse proxy's X-Forwarded headers"
    )
    serve.set_defaults(run=_serve)

    build = commands.add_parser("build", help="write a static site, for any file host")
    build.add_argument("folder", type=Path, metavar="DIR", help="new, empty or an earlier site")
    build.set_defaults(run=_build)

    _add_upkeep(commands.add_parser)
    return parser


def _add_upkeep(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    def command(name: str, help: str) -> argparse.ArgumentParser:
        parser = add_parser(name, help=help, description=help)
        parser.add_argument("--instance", type=Path, metavar="DIR", help="as given to `serve`")
        parser.set_defaults(run=_upkeep, command=name)
        return parser

    backup = command("backup", "write everything to a new file, also while serving")
    backup.add_argument("file", type=Path, metavar="FILE")
    restore = command("restore", "put a back-up in place, and set aside what was there")
    restore.add_argument("file", type=Path, metavar="FILE")
    command("list", "show the stored games and clubs")
    delete = command("delete", "delete games or clubs")
    delete.add_argument("ids", nargs="+", metavar="ID", help="after --, if one starts with -")
    prune = command("prune", "list the unfinished games that were abandoned, or delete them")
    prune.add_argument("--days", type=_days, default=90, help="without a change; %(default)s")
    prune.add_argument("--yes", action="store_true", help="delete them")


def _days(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 36500:
        raise argparse.ArgumentTypeError("give a number of days, from 1 to 36500")
    return int(text)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _serve(args: argparse.Namespace) -> int:
    from referee.web.server import serve  # here, or `check` would wait for Flask to load

    host = args.host or ("0.0.0.0" if args.lan else "127.0.0.1")
    return serve(host, args.port, args.instance, lan=args.lan, proxies=args.proxy)


def _build(args: argparse.Namespace) -> int:
    from referee.static_site import CannotBuild, build

    try:
        pages = build(args.folder)
    except CannotBuild as error:
        print(f"referee: {error}", file=sys.stderr)
        return 1
    print(f"Wrote {pages} pages to {args.folder}. Any file host can serve them, under any path.")
    return 0


def _upkeep(args: argparse.Namespace) -> int:
    from referee.upkeep import run  # here, or `check` would wait for SQLAlchemy to load

    return run(args)


def _check(args: argparse.Namespace) -> int:
    gc.freeze()  # or every collection walks all that was imported
    voice, worst = Voice(), 0
    for file in args.files:
        report = _check_file(file, trace=args.trace)
        worst = max(worst, _EXIT_CODES[report.status])
        if args.json:
            print(json.dumps({"file": file, **report.as_json(voice)}))
        else:
            print("\n".join(_for_a_person(file, report, voice)))
    return worst


def _check_file(file: str, *, trace: bool) -> Report:
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        phrase = say("The file can't be opened: {cause}.", cause=error.strerror)
        return Report("unreadable", Remark(1, phrase), trace=[] if trace else None)
    return check_record(data, trace=trace)


def _for_a_person(file: str, report: Report, voice: Voice) -> Iterator[str]:
    remark = report.problem or report.note
    if remark:
        status = report.status if report.problem else "legal, but without effect"
        yield f"{file}:{remark.line}: {status}: {voice(remark.phrase)}"
        if remark.page:
            yield f"  rule: {page_path(remark.page, ENGLISH)}"
    else:
        yield f"{file}: legal"
    for step in report.trace or ():
        lives = ", ".join(f"{one['name']} {one['life']}" for one in step["state"]["players"])
        yield f"  after line {step['line']}: {lives}"
    if report.game and not report.problem:
        table, question = report.game.table, report.game.question
        if question:
            yield f"  {voice(question.prompt())}"
        else:
            yield f"  winner: {table.winner}. {voice(victory.reason(table))}"
