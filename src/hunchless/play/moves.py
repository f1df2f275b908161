"""Making a move: numbering, the rules, the log and the statistics, in one transaction."""

from dataclasses import replace
from random import Random

from hunchless.coach.catalogue import Deal
from hunchless.play import statistics
from hunchless.play.errors import ConflictError
from hunchless.play.match import Match
from hunchless.rules import Status
from hunchless.rules.errors import N_
from hunchless.rules.game import CLOCK_MOVES, SYSTEM_RANDOM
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
    if move in CLOCK_MOVES:
        return apply(transaction, match, seat, move, now, player_id=player_id)
    if n == expected:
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
    seats = tuple(
        replace(held, n=n + 1) if n is not None and held.player_id == player_id else held
        for held in match.seats
    )
    after = replace(match, game=game, seats=seats).saved(transaction, now)
    game_id, version = after.stored.id, after.stored.version
    games.log(transaction, LoggedMove(game_id, version, seat, player_id, n, move, now))
    if game.status is Status.OVER:
        games.mark_finished(transaction, game_id)
    statistics.count(transaction, match, after, now)
    return after
