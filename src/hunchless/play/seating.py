"""How games come about: creating, joining and rematches."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from random import Random

from hunchless.coach.catalogue import BOTS
from hunchless.coach.facts import Strength
from hunchless.play import moves
from hunchless.play.errors import ConflictError
from hunchless.play.ids import new_id
from hunchless.play.match import Match, not_yours
from hunchless.play.views import Invitation, Opponent
from hunchless.rules import Game, IllegalError
from hunchless.rules.catalogue import kind_of
from hunchless.rules.errors import N_
from hunchless.rules.game import RESIGN, Options, require_unfinished, unusable_option
from hunchless.store import Transaction, games, players
from hunchless.store.games import Seat, StoredGame

DEFAULT_STRENGTH: Strength = "medium"


@dataclass(frozen=True, slots=True)
class Seating:
    """A duel's creator's wishes. `side` is a side's name, or "random"."""

    opponent: Opponent | None = None
    side: str | None = None
    strength: Strength | None = None


def create(
    transaction: Transaction,
    player_id: str,
    options: Options,
    seating: Seating,
    now: int,
    rng: Random,
) -> Match:
    game = kind_of(options.game).rules.start(options, rng)
    seated = _first_seats(game, player_id, seating, rng)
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
    if not match.is_duel or not match.joined:
        raise IllegalError("no-rematch", N_("Only a duel between two players has a rematch."))
    match.require_over()
    if match.stored.rematch_id:
        return Match.load(transaction, match.stored.rematch_id)
    options = Options(**match.stored.options)
    *wins, drawn = match.series
    game = type(match.game).start(options, rng)
    swapped = [replace(seat, n=0) for seat in reversed(match.seats)]
    following = _add(transaction, options, game, swapped, [*wins[::-1], drawn], now)
    linked = replace(match.stored, rematch_id=following.stored.id)
    replace(match, stored=linked).saved(transaction, now)
    return following


def _first_seats(game: Game, player_id: str, seating: Seating, rng: Random) -> list[Seat]:
    sides = game.sides
    if len(sides) == 1:
        if given := [name for name, value in asdict(seating).items() if value is not None]:
            raise unusable_option(given[0])
        return [Seat(player_id)]
    wish = sides[0] if seating.side is None else seating.side
    side = rng.choice(sides) if wish == "random" else wish
    if side not in sides:
        raise IllegalError(
            "side-unknown",
            N_("Choose a side from: %(sides)s."),
            sides=", ".join([*sides, "random"]),
        )
    other = _opponents_seat(game, player_id, seating)
    return [Seat(player_id) if name == side else other for name in sides]


def _opponents_seat(game: Game, player_id: str, seating: Seating) -> Seat:
    if seating.opponent == "bot":
        if type(game) not in BOTS:
            raise unusable_option("opponent")
        return Seat(None, bot=seating.strength or DEFAULT_STRENGTH)
    if seating.strength is not None:
        raise IllegalError("option-unusable", N_("Only a bot has a strength."))
    return Seat(player_id if seating.opponent == "same-device" else None)


def _free_seat(match: Match) -> int:
    if not match.is_duel:
        raise not_yours()
    if match.joined:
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
    seated: Sequence[Seat],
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
        bot_due=False,
        assisted=False,
        series=series,
        rematch_id=None,
        created_at=now,
        changed_at=now,
    )
    match = Match(stored, tuple(seated), game)
    match = replace(match, stored=replace(stored, bot_due=match.bot_to_move is not None))
    games.add(transaction, match.stored, seated, match.counts_as)
    return match
