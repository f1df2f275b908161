"""The Minesweeper solver and coach, beside their peers."""
