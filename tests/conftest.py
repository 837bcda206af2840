"""What every test run shares: its order, and settings that save time."""

import gc
import os
import sys

import pytest

pytest_plugins = ["tests.cli.shell", "tests.web.browser"]

# Containers often forbid bytecode, and then each process that a test starts compiles the package.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(50_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Files that use the browser go last: its event loop holds the thread until the run ends."""
    browsing = {item.path for item in items if "browser" in item.fixturenames}
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
    items.sort(key=lambda item: item.path in browsing)
    gc.freeze()  # What is imported stays, so the collector need not look at it again.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
