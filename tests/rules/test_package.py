import ast
import doctest
import importlib
import pkgutil
import sys
from pathlib import Path

import pytest

from hunchless import rules

MODULES = [rules] + [
    importlib.import_module(found.name)
    for found in pkgutil.walk_packages(rules.__path__, "hunchless.rules.")
]


def imports_of(module):
    for node in ast.walk(ast.parse(Path(module.__file__).read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_the_examples_in_the_docstrings_are_true():
    outcomes = [doctest.testmod(module, verbose=False) for module in MODULES]
    assert sum(outcome.attempted for outcome in outcomes) > 0
    assert sum(outcome.failed for outcome in outcomes) == 0


def test_the_rules_need_only_the_standard_library():
    imported = {name for module in MODULES for name in imports_of(module)}
    outside = {name.split(".")[0] for name in imported if not name.startswith("hunchless.rules")}
    assert outside <= sys.stdlib_module_names


def test_a_refusal_repeats_a_users_text_short_and_printable():
    with pytest.raises(rules.MalformedError) as refusal:
        rules.start_game("\x1b[2J%(game)s" + "x" * 500)
    assert str(refusal.value).isprintable()
    assert "x" * 30 not in str(refusal.value)
