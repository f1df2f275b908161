"""Dailies, shared puzzles and replays."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("games", sa.Column("puzzle", sa.JSON, nullable=False, server_default="{}"))
    op.create_table(
        "puzzles",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("level", sa.Text, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("day", sa.Text),
        sa.Column("maker_id", sa.Text, sa.ForeignKey("players.id"), index=True),
        sa.Column("title", sa.Text),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "tries",
        sa.Column("puzzle_id", sa.Text, sa.ForeignKey("puzzles.id"), primary_key=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True, index=True),
        sa.Column("game_id", sa.Text, sa.ForeignKey("games.id"), nullable=False, unique=True),
        sa.Column("name", sa.Text),
        sa.Column("verified", sa.Boolean, nullable=False),
        sa.Column("practice", sa.Boolean, nullable=False),
        sa.Column("begun_at", sa.BigInteger, nullable=False),
        sa.Column("result", sa.Text),
        sa.Column("cost", sa.BigInteger),
        sa.Column("assisted", sa.Boolean, nullable=False),
    )
    op.create_table(
        "replays",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("game_id", sa.Text, sa.ForeignKey("games.id"), nullable=False, index=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), nullable=False, index=True),
    )
