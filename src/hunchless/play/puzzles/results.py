"""Telling a player about puzzles, and about how everyone did."""

from hunchless.play.puzzles import days, posing, trying
from hunchless.play.puzzles.views import Dailies, Daily, OwnTry, Puzzle, Record, Results, Standing
from hunchless.rules import Result
from hunchless.rules.catalogue import GAMES
from hunchless.store import Transaction, players, puzzles, tries
from hunchless.store.puzzles import StoredPuzzle
from hunchless.store.tries import Listed, StoredTry

LISTED_DAILY, LISTED_SHARED = 30, 500


def summary(transaction: Transaction, puzzle: StoredPuzzle, player_id: str) -> Puzzle:
    own = tries.find(transaction, puzzle.id, player_id)
    tried, solved = tries.totals(transaction, puzzle.id)
    return Puzzle(
        id=puzzle.id,
        game=puzzle.game,
        level=puzzle.level,
        measure=GAMES[puzzle.game].rules.measure,
        day=puzzle.day,
        title=puzzle.title,
        yours=puzzle.maker_id == player_id,
        created_at=None if puzzle.day else puzzle.created_at,
        tried=tried,
        solved=solved,
        own=OwnTry(_result(own), own.cost, own.assisted, own.game_id, own.name) if own else None,
    )


def of_player(transaction: Transaction, player_id: str, *, with_dailies: bool) -> list[Puzzle]:
    found = puzzles.of_player(transaction, player_id, dailies=with_dailies)
    return [summary(transaction, puzzle, player_id) for puzzle in found]


def dailies(transaction: Transaction, player_id: str, now: int) -> Dailies:
    games = [
        Daily(summary(transaction, each, player_id), _record(transaction, each, player_id, now))
        for each in posing.todays(now)
    ]
    return Dailies(days.day_at(now), days.left_ms(now), games)


def records(transaction: Transaction, player_id: str, now: int) -> dict[str, Record]:
    found = {each.game: _record(transaction, each, player_id, now) for each in posing.todays(now)}
    return {game: record for game, record in found.items() if record.played}


def results(transaction: Transaction, puzzle: StoredPuzzle, player_id: str, now: int) -> Results:
    seen = summary(transaction, puzzle, player_id)
    return Results(
        puzzle=seen,
        open=trying.is_open(puzzle, now),
        maker=_maker(transaction, puzzle),
        standings=_standings(transaction, puzzle, seen, player_id),
        record=_record(transaction, puzzle, player_id, now) if puzzle.day else None,
        next_in_ms=days.left_ms(now) if puzzle.day else None,
    )


def _standings(
    transaction: Transaction, puzzle: StoredPuzzle, seen: Puzzle, player_id: str
) -> list[Standing]:
    listed = tries.best(transaction, puzzle.id, LISTED_DAILY if puzzle.day else LISTED_SHARED)
    ranks: dict[int | None, int] = {}
    for place, each in enumerate(listed, 1):
        if each.stored.ranked:
            ranks.setdefault(each.stored.cost, place)
    if all(each.stored.player_id != player_id for each in listed):
        for own in tries.best(transaction, puzzle.id, 1, player_id):
            listed.append(own)
            if own.stored.ranked:
                ranks[own.stored.cost] = tries.count_better(transaction, own.stored) + 1
    done = bool(seen.own and seen.own.result)

    def standing(each: Listed) -> Standing:
        stored = each.stored
        you, maker = stored.player_id == player_id, stored.player_id == puzzle.maker_id
        watchable = stored.result and not puzzle.day and (seen.yours or (done and (you or maker)))
        return Standing(
            result=_result(stored),
            cost=stored.cost,
            assisted=stored.assisted,
            rank=ranks[stored.cost] if stored.ranked else None,
            name=each.account_name or stored.name,
            verified=stored.verified,
            practice=stored.practice,
            you=you,
            maker=maker,
            replay=each.replay_id if watchable else None,
        )

    return list(map(standing, listed))


def _maker(transaction: Transaction, puzzle: StoredPuzzle) -> str | None:
    if puzzle.maker_id is None:
        return None
    own = tries.find(transaction, puzzle.id, puzzle.maker_id)
    return players.name_of(transaction, puzzle.maker_id) or (own.name if own else None)


def _record(transaction: Transaction, puzzle: StoredPuzzle, player_id: str, now: int) -> Record:
    return days.record(tries.days_played(transaction, player_id, puzzle.game), now)


def _result(stored: StoredTry) -> Result | None:
    return Result(stored.result) if stored.result else None
