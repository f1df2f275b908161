"""Accounts, ratings, the lobby and duels' clocks."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("players", sa.Column("expires_at", sa.BigInteger))
    op.create_index("ix_players_expires_at", "players", ["expires_at"])
    # Guests from before get thirty days from their first visit, like those to come.
    op.execute("UPDATE players SET expires_at = created_at + 2592000000")

    op.add_column("games", sa.Column("terms", sa.JSON, nullable=False, server_default="{}"))
    for name, kind in (
        ("deadline", sa.BigInteger),
        ("expires_at", sa.BigInteger),
        ("listed", sa.Text),
    ):
        op.add_column("games", sa.Column(name, kind))
        _index_where_set("games", name)
    _index_where_set("games", "rematch_id")
    op.create_index("ix_moves_player_id", "moves", ["player_id"])

    op.add_column("seats", sa.Column("finished_at", sa.BigInteger))
    op.add_column("seats", sa.Column("rating", sa.Integer))
    op.add_column("seats", sa.Column("rating_change", sa.Integer))
    op.execute(
        "UPDATE seats SET finished_at = (SELECT changed_at FROM games WHERE id = game_id)"
        " WHERE finished"
    )
    columns = ["player_id", "counts_as", "finished_at"]
    op.create_index("ix_seats_player_id_counts_as_finished_at", "seats", columns)

    op.create_table(
        "accounts",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False, unique=True),
        sa.Column("password_hash", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "failed_sign_ins",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("last_at", sa.BigInteger, nullable=False, index=True),
    )
    op.create_table(
        "ratings",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("duels", sa.Integer, nullable=False),
    )


def _index_where_set(table: str, column: str) -> None:
    where = sa.text(f"{column} IS NOT NULL")
    op.create_index(
        f"ix_{table}_{column}", table, [column], sqlite_where=where, postgresql_where=where
    )
