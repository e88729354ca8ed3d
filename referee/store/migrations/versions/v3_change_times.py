"""When each change was made, which tells an abandoned game from a long one."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("changes", sa.Column("made", sa.DateTime))
