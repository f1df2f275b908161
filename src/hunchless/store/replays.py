"""The links by which finished games are watched."""

from collections.abc import Sequence

from sqlalchemy import delete, insert, select, update

from hunchless.store.tables import replays
from hunchless.store.transaction import Transaction


def add(transaction: Transaction, replay_id: str, game_id: str, player_id: str) -> None:
    values = {"id": replay_id, "game_id": game_id, "player_id": player_id}
    transaction.connection.execute(insert(replays), values)


def find(transaction: Transaction, replay_id: str) -> tuple[str, str] | None:
    """Its game, and the player who sent it."""
    found = select(replays.c.game_id, replays.c.player_id).filter_by(id=replay_id)
    row = transaction.connection.execute(found).first()
    return (row.game_id, row.player_id) if row else None


def of_game(transaction: Transaction, game_id: str, player_id: str) -> str | None:
    found = select(replays.c.id).filter_by(game_id=game_id, player_id=player_id)
    return next(iter(transaction.connection.scalars(found)), None)


def of_player(transaction: Transaction, player_id: str) -> dict[str, str]:
    """The id of each, by that of its game."""
    found = select(replays.c.game_id, replays.c.id).filter_by(player_id=player_id).order_by("id")
    return {row.game_id: row.id for row in transaction.connection.execute(found)}


def remove(transaction: Transaction, player_id: str) -> None:
    transaction.connection.execute(delete(replays).filter_by(player_id=player_id))


def hand_over(transaction: Transaction, game_ids: Sequence[str], giver: str, to: str) -> None:
    """Only those of these games."""
    for game_id in of_player(transaction, giver).keys() & game_ids:
        given = update(replays).filter_by(game_id=game_id, player_id=giver)
        transaction.connection.execute(given.values(player_id=to))
