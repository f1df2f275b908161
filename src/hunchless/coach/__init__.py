"""Hints, reviews and bots: the solvers’ results as facts that a page can put into words."""
