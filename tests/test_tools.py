"""The scripts that run before anything is installed, and the mutation tool."""

import ast
import importlib
import re
import subprocess
import sys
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


SHOP = """
def price(count):
    if count >= 10:
        return count - 1
    return count


def unused(count):
    return -count
"""
ITS_TEST = """
from shop.till import price


def test_price():
    assert [price(2), price(20)] == [2, 19]
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_mutation_tells_the_faults_that_a_test_notices_from_those_that_it_does_not(tmp_path):
    (tmp_path / "shop").mkdir()
    (tmp_path / "shop" / "till.py").write_text(SHOP, encoding="utf-8")
    (tmp_path / "test_till.py").write_text(ITS_TEST, encoding="utf-8")
    command = [sys.executable, TOOLS / "mutate.py", "--source", "shop", "--tests", "test_till.py"]
    told = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert set(re.findall(r"^(\w+) +shop/till.py:\d+: (.*)", told, re.M)) == {
        ("killed", "count - 1 -> count + 1"),
        ("killed", "1 -> 2"),
        ("survived", "count >= 10 -> count > 10"),
        ("survived", "10 -> 11"),
        ("unreached", "-count -> count"),
    }
    assert "2 died of 5" in told
    assert (tmp_path / "shop" / "till.py").read_text(encoding="utf-8") == SHOP
