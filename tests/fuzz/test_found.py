"""Inputs that once crashed a parser, or got a poor refusal."""

import json

import pytest
from starlette.testclient import TestClient

from skirmish import mods
from skirmish.games.dragon_lairs.campaign import parse_warband
from skirmish.kernel import Refusal
from skirmish.web.application import application
from tools.fuzz.mutation import zipped

DEEP = json.loads("[" * 500 + "]" * 500)
HALF = "d\ud8004"


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path / "home"))


@pytest.fixture(scope="module")
def site():
    return TestClient(application(), base_url="http://127.0.0.1:8642")


@pytest.mark.parametrize(
    ("path", "body", "reason"),
    [
        ("editor/check", {"id": "a", "scenario": {"name": DEEP}}, "nested more than 40 deep"),
        ("games/g/seats/a/answer", {"number": 0, "reply": {"buy": DEEP}}, "nested more than 40"),
        ("editor/check", {"id": "a", "scenario": {"name": [HALF]}}, "U+D800"),
        ("editor/check", {"id": "a", "scenario": {HALF: 1}}, "U+D800"),
    ],
)
def test_a_body_that_cannot_be_copied_or_written_is_refused(site, path, body, reason):
    headers = {"content-type": "application/json"}
    response = site.post(f"/api/{path}", content=json.dumps(body), headers=headers)
    assert response.status_code == 400
    assert reason in response.json()["error"]


@pytest.mark.parametrize("part", [{"melee": HALF}, {HALF: 1}, {"items": [[HALF]]}])
def test_k7_half_a_character_is_refused_anywhere_in_a_warband(part):
    with pytest.raises(Refusal, match=r"U\+D800"):
        parse_warband(json.dumps({"format": "skirmish-warband", "definitions": part}), "it")


@pytest.mark.parametrize(
    "data",
    [zipped({"pack.yaml": b"id: a"})[5:], zipped({"x" * 300: b""})],
    ids=["its start is lost", "a name is too long"],
)
def test_a_zip_that_cannot_be_unpacked_is_refused(tmp_path, data):
    (tmp_path / "a.zip").write_bytes(data)
    with pytest.raises(Refusal, match="neither a pack nor a sound zip"):
        mods.install(tmp_path / "a.zip")


def test_a_case_files_unknown_ruleset_is_told_at_its_line(tmp_path):
    file = tmp_path / "cases.yaml"
    file.write_text("# Mine.\nruleset: STRATEGISTS\ncases: []\n", encoding="utf-8")
    (result,) = mods.run_cases([file])
    assert str(result.failures[0]).startswith(f"{file}:2:10: unknown ruleset")
