"""Clubs, and what is noted of a tracked game for a club or an evening."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("created", sa.DateTime, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("key_hash", sa.String(32), nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
    )
    op.create_table(
        "club_items",
        sa.Column("club_id", sa.String(32), _owned_by("clubs"), primary_key=True),
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("data", sa.Text),
    )
    op.create_index("ix_club_items_version", "club_items", ["club_id", "version"])
    op.create_table(
        "club_games",
        sa.Column("game_id", sa.String(32), _owned_by("games"), primary_key=True),
        sa.Column("club_id", sa.String(32), _owned_by("clubs"), nullable=False),
        sa.Column("club_table", sa.String(32)),
    )
    op.create_index("ix_club_games_club_id", "club_games", ["club_id"])
    op.create_table(
        "newcomers",
        sa.Column("game_id", sa.String(32), _owned_by("games"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    )


def _owned_by(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
