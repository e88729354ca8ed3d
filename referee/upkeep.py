"""The commands of whoever runs a server: backup, restore, list, delete and prune."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import timedelta
from pathlib import Path

from sqlalchemy import URL

from referee.phrase import Voice
from referee.store import backups
from referee.store.copying import Counts
from referee.store.database import Database, database_url
from referee.store.errors import CannotRun, NoSuchGame, StoreError
from referee.store.games import Games
from referee.store.inventory import GameListing, delete_club, stored_clubs, stored_games
from referee.store.live import LiveGame
from referee.store.sql_journal import SqlJournal, now
from referee.web.settings import database_setting, default_instance

_LOCK_SECONDS = 30  # nobody is waiting at a table


def run(args: Namespace) -> int:
    instance = (args.instance or default_instance()).resolve()
    try:
        url = database_url(database_setting(), instance)
        match args.command:
            case "backup":
                _back_up(url, args.file)
            case "restore":
                _restore(url, args.file, instance)
            case "list":
                _list(url)
            case "delete":
                _delete(url, args.ids)
            case "prune":
                _prune(url, timedelta(days=args.days), confirmed=args.yes)
    except (CannotRun, StoreError) as error:
        message = Voice()(error.phrase) if isinstance(error, StoreError) else error
        print(f"referee: {message}", file=sys.stderr)
        return 1
    return 0


def _back_up(url: URL, file: Path) -> None:
    counts = backups.back_up(url, file)
    print(f"Wrote {_contents(counts)} from {_place(url)} to {file}, and checked the copy.")


def _restore(url: URL, file: Path, instance: Path) -> None:
    counts, set_aside = backups.restore(file, url, instance)
    print(f"Restored {_contents(counts)} to {_place(url)}.")
    if set_aside:
        print(f"What was there is now in {set_aside}")


def _list(url: URL) -> None:
    with _opened(url) as (database, games):
        all_games, clubs = stored_games(database), stored_clubs(database)
        for game in all_games:
            with suppress(NoSuchGame), games.read(game.id) as live:
                print(_game_line(game, live))
    for club in clubs:
        size, name = _kilobytes(club.size), _printable(club.name)
        print(f"club  {club.id}  {club.created:%Y-%m-%d}  {size}  {name}")
    print(f"{_contents({'games': len(all_games), 'clubs': len(clubs)})} in {_place(url)}")


def _delete(url: URL, ids: Sequence[str]) -> None:
    unknown = []
    with _opened(url) as (database, games):
        for id in ids:
            try:
                with games.write(id) as live:
                    games.delete(live)
                print(f"Deleted the game {id}.")
            except NoSuchGame:
                if id.isascii() and delete_club(database, id):
                    print(f"Deleted the club {id}.")
                else:
                    unknown.append(id)
    if unknown:
        raise CannotRun(f"No game or club has the id {', '.join(unknown)}.")


def _prune(url: URL, idle: timedelta, *, confirmed: bool) -> None:
    abandoned = 0
    with _opened(url) as (database, games):
        for game in stored_games(database):
            if game.changed > now() - idle:
                break
            with suppress(NoSuchGame), games.write(game.id) as live:
                # By its version, nobody has taken it up again since it was listed.
                if live.game.question and live.version == game.version:
                    abandoned += 1
                    print(_game_line(game, live))
                    if confirmed:
                        games.delete(live)
    found = (
        f"{_counted(abandoned, 'unfinished game')} with no change in {_counted(idle.days, 'day')}"
    )
    if confirmed:
        print(f"Deleted {found}.")
    else:
        print(f"Found {found}.{' Add --yes to delete.' if abandoned else ''}")


@contextmanager
def _opened(url: URL) -> Iterator[tuple[Database, Games]]:
    backups.require_database(url)
    with closing(Database(url, _LOCK_SECONDS)) as database:
        yield database, Games(SqlJournal(database))


def _game_line(game: GameListing, live: LiveGame) -> str:
    state = "unfinished" if live.game.question else "finished"
    size, names = _kilobytes(game.size), _printable(", ".join(live.history.setup.names))
    return f"game  {game.id}  {game.changed:%Y-%m-%d}  {size}  {state:10}  {names}"


def _contents(counts: Counts) -> str:
    return f"{_counted(counts['games'], 'game')} and {_counted(counts.get('clubs', 0), 'club')}"


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _kilobytes(size: int) -> str:
    return f"{-(-size // 1000):5,} kB"


def _printable(text: str) -> str:
    """Users chose these names, and a terminal would obey their control characters."""
    return "".join(one if one.isprintable() else "?" for one in text)


def _place(url: URL) -> str:
    """Not the whole address, which may hold a password."""
    is_file = url.get_backend_name() == "sqlite"
    return str(url.database) if is_file else f"the PostgreSQL database “{url.database}”"
