"""The scripts that run before anything is installed."""

import ast
import importlib
from pathlib import Path

import pytest

TOOLS = Path(__file__).parents[1] / "tools"


def test_another_python_gets_a_new_environment(monkeypatch):
    monkeypatch.syspath_prepend(TOOLS)
    environment = importlib.import_module("_environment")
    before = environment._fingerprint("")
    monkeypatch.setattr(environment.sys, "version", "3.99.0")
    assert environment._fingerprint("") != before


@pytest.mark.parametrize("script", ["check.py", "play.py", "_environment.py"])
def test_an_old_python_can_load_a_script_to_be_told_that_it_is_too_old(script):
    tree = ast.parse((TOOLS / script).read_text(encoding="utf-8"), feature_version=(3, 7))
    imported = {it.module for it in ast.walk(tree) if isinstance(it, ast.ImportFrom)}
    has_annotations = any(isinstance(it, ast.FunctionDef) for it in ast.walk(tree))
    assert "__future__" in imported or not has_annotations
