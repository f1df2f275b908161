"""Looking back on one side's rows in a finished game."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from hunchless.coach import marks, splits
from hunchless.coach.facts import CoachsGuess, ReviewedRow, ReviewedSide, Summary
from hunchless.rules import Clue, score
from hunchless.rules.codebreaker import CodeView
from hunchless.rules.codes import BLANK
from hunchless.solvers.codes import Position, suggest


def review(view: CodeView, side: str, *, own: bool) -> ReviewedSide:
    rows = tuple(_reviewed_rows(view))
    solved = any(row.guess == view.secret for row in rows)
    return ReviewedSide(side, own, view.secret, solved, rows, _summary(rows))


def _reviewed_rows(view: CodeView) -> Iterator[ReviewedRow]:
    position, win = Position(view.shape), Clue(view.pegs, 0)
    for (guess, clue), contradicts in zip(view.answered, _contradictions(view), strict=True):
        best = suggest(position)
        groups, coachs = position.split(guess), position.split(best.guess)
        last_row = len(position.rows) + 1 == view.max_rows
        yield ReviewedRow(
            guess=guess,
            exact=clue.exact,
            misplaced=clue.misplaced,
            before=position.count,
            after=groups[clue],
            possible=splits.is_possible(guess, groups),
            contradicts=tuple(contradicts),
            expected_left=splits.describe(groups).expected_left,
            coach=CoachsGuess(
                guess=best.guess,
                possible=splits.is_possible(best.guess, coachs),
                expected_left=splits.describe(coachs).expected_left,
                basis=best.basis.value,
                exact=best.exact,
            ),
            skill=marks.skill(groups, coachs, win, last_row=last_row),
            luck=marks.luck(groups, clue, win),
        )
        position = position.after(guess, clue)


def _contradictions(view: CodeView) -> list[list[int]]:
    """For each row, the earlier ones that each rule its guess out."""
    level, rows = view.shape, view.answered
    found: list[list[int]] = [[] for _ in rows]
    for number, (guess, clue) in enumerate(rows, 1):
        alone: Position | None = None  # A pass over every secret, so only if blanks call for it.
        for (later, _), contradicts in zip(rows[number:], found[number:], strict=True):
            if BLANK not in later:
                if score(later, guess) != clue:
                    contradicts.append(number)
            elif level.within_cap(later):
                alone = alone or Position(level, [(guess, clue)])
                if not splits.is_possible(later, alone.split(later)):
                    contradicts.append(number)
    return found


def _summary(rows: Sequence[ReviewedRow]) -> Summary:
    if not rows:
        return Summary(None, None, 0, None, None)
    skills, lucks = [row.skill for row in rows], [row.luck for row in rows]
    return Summary(
        skill=round(fmean(skills)),
        luck=round(fmean(lucks)),
        contradictions=sum(bool(row.contradicts) for row in rows),
        weakest_row=skills.index(min(skills)) + 1 if min(skills) < 100 else None,
        luckiest_row=lucks.index(max(lucks)) + 1,
    )
