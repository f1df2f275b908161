"""Hunchless: deduction games for the browser, the terminal and Python."""
