"""Dailies, shared puzzles and replays; verdicts on losses, and the history of games."""

from collections import defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _add_verdicts()
    _describe_seats()
    _complete_tallies()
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


def _add_verdicts() -> None:
    op.add_column("seats", sa.Column("judge_at", sa.BigInteger))
    op.add_column("seats", sa.Column("forced", sa.Boolean))
    for columns in (["judge_at"], ["player_id", "finished_at"]):
        name, where = f"ix_seats_{'_'.join(columns)}", sa.text(f"{columns[-1]} IS NOT NULL")
        op.create_index(name, "seats", columns, sqlite_where=where, postgresql_where=where)


def _describe_seats() -> None:
    for name in ("provisional", "awaited", "deleted"):
        column = sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column("seats", column)


def _complete_tallies() -> None:
    """Have each counted Minesweeper game that hit a mine judged, and list the latest wins."""
    played = sa.text(
        "SELECT id, player_id, counts_as, finished_at, assisted, snapshot"
        " FROM games JOIN seats ON game_id = id"
        " WHERE game = 'minesweeper' AND finished AND counts_as IS NOT NULL ORDER BY finished_at"
    ).columns(snapshot=sa.JSON)
    execute = op.get_bind().execute
    added: defaultdict[tuple[str, str], dict[str, Any]] = defaultdict(
        lambda: {"unjudged": 0, "recent_times": []}
    )
    lost = []
    for row in execute(played):
        tally = added[row.player_id, row.counts_as]
        if "*" in row.snapshot["board"]:
            tally["unjudged"] += 1
            lost.append({"id": row.id})
        elif row.finished_at and not (row.snapshot["resigned"] or row.assisted):
            elapsed_ms = row.snapshot["clock"]["banked_ms"]
            time = {"elapsed_ms": elapsed_ms, "finished_at": row.finished_at, "game_id": row.id}
            tally["recent_times"] = [*tally["recent_times"], time][-30:]
    if lost:
        execute(sa.text("UPDATE seats SET judge_at = finished_at WHERE game_id = :id"), lost)

    key = (sa.column(name, sa.Text) for name in ("player_id", "game", "level"))
    tallies = sa.table("tallies", *key, sa.column("tally", sa.JSON))
    for row in execute(sa.select(tallies).filter_by(game="minesweeper")).all():
        its = tallies.update().filter_by(player_id=row.player_id, game=row.game, level=row.level)
        execute(its.values(tally=row.tally | added[row.player_id, row.level]))
