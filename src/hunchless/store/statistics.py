"""Players' tallies, and the server's totals of duels."""

from dataclasses import asdict
from typing import Any

from sqlalchemy import insert, select, update

from hunchless.rules.statistics import BestTime, Tally
from hunchless.store.tables import duel_totals, tallies
from hunchless.store.transaction import Transaction


def tally(transaction: Transaction, player_id: str, game: str, level: str) -> Tally:
    stored = transaction.connection.scalar(
        select(tallies.c.tally).filter_by(player_id=player_id, game=game, level=level)
    )
    return _restore(stored) if stored else Tally()


def all_tallies(transaction: Transaction, player_id: str) -> dict[tuple[str, str], Tally]:
    """A player's tallies by game and level."""
    rows = transaction.connection.execute(select(tallies).filter_by(player_id=player_id))
    return {(row.game, row.level): _restore(row.tally) for row in rows}


def save_tally(transaction: Transaction, player_id: str, game: str, level: str, new: Tally) -> None:
    execute, stored = transaction.connection.execute, asdict(new)
    key = {"player_id": player_id, "game": game, "level": level}
    if not execute(update(tallies).filter_by(**key).values(tally=stored)).rowcount:
        execute(insert(tallies).values(**key, tally=stored))


def count_duel(transaction: Transaction, game: str, outcome: str) -> None:
    execute, key = transaction.connection.execute, {"game": game, "outcome": outcome}
    raised = update(duel_totals).filter_by(**key).values(duels=duel_totals.c.duels + 1)
    if not execute(raised).rowcount:
        execute(insert(duel_totals).values(**key, duels=1))


def duels_by_outcome(transaction: Transaction, game: str) -> dict[str, int]:
    rows = transaction.connection.execute(select(duel_totals).filter_by(game=game))
    return {row.outcome: row.duels for row in rows}


def _restore(stored: dict[str, Any]) -> Tally:
    typed: dict[str, Any] = {
        "rows_per_win": {int(rows): wins for rows, wins in stored["rows_per_win"].items()},
        "best_times": tuple(BestTime(**time) for time in stored["best_times"]),
    }
    return Tally(**stored | typed)
