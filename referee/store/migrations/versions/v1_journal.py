"""Games, their journals and their referees."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("created", sa.DateTime, nullable=False),
        sa.Column("rematch_of", sa.String(32)),
    )
    op.create_table(
        "changes",
        _game_id(),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("entry", sa.Integer),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("request_id", sa.String(32)),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "referees", sa.Column("browser_hash", sa.String(32), primary_key=True), _game_id()
    )
    op.create_index("ix_referees_game_id", "referees", ["game_id"])


def _game_id() -> sa.Column[str]:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    return sa.Column("game_id", sa.String(32), game, primary_key=True)
