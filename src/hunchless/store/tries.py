"""Players' tries at puzzles, and how they rank."""

from dataclasses import asdict, dataclass

from sqlalchemy import ColumnElement, case, delete, func, insert, select, update

from hunchless.rules import Result
from hunchless.store.tables import accounts, puzzles, replays, tries
from hunchless.store.transaction import Transaction

_WON = tries.c.result == Result.WON.value
_RANKED = _WON & ~tries.c.assisted & ~tries.c.practice
_BEST_FIRST = (
    case((_RANKED, 0), (_WON, 1), (tries.c.result.is_not(None), 2), else_=3),
    case((_WON, tries.c.cost), else_=0),
    tries.c.verified.desc(),
    tries.c.begun_at,
    tries.c.game_id,
)


@dataclass(frozen=True, slots=True)
class StoredTry:
    puzzle_id: str
    player_id: str
    game_id: str
    name: str | None
    verified: bool
    practice: bool
    begun_at: int
    result: str | None = None
    cost: int | None = None
    assisted: bool = False

    @property
    def ranked(self) -> bool:
        return self.result == Result.WON and not (self.assisted or self.practice)


@dataclass(frozen=True, slots=True)
class Listed:
    stored: StoredTry
    account_name: str | None
    replay_id: str | None


def add(transaction: Transaction, new: StoredTry) -> None:
    """Lock the player first."""
    transaction.connection.execute(insert(tries), asdict(new))


def find(transaction: Transaction, puzzle_id: str, player_id: str) -> StoredTry | None:
    which = tries.c.puzzle_id == puzzle_id, tries.c.player_id == player_id
    return next(iter(_all(transaction, *which)), None)


def of_game(transaction: Transaction, game_id: str) -> StoredTry | None:
    return next(iter(_all(transaction, tries.c.game_id == game_id)), None)


def of_player(transaction: Transaction, player_id: str) -> list[StoredTry]:
    return _all(transaction, tries.c.player_id == player_id)


def change(transaction: Transaction, game_id: str, **values: object) -> None:
    transaction.connection.execute(update(tries).filter_by(game_id=game_id).values(values))


def remove(transaction: Transaction, game_id: str) -> None:
    transaction.connection.execute(delete(tries).filter_by(game_id=game_id))


def days_played(
    transaction: Transaction, player_id: str, game: str
) -> list[tuple[str, str | None, bool]]:
    """The day, the result and `assisted` of each try at that game's dailies, the oldest first."""
    found = (
        select(puzzles.c.day, tries.c.result, tries.c.assisted)
        .join_from(tries, puzzles)
        .where(tries.c.player_id == player_id, puzzles.c.game == game, puzzles.c.day.is_not(None))
        .order_by(puzzles.c.day)
    )
    return [(row.day, row.result, row.assisted) for row in transaction.connection.execute(found)]


def totals(transaction: Transaction, puzzle_id: str) -> tuple[int, int]:
    """How many have tried it, and how many solved it."""
    found = select(func.count(), func.count().filter(_WON)).where(tries.c.puzzle_id == puzzle_id)
    tried, solved = transaction.connection.execute(found).one()
    return tried, solved


def count_better(transaction: Transaction, own: StoredTry) -> int:
    better = tries.c.puzzle_id == own.puzzle_id, _RANKED, tries.c.cost < own.cost
    return transaction.connection.execute(select(func.count()).where(*better)).scalar_one()


def best(
    transaction: Transaction, puzzle_id: str, most: int, player_id: str | None = None
) -> list[Listed]:
    """Ranked wins, other wins, losses, and those still playing; with a player, only theirs."""
    found = (
        select(*(tries.c[name] for name in StoredTry.__slots__), accounts.c.name, replays.c.id)
        .outerjoin_from(tries, accounts, accounts.c.player_id == tries.c.player_id)
        .outerjoin(replays, replays.c.game_id == tries.c.game_id)
        .where(tries.c.puzzle_id == puzzle_id)
    )
    if player_id:
        found = found.where(tries.c.player_id == player_id)
    rows = transaction.connection.execute(found.order_by(*_BEST_FIRST).limit(most))
    return [Listed(StoredTry(*stored), name, replay_id) for *stored, name, replay_id in rows]


def _all(transaction: Transaction, *which: ColumnElement[bool]) -> list[StoredTry]:
    rows = transaction.connection.execute(select(tries).where(*which).order_by("puzzle_id"))
    return [StoredTry(**row._asdict()) for row in rows]
