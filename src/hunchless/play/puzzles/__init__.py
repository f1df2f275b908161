"""One secret or layout for many players, with one counted try each: dailies and shared links."""

from hunchless.play.puzzles.desk import Puzzles

__all__ = ["Puzzles"]
