"""What only other machines would show."""

import mimetypes
from importlib import reload

from starlette.testclient import TestClient

from skirmish.web import assets
from skirmish.web.application import application
from skirmish.web.sharing import addresses


def test_links_prefer_the_routed_address_to_a_virtual_adapters(monkeypatch):
    monkeypatch.setattr(addresses, "own_addresses", lambda: ["192.168.56.1", "10.0.0.4"])
    monkeypatch.setattr(addresses, "routed_address", lambda: "10.0.0.4")
    assert addresses.origin("0.0.0.0", 80) == "http://10.0.0.4:80"


def test_a_picture_keeps_its_type_whatever_the_system_says(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path))
    mimetypes.add_type("text/plain", ".svg")
    reload(assets)
    with TestClient(application(), base_url="http://127.0.0.1:8642") as client:
        assert client.get("/static/art/title.svg").headers["content-type"] == "image/svg+xml"
