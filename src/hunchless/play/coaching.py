"""Who may have which help, and what it does to a game. The coach is handed views only."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from hunchless.coach.catalogue import COACHES, Coach
from hunchless.coach.facts import Hint, Question, Review
from hunchless.play import moves, seating
from hunchless.play.errors import ConflictError
from hunchless.play.match import Match
from hunchless.rules import IllegalError
from hunchless.rules.errors import N_
from hunchless.rules.game import require_unfinished
from hunchless.store import Transaction


def hint_work(match: Match, player_id: str, question: Question, now: int) -> Callable[[], Hint]:
    view, coach = match.game.view(match.seat_of(player_id), now), _coach_of(match)
    if not match.allows_hints:
        raise ConflictError("no-hints", N_("There are no hints in a duel between people."))
    require_unfinished(match.game)
    return lambda: coach.hint(view, question)


def mark_assisted(transaction: Transaction, hinted: Match, now: int) -> Match | None:
    """Call before giving a hint. None if a move has overtaken it, and it must not be given."""
    match = Match.load(transaction, hinted.stored.id, lock=True)
    if match.game != hinted.game:
        return None
    if match.stored.assisted:
        return match
    return replace(match, stored=replace(match.stored, assisted=True)).saved(transaction, now)


def review_work(match: Match, player_id: str, now: int) -> Callable[[], Review]:
    own_seat, coach = match.seat_of(player_id), _coach_of(match)
    match.require_over()
    seats = sorted(range(len(match.seats)), key=lambda seat: seat != own_seat)
    sides = [
        (match.game.view(seat, now), match.game.sides[seat], match.players[seat] == player_id)
        for seat in seats
    ]
    return lambda: Review(tuple(coach.review(view, side, own=own) for view, side, own in sides))


def retry(
    transaction: Transaction, match: Match, player_id: str, row: int, now: int, rng: Random
) -> Match:
    """A practice game that has reached a row of a finished one."""
    view, coach = match.game.view(match.seat_of(player_id), now), _coach_of(match)
    match.require_over()
    again = coach.retry(match.stored.game, view, row)
    practice = seating.create(transaction, player_id, again.options, seating.Seating(), now, rng)
    for move in again.moves:
        practice = moves.apply(transaction, practice, 0, move, now)
    return practice


def _coach_of(match: Match) -> Coach:
    if not match.coached:
        raise IllegalError("no-coach", N_("This game has no coach yet."))
    return COACHES[type(match.game)]
