"""The tables of games. A change to them needs a new file in migrations/versions."""

from datetime import datetime

from sqlalchemy import DateTime, ForeignKey, String, Text
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Model(DeclarativeBase):
    pass


class GameRow(Model):
    __tablename__ = "games"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    created: Mapped[datetime] = mapped_column(DateTime)  # in UTC
    rematch_of: Mapped[str | None] = mapped_column(String(32))  # when it was started


class ChangeRow(Model):
    """One step of a game's journal. Of two writers of one version, the primary key lets one in."""

    __tablename__ = "changes"
    __table_args__ = ({"sqlite_with_rowid": False},)  # one tree to write to, rather than two

    game_id: Mapped[str] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
    version: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    kind: Mapped[str] = mapped_column(String(16))
    entry: Mapped[int | None]  # the index of the entry that is replaced
    text: Mapped[str] = mapped_column(Text)
    request_id: Mapped[str | None] = mapped_column(String(32))  # hashed, so any text will do
    made: Mapped[datetime | None] = mapped_column(DateTime)  # in UTC; release 1.0 kept none


class RefereeRow(Model):
    """A browser that referees a game, or once did."""

    __tablename__ = "referees"

    browser_hash: Mapped[str] = mapped_column(String(32), primary_key=True)
    game_id: Mapped[str] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True
    )
