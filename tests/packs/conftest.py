import pytest

from skirmish.packs import load_content
from tests.packs.toy import SCHEMA, SHIPPED, Unit, write_pack


@pytest.fixture(autouse=True)
def shipped(tmp_path, monkeypatch):
    root = tmp_path / "shipped"
    write_pack(root / "content" / "toy", SHIPPED)
    monkeypatch.setattr("skirmish.packs.loading.shipped_root", lambda: root)
    return root


@pytest.fixture
def mod(tmp_path):
    return lambda text="", id="mod", **more: write_pack(tmp_path / id, text, **more)


@pytest.fixture
def unit(mod):
    """The unit `u` of a mod's text."""
    return lambda text: load_content(SCHEMA, [mod(text)]).get("units", "u", Unit)
