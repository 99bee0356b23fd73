"""Tests and benchmarks share the harness, and neither depends on the other."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FORBIDDEN = {
    "radio": {"harness", "tests", "benchmarks"},
    "harness": {"tests", "benchmarks"},
    "tests": {"benchmarks"},
    "benchmarks": {"tests"},
}


def packages_imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.partition(".")[0]


@pytest.mark.parametrize("folder", FORBIDDEN)
def test_a_folder_imports_nothing_that_is_above_or_beside_it(folder):
    files = sorted((ROOT / folder).rglob("*.py"))
    assert files
    assert [f for f in files if FORBIDDEN[folder].intersection(packages_imported_by(f))] == []
