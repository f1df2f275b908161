from hunchless.rules import Result
from hunchless.rules.statistics import Finish, Tally

WON, LOST, DRAWN = Result.WON, Result.LOST, Result.DRAWN


def game(result, cost=5, *, measure="rows", at=0, hint=False):
    return Finish(result, measure, cost, f"game-{at}", at, assisted=hint)


def tally_of(*finishes):
    tally = Tally()
    for finish in finishes:
        tally = tally.after_beginning().after(finish)
    return tally


def test_every_ending_is_counted():
    tally = tally_of(*map(game, [WON, WON, WON, LOST, LOST, DRAWN]))
    assert (tally.played, tally.won, tally.lost, tally.drawn) == (6, 3, 2, 1)


def test_a_loss_ends_the_streak_and_the_best_streak_stays():
    tally = tally_of(*map(game, [WON, WON, WON, LOST, WON]))
    assert (tally.streak, tally.best_streak) == (1, 3)


def test_a_draw_ends_the_streak():
    assert tally_of(game(WON), game(DRAWN)).streak == 0


def test_wins_are_counted_by_the_rows_they_used():
    tally = tally_of(game(WON, 4), game(WON, 6), game(WON, 4), game(LOST, 10))
    assert (tally.rows_per_win, tally.best_times) == ({4: 2, 6: 1}, ())


def test_the_ten_best_times_of_wins_are_kept_in_order():
    wins = [game(WON, ms, measure="time") for ms in (7, 12, 3, 9, 11, 2, 5, 10, 4, 8, 6, 13)]
    tally = tally_of(*wins, game(LOST, 1, measure="time"))
    assert [time.elapsed_ms for time in tally.best_times] == list(range(2, 12))
    assert tally.rows_per_win == {}


def test_of_two_equal_times_the_earlier_stands_first():
    tally = tally_of(game(WON, measure="time", at=9), game(WON, measure="time", at=10))
    assert [time.game_id for time in tally.best_times] == ["game-9", "game-10"]


def test_a_win_with_a_hint_adds_to_no_streak_best_time_or_rows_per_win():
    tally = tally_of(game(WON, 4), game(WON, hint=True), game(WON, measure="time", hint=True))
    assert (tally.played, tally.streak, tally.best_streak) == (3, 1, 1)
    assert (tally.rows_per_win, tally.best_times) == ({4: 1}, ())


def test_a_loss_with_a_hint_still_ends_the_streak():
    assert tally_of(game(WON), game(LOST, hint=True)).streak == 0


def test_the_thirty_latest_times_without_a_hint_are_kept_in_their_order():
    wins = [game(WON, 100 - at, measure="time", at=at) for at in range(35)]
    tally = tally_of(*wins, game(WON, measure="time", at=40, hint=True), game(LOST, measure="time"))
    assert [time.elapsed_ms for time in tally.recent_times] == list(range(95, 65, -1))


def test_two_players_times_are_merged_by_date():
    own, brought = (
        tally_of(*(game(WON, measure="time", at=at + odd) for at in (0, 2))) for odd in (0, 1)
    )
    merged = own.with_times(brought.best_times, brought.recent_times)
    assert [time.finished_at for time in merged.recent_times] == [0, 1, 2, 3]
