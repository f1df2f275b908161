"""Making a move: numbering, the rules, the log and the statistics, in one transaction."""

from dataclasses import replace
from random import Random

from hunchless.coach.catalogue import Deal
from hunchless.play import ratings, statistics
from hunchless.play.errors import ConflictError
from hunchless.play.match import Match
from hunchless.rules import IllegalError, OutOfTurnError, Status
from hunchless.rules.errors import N_
from hunchless.rules.game import CLOCK_MOVES, REFEREES_MOVES, SYSTEM_RANDOM
from hunchless.store import Transaction, games
from hunchless.store.games import LoggedMove


def play(
    transaction: Transaction,
    match: Match,
    player_id: str,
    n: int,
    move: str,
    now: int,
    rng: Random,
    deal: Deal | None = None,
) -> Match:
    """A player's move. Sending it again with the same `n` changes nothing."""
    seat = match.seat_of(player_id)
    expected = match.seats[seat].n
    if move in REFEREES_MOVES:
        raise IllegalError("move-reserved", N_("Only the server can make that move."))
    if move in CLOCK_MOVES:
        return apply(transaction, match, seat, move, now, player_id=player_id)
    if n == expected:
        if match.is_late(now):
            raise OutOfTurnError("too-late", N_("The time for this move has run out."))
        match = replace(match, game=deal(match.game)) if deal else match
        return apply(transaction, match, seat, move, now, player_id=player_id, n=n, rng=rng)
    used = 0 <= n < expected
    if used and move == games.move_numbered(transaction, match.stored.id, player_id, n):
        return match
    template = (
        N_("The game has moved on: your next move is number %(n)s.")
        if used
        else N_("A move is missing before this one: your next move is number %(n)s.")
    )
    raise ConflictError("wrong-n", template, n=expected)


def apply(
    transaction: Transaction,
    match: Match,
    seat: int,
    move: str,
    now: int,
    *,
    player_id: str | None = None,
    n: int | None = None,
    rng: Random = SYSTEM_RANDOM,
) -> Match:
    """Apply and record a move. Without a player, the server makes it on the seat's behalf."""
    game = match.game.apply(move, seat=seat, now=now, rng=rng)
    if n is None and game == match.game:
        return match
    if game.status is not Status.OVER:
        match = match.attended(transaction, seat)
    seats = tuple(
        replace(held, n=n + 1) if n is not None and held.player_id == player_id else held
        for held in match.seats
    )
    after = Match(match.stored, seats, game).saved(transaction, now, before=match)
    game_id, version = after.stored.id, after.stored.version
    games.log(transaction, LoggedMove(game_id, version, seat, player_id, n, move, now))
    statistics.count(transaction, match, after, now)
    if game.status is not Status.OVER:
        return after
    if after.awaited is not None:
        games.unlink_rematch(transaction, game_id)
    if after.stored.puzzle:
        statistics.count_try(transaction, after)
    games.mark_finished(transaction, game_id, now if game.begun else None)
    return ratings.rated(transaction, after) if game.begun and after.terms.rated else after
