"""Games, their seats and their moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import bindparam, func, insert, select, true, update

from hunchless.store.tables import games, moves, seats, server
from hunchless.store.transaction import Transaction


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: str
    game: str
    options: dict[str, Any]
    snapshot: dict[str, Any]
    version: int
    ticking: bool
    bot_due: bool
    assisted: bool
    series: list[int]
    rematch_id: str | None
    created_at: int
    changed_at: int


@dataclass(frozen=True, slots=True)
class Seat:
    player_id: str | None
    n: int = 0
    """The number for that player's next move."""
    bot: str | None = None
    """The strength of the bot that sits here in place of a player."""

    @property
    def free(self) -> bool:
        return self.player_id is None and self.bot is None


@dataclass(frozen=True, slots=True)
class LoggedMove:
    game_id: str
    version: int
    seat: int
    player_id: str | None
    n: int | None
    move: str
    made_at: int


# Every move runs these, and building a statement costs more than running it.
_GAME = select(games).where(games.c.id == bindparam("game_id"))
_LOCKED_GAME = _GAME.with_for_update()
_LAST_N = (
    select(func.max(moves.c.n))
    .where(moves.c.game_id == seats.c.game_id, moves.c.player_id == seats.c.player_id)
    .scalar_subquery()
)
_SEATS = (
    select(seats.c.player_id, func.coalesce(_LAST_N + 1, 0), seats.c.bot)
    .where(seats.c.game_id == bindparam("game_id"))
    .order_by(seats.c.seat)
)
_UPDATE_GAME = update(games).where(games.c.id == bindparam("game_id"))
_INSERT_MOVE = insert(moves)


def add(
    transaction: Transaction, game: StoredGame, seated: Sequence[Seat], counts_as: str | None
) -> None:
    transaction.connection.execute(insert(games), _columns(game))
    common = {"game_id": game.id, "counts_as": counts_as, "finished": False}
    transaction.connection.execute(
        insert(seats),
        [
            common | {"seat": number, "player_id": seat.player_id, "bot": seat.bot}
            for number, seat in enumerate(seated)
        ],
    )


def find(
    transaction: Transaction, game_id: str, *, lock: bool
) -> tuple[StoredGame, tuple[Seat, ...]] | None:
    """A game and its seats. Lock it before any change."""
    execute, key = transaction.connection.execute, {"game_id": game_id}
    row = execute(_LOCKED_GAME if lock else _GAME, key).first()
    if row is None:
        return None
    return StoredGame(**row._asdict()), tuple(Seat(*seat) for seat in execute(_SEATS, key))


def save(transaction: Transaction, game: StoredGame) -> None:
    changing = ("snapshot", "version", "ticking", "bot_due", "assisted", "rematch_id", "changed_at")
    values = {name: getattr(game, name) for name in changing}
    transaction.connection.execute(_UPDATE_GAME, values | {"game_id": game.id})
    transaction.changed_games.add(game.id)


def seat_player(transaction: Transaction, game_id: str, seat: int, player_id: str) -> None:
    transaction.connection.execute(
        update(seats).filter_by(game_id=game_id, seat=seat).values(player_id=player_id)
    )


def mark_finished(transaction: Transaction, game_id: str) -> None:
    transaction.connection.execute(update(seats).filter_by(game_id=game_id).values(finished=True))


def log(transaction: Transaction, *made: LoggedMove) -> None:
    transaction.connection.execute(_INSERT_MOVE, [_columns(move) for move in made])


def logged(transaction: Transaction, game_id: str) -> list[LoggedMove]:
    found = select(moves).filter_by(game_id=game_id).order_by(moves.c.version)
    return [LoggedMove(**row._asdict()) for row in transaction.connection.execute(found)]


def move_numbered(transaction: Transaction, game_id: str, player_id: str, n: int) -> str:
    found = select(moves.c.move).filter_by(game_id=game_id, player_id=player_id, n=n)
    return str(transaction.connection.execute(found).scalar_one())


def unfinished(transaction: Transaction, player_id: str, most: int) -> list[str]:
    """The ids of a player's unfinished games, the latest first."""
    own = select(seats.c.game_id).filter_by(player_id=player_id, finished=False)
    latest = select(games.c.id).where(games.c.id.in_(own)).order_by(games.c.changed_at.desc())
    return list(transaction.connection.scalars(latest.limit(most)))


def unfinished_at(transaction: Transaction, player_id: str, game: str, level: str) -> list[str]:
    found = (
        select(seats.c.game_id)
        .filter_by(player_id=player_id, finished=False, counts_as=level)
        .join(games)
        .where(games.c.game == game)
    )
    return list(transaction.connection.scalars(found))


def ticking(transaction: Transaction, most: int | None = None) -> list[str]:
    """The ids of the games whose clock is running."""
    found = select(games.c.id).where(games.c.ticking == true()).limit(most)
    return list(transaction.connection.scalars(found))


def waiting_for_bots(transaction: Transaction) -> list[str]:
    """The ids of the games in which a bot is to move."""
    return list(transaction.connection.scalars(select(games.c.id).where(games.c.bot_due == true())))


def note_clocks_ran(transaction: Transaction, now: int) -> int:
    """Record that a server is running the clocks, and return when one last did."""
    before: int = transaction.connection.execute(
        select(server.c.seen_at).with_for_update()
    ).scalar_one()
    transaction.connection.execute(update(server).values(seen_at=now))
    return before


def _columns(record: StoredGame | LoggedMove) -> dict[str, Any]:
    return {name: getattr(record, name) for name in record.__slots__}
