"""A player's one counted try at a puzzle: beginning it, and handing it to an account."""

from collections.abc import Sequence
from dataclasses import replace

from hunchless.play import seating, statistics
from hunchless.play.errors import ConflictError
from hunchless.play.ids import new_id
from hunchless.play.match import Match
from hunchless.play.puzzles import days
from hunchless.play.venue import Venue
from hunchless.play.views import Origin
from hunchless.rules import Status
from hunchless.rules.errors import N_
from hunchless.rules.game import Options
from hunchless.store import Transaction, belongings, players, puzzles, replays, tries
from hunchless.store.puzzles import StoredPuzzle
from hunchless.store.tries import StoredTry


def is_open(puzzle: StoredPuzzle, now: int) -> bool:
    return puzzle.day is None or puzzle.day >= days.day_at(now)


def begin(
    transaction: Transaction,
    venue: Venue,
    puzzle: StoredPuzzle,
    player_id: str,
    name: str | None,
    now: int,
) -> Match:
    """The try that they have, or else a new one. The lock keeps two requests from making two."""
    players.lock(transaction, player_id)
    name = None if puzzle.day else name  # Anyone can read a daily's results.
    if own := tries.find(transaction, puzzle.id, player_id):
        if name:
            tries.change(transaction, own.game_id, name=name)
        return Match.load(transaction, own.game_id)
    if not is_open(puzzle, now):
        raise ConflictError("daily-over", N_("That day’s puzzle is over. Play today’s instead."))
    options = Options(**puzzle.options)
    match = seating.create(transaction, venue, player_id, options, seating.Seating(), now)
    return enter(transaction, puzzle, match, player_id, name, practice=puzzle.maker_id == player_id)


def enter(
    transaction: Transaction,
    puzzle: StoredPuzzle,
    match: Match,
    player_id: str,
    name: str | None,
    *,
    practice: bool,
) -> Match:
    """Put a game among the puzzle's results. Its maker can watch it, once it is over."""
    stored = match.stored
    account = players.name_of(transaction, player_id)
    entry = StoredTry(
        puzzle.id, player_id, stored.id, name, bool(account), practice, stored.created_at
    )
    tries.add(transaction, entry)
    if match.game.status is Status.OVER:
        statistics.count_try(transaction, match)
    if puzzle.maker_id:
        replay_id(transaction, stored.id, player_id)
    return match.descended(transaction, Origin(puzzle.id, puzzle.day, counted=True))


def replay_id(transaction: Transaction, game_id: str, player_id: str) -> str:
    """The same each time, if the game is locked."""
    if known := replays.of_game(transaction, game_id, player_id):
        return known
    replays.add(transaction, made := new_id(), game_id, player_id)
    return made


def hand_over(transaction: Transaction, game_ids: Sequence[str], guest_id: str, to: str) -> None:
    """Where both have tried, the account's try counts, unless only the guest's is over."""
    puzzles.hand_over(transaction, guest_id, to)
    replays.hand_over(transaction, game_ids, guest_id, to)
    given = set(game_ids)
    for brought in tries.of_player(transaction, guest_id):
        if brought.game_id not in given:
            continue
        if own := tries.find(transaction, brought.puzzle_id, to):
            held = Match.load(transaction, own.game_id, lock=True)
            stands = held.game.status is Status.OVER or not brought.result
            _drop(transaction, Match.load(transaction, brought.game_id) if stands else held)
        tries.change(transaction, brought.game_id, player_id=to)


def _drop(transaction: Transaction, match: Match) -> None:
    """An unfinished second game must go, since giving it up would show the secret."""
    if match.game.status is not Status.OVER:
        belongings.remove_games(transaction, [match.stored.id])
        return
    tries.remove(transaction, match.stored.id)
    if match.origin:
        match.descended(transaction, replace(match.origin, counted=False))
        belongings.touch(transaction, [match.stored.id])
