from collections import Counter
from random import Random

import pytest

from hunchless.coach.facts import MoveMade, Side
from hunchless.coach.mines import judge
from hunchless.coach.mines.reviews import review
from hunchless.rules import MinePosition, Result, start_game
from tests.solvers.mines import plain


def clumsy_game(rng, level="5x4/5"):
    """A finished game, and the position before each move that changed it."""
    game, moves, before = start_game("minesweeper", level), [], []
    while not game.result():
        column, row = rng.randint(1, game.level.columns), rng.randint(1, game.level.rows)
        is_mine = game.layout and game.layout[game.level.index(column, row)] == "*"
        action = "flag" if rng.random() < (0.8 if is_mine else 0.1) else "open"
        moves.append(MoveMade(f"{action} {column},{row}", len(moves), by_player=True))
        after = game.apply(moves[-1].move, now=moves[-1].at, rng=rng)
        if after.board != game.board:
            before.append(MinePosition(game.view().board, game.level.mines))
        game = after
    return Side("player", True, game.view(), tuple(moves)), before


def test_each_opening_is_judged_as_brute_force_would():
    rng, seen = Random(1), Counter()
    for _ in range(150):
        side, positions = clumsy_game(rng)
        told = review(side)
        assert told.moves[0].opening.label == "first"
        for move, position in list(zip(told.moves, positions, strict=True))[1:]:
            assert (move.opening is None) == (move.action in ("flag", "unflag"))
            if move.opening is None:
                continue
            cells = {move.cell}
            if move.action == "chord":
                cells = {c for c in plain.around(move.cell, position.size) if position.at(c) == "H"}
            fitting, chances = plain.layouts(position), plain.probabilities(position)
            risk = sum(bool(cells & mines) for mines in fitting) / len(fitting)
            least = min(chances.values())
            label = "forced-guess" if least and risk < 1 else "needless-risk"
            assert move.opening.label == (label if risk else "proved")
            assert (move.opening.risk, move.opening.least_risk) == pytest.approx((risk, least))
            assert not risk or chances[move.opening.safest] == least
            seen[move.action, move.opening.label] += 1
    assert len(seen) == 6


def test_a_loss_is_bad_luck_only_if_nothing_was_safe_and_the_mine_was_not_proved():
    rng, seen = Random(2), set()
    for _ in range(100):
        side, positions = clumsy_game(rng)
        verdict, chances = review(side).verdict, plain.probabilities(positions[-1])
        assert (verdict is None) == (side.view.result is Result.WON)
        if verdict:
            assert verdict.mine in side.view.exploded
            assert bool(verdict.safe_deductions) == (0 in chances.values())
            assert bool(verdict.mine_deductions) == (chances[verdict.mine] == 1)
            if verdict.safe_deductions or verdict.mine_deductions:
                assert verdict.kind == "mistake"
            seen.add(verdict.kind)
    assert seen == {"mistake", "bad-luck"}


def test_the_changes_rebuild_each_position():
    side, positions = clumsy_game(Random(3), "intermediate")
    board = [["H"] * 16 for _ in range(10)]
    for move, position in zip(review(side).moves, positions, strict=True):
        assert tuple(map("".join, board)) == position.board
        for column, row, shown in move.changes:
            board[row - 1][column - 1] = shown


def test_past_its_budget_a_review_says_which_openings_are_estimates(monkeypatch):
    game, moves = start_game("minesweeper", layout=["*.*.*.*.*.*"] * 3), []
    for move in ("open 2,1", "open 6,1", "open 10,1", "open 4,3", "open 8,3", "open 2,2", "resign"):
        game = game.apply(move)
        moves.append(MoveMade(move, 0, by_player=True))
    side = Side("player", True, game.view(), tuple(moves))
    whole = review(side)
    monkeypatch.setattr(judge, "_WORK", 1)
    cut = review(side)
    assert cut.verdict == whole.verdict
    assert {move.opening.exact for move in cut.moves if move.opening} == {True, False}
    for exact, other in zip(whole.moves, cut.moves, strict=True):
        if other.opening and other.opening.exact:
            assert other.opening.label == exact.opening.label
