"""The tables of clubs. A change to them needs a new file in migrations/versions."""

from datetime import datetime

from sqlalchemy import DateTime, ForeignKey, Index, String, Text
from sqlalchemy.orm import Mapped, mapped_column

from referee.store.models import Model


class ClubRow(Model):
    """A club. Every change raises its version, and of two writers of one version one gets in."""

    __tablename__ = "clubs"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    created: Mapped[datetime] = mapped_column(DateTime)  # in UTC
    name: Mapped[str] = mapped_column(Text)  # a copy, for whoever runs the server
    key_hash: Mapped[str] = mapped_column(String(32))
    version: Mapped[int]
    size: Mapped[int]  # of all its items' data, in bytes


class ClubItemRow(Model):
    """A club's settings, or one of its people, results, evenings or tournaments."""

    __tablename__ = "club_items"
    __table_args__ = (Index("ix_club_items_version", "club_id", "version"),)

    club_id: Mapped[str] = mapped_column(
        ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True
    )
    kind: Mapped[str] = mapped_column(String(16), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    version: Mapped[int]  # the club's, when this last changed
    data: Mapped[str | None] = mapped_column(Text)  # JSON, or null once it is deleted


class ClubGameRow(Model):
    """A tracked game that was started from a club, and perhaps for one of its tables."""

    __tablename__ = "club_games"

    game_id: Mapped[str] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
    club_id: Mapped[str] = mapped_column(ForeignKey("clubs.id", ondelete="CASCADE"), index=True)
    club_table: Mapped[str | None] = mapped_column(String(32))


class NewcomerRow(Model):
    """A seat of a rematch whose new name is a new person, and not the last one renamed."""

    __tablename__ = "newcomers"

    game_id: Mapped[str] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
    seat: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
