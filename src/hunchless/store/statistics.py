"""Players' tallies, and the server's totals of duels."""

from dataclasses import asdict
from typing import Any

from sqlalchemy import bindparam, insert, select, text, update

from hunchless.rules.statistics import BestTime, Tally
from hunchless.store.query import Query
from hunchless.store.tables import duel_totals, tallies
from hunchless.store.transaction import Transaction

_KEY = [tallies.c[name] == bindparam(f"its_{name}") for name in ("player_id", "game", "level")]
_TALLY = Query(select(tallies.c.tally).where(*_KEY))
_SAVE_TALLY = Query(update(tallies).where(*_KEY).returning(tallies.c.game), ["tally"])
_ADD_TALLY = Query(insert(tallies))
# Two processes may count a first duel at once. Both databases spell this alike.
_COUNT_DUEL = text(
    "INSERT INTO duel_totals (game, outcome, duels) VALUES (:game, :outcome, 1)"
    " ON CONFLICT (game, outcome) DO UPDATE SET duels = duel_totals.duels + 1"
)


def tally(transaction: Transaction, player_id: str, game: str, level: str) -> Tally:
    rows = _TALLY(transaction, its_player_id=player_id, its_game=game, its_level=level)
    return _restore(rows[0][0]) if rows else Tally()


def all_tallies(transaction: Transaction, player_id: str) -> dict[tuple[str, str], Tally]:
    """A player's tallies by game and level."""
    rows = transaction.connection.execute(select(tallies).filter_by(player_id=player_id))
    return {(row.game, row.level): _restore(row.tally) for row in rows}


def save_tally(transaction: Transaction, player_id: str, game: str, level: str, new: Tally) -> None:
    """Lock the player first."""
    stored = asdict(new)
    if not _SAVE_TALLY(
        transaction, its_player_id=player_id, its_game=game, its_level=level, tally=stored
    ):
        _ADD_TALLY(transaction, player_id=player_id, game=game, level=level, tally=stored)


def count_duel(transaction: Transaction, game: str, outcome: str) -> None:
    transaction.connection.execute(_COUNT_DUEL, {"game": game, "outcome": outcome})


def duels_by_outcome(transaction: Transaction, game: str) -> dict[str, int]:
    rows = transaction.connection.execute(select(duel_totals).filter_by(game=game))
    return {row.outcome: row.duels for row in rows}


def _restore(stored: dict[str, Any]) -> Tally:
    typed: dict[str, Any] = {
        "rows_per_win": {int(rows): wins for rows, wins in stored["rows_per_win"].items()},
    }
    for name in ("best_times", "recent_times"):
        typed[name] = tuple(BestTime(**time) for time in stored.get(name, ()))
    return Tally(**stored | typed)
