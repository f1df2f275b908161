"""Players and the sessions that identify them."""

from typing import Any

from sqlalchemy import bindparam, insert, select, update

from hunchless.store.tables import players, sessions
from hunchless.store.transaction import Transaction

_BY_TOKEN = (
    select(players.c.id, players.c.settings)
    .join(sessions)
    .where(sessions.c.token_hash == bindparam("token_hash"))
)


def add(transaction: Transaction, player_id: str, token_hash: str, now: int) -> None:
    execute = transaction.connection.execute
    execute(insert(players).values(id=player_id, settings={}, created_at=now))
    execute(insert(sessions).values(token_hash=token_hash, player_id=player_id, created_at=now))


def find(transaction: Transaction, token_hash: str) -> tuple[str, dict[str, Any]] | None:
    """The id and the settings of a session's player."""
    row = transaction.connection.execute(_BY_TOKEN, {"token_hash": token_hash}).first()
    return (row.id, row.settings) if row else None


def lock(transaction: Transaction, player_id: str) -> dict[str, Any]:
    """Hold off other changes to a player's settings and statistics, and return the settings."""
    settings: dict[str, Any] = transaction.connection.execute(
        select(players.c.settings).filter_by(id=player_id).with_for_update()
    ).scalar_one()
    return settings


def save_settings(transaction: Transaction, player_id: str, settings: dict[str, Any]) -> None:
    transaction.connection.execute(
        update(players).filter_by(id=player_id).values(settings=settings)
    )
