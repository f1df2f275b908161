"""How games come about: creating, joining and rematches."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from random import Random

from hunchless.play import moves
from hunchless.play.errors import ConflictError
from hunchless.play.ids import new_id
from hunchless.play.match import Match, not_yours
from hunchless.play.views import Invitation, Opponent
from hunchless.rules import Game, IllegalError, Status
from hunchless.rules.catalogue import kind_of
from hunchless.rules.errors import N_
from hunchless.rules.game import RESIGN, Options, require_unfinished, unusable_option
from hunchless.store import Transaction, games, players
from hunchless.store.games import Seat, StoredGame


@dataclass(frozen=True, slots=True)
class Seating:
    """A duel's creator's wishes. `side` is a side's name, or "random"."""

    opponent: Opponent | None = None
    side: str | None = None


def create(
    transaction: Transaction,
    player_id: str,
    options: Options,
    seating: Seating,
    now: int,
    rng: Random,
) -> Match:
    game = kind_of(options.game).rules.start(options, rng)
    seated = _first_seats(game.sides, player_id, seating, rng)
    if len(seated) == 1 and game.counts_as is not None:
        _give_up_others(transaction, player_id, options.game, game.counts_as, now)
    return _add(transaction, options, game, seated, [0] * (len(seated) + 1), now)


def invitation(match: Match) -> Invitation:
    return Invitation(match.stored.id, match.stored.game, match.game.sides[_free_seat(match)])


def join(transaction: Transaction, match: Match, player_id: str, now: int) -> Match:
    if player_id in match.players:
        return match
    free = _free_seat(match)
    games.seat_player(transaction, match.stored.id, free, player_id)
    seats = (*match.seats[:free], Seat(player_id), *match.seats[free + 1 :])
    return replace(match, seats=seats).saved(transaction, now)


def rematch(transaction: Transaction, match: Match, player_id: str, now: int, rng: Random) -> Match:
    """The duel that follows a finished one, sides swapped. Both players get the same one."""
    match.seat_of(player_id)
    if not match.is_duel or None in match.players:
        raise IllegalError("no-rematch", N_("Only a duel between two players has a rematch."))
    if match.game.status is not Status.OVER:
        raise ConflictError("game-unfinished", N_("The game is not over yet."))
    if match.stored.rematch_id:
        return Match.load(transaction, match.stored.rematch_id)
    options = Options(**match.stored.options)
    *wins, drawn = match.series
    game = type(match.game).start(options, rng)
    following = _add(transaction, options, game, match.players[::-1], [*wins[::-1], drawn], now)
    linked = replace(match.stored, rematch_id=following.stored.id)
    replace(match, stored=linked).saved(transaction, now)
    return following


def _first_seats(
    sides: Sequence[str], player_id: str, seating: Seating, rng: Random
) -> list[str | None]:
    if len(sides) == 1:
        if given := [name for name, value in asdict(seating).items() if value is not None]:
            raise unusable_option(given[0])
        return [player_id]
    wish = sides[0] if seating.side is None else seating.side
    side = rng.choice(sides) if wish == "random" else wish
    if side not in sides:
        raise IllegalError(
            "side-unknown",
            N_("Choose a side from: %(sides)s."),
            sides=", ".join([*sides, "random"]),
        )
    return [
        player_id if name == side or seating.opponent == "same-device" else None for name in sides
    ]


def _free_seat(match: Match) -> int:
    if not match.is_duel:
        raise not_yours()
    if None not in match.players:
        raise ConflictError("seat-taken", N_("Both seats of this duel are taken."))
    require_unfinished(match.game)
    return match.players.index(None)


def _give_up_others(
    transaction: Transaction, player_id: str, game: str, level: str, now: int
) -> None:
    players.lock(transaction, player_id)
    for game_id in games.unfinished_at(transaction, player_id, game, level):
        moves.apply(transaction, Match.load(transaction, game_id, lock=True), 0, RESIGN, now)


def _add(
    transaction: Transaction,
    options: Options,
    game: Game,
    seated: Sequence[str | None],
    series: list[int],
    now: int,
) -> Match:
    stored = StoredGame(
        id=new_id(),
        game=options.game,
        options=asdict(options),
        snapshot=game.snapshot(),
        version=1,
        ticking=game.ticking,
        series=series,
        rematch_id=None,
        created_at=now,
        changed_at=now,
    )
    games.add(transaction, stored, seated, game.counts_as)
    return Match(stored, tuple(map(Seat, seated)), game)
