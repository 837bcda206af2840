"""K7: warband files."""

import json

import pytest

from skirmish.games.dragon_lairs.campaign import (
    SCHEMA,
    CampaignRules,
    ImportClash,
    export_warband,
    parse_warband,
    with_imports,
)
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.kernel import Refusal
from skirmish.packs import load_content
from skirmish.packs.pictures import data_uri
from tests.games.dragon_lairs.campaign.saga import BLADES, BOOTS, Saga, content_with

ART = {"items": {"charm": data_uri(b'<svg xmlns="http://www.w3.org/2000/svg"/>', "image/svg+xml")}}


@pytest.fixture(scope="module")
def text():
    saga = Saga().camp().order("yeomen", buy="charm").order("yeomen", buy=BLADES)
    lair = {"id": "blue", "plundered_by": "yeomen", "slain": True, "slain_by": "yeomen"}
    saga.fight(sides={"yeomen": {"kills": {"yeomen-2": 3}}}, lairs=[lair])
    saga.order("yeomen", rename={"figure": "yeomen-2", "name": "Old Tom"})
    return export_warband(saga.rules.content.with_art(ART), saga.state, "yeomen").model_dump_json()


@pytest.fixture
def file(text):
    return parse_warband(text)


def test_k7_a_warband_plays_on_without_the_mod_that_it_came_from(file):
    plain = {"warbands": ["humans", "orcs"], "battles": {"one": {"scenario": "two-lairs"}}}
    content = load_content(SCHEMA).with_entries({"campaigns": {"saga": plain}})
    saga = Saga(content=with_imports(content, [file]), start={"warbands": ["humans", file]})
    assert file.art == ART
    assert saga.lines("yeomen", "import") == [(770, None), (0, BLADES), (0, BOOTS), (0, "charm")]
    assert not any(BOOTS in saga.state.hoard_of(lair) for lair in saga.state.lairs)
    assert [it.how for it in saga.state.artifacts[BOOTS].history] == ["start", "plunder", "import"]
    saga.deploy()
    assert [it.name for it in saga.figures("yeomen") if it.veteran] == ["Old Tom"]
    assert (saga.state.battle.sides["yeomen"].level, saga.bearer("charm").side) == (1, "yeomen")


def test_k7_a_campaign_caps_imported_coins_and_levels(file):
    saga = Saga(import_caps={"coins": 100, "levels": 0}, start={"warbands": [file, "bones"]})
    assert (saga["yeomen"].coins, saga["yeomen"].level) == (100 + 200, 0)


def test_k7_a_clashing_definition_is_refused_until_the_user_chooses(file):
    assert with_imports(content_with(), [file]).dump() == content_with().with_art(ART).dump()
    content = content_with(entries={"items": {"charm": {"unique": True, "price": 999}}})
    with pytest.raises(ImportClash, match=r"items/charm choose ours or theirs \(K7\)") as caught:
        with_imports(content, [file])
    assert [it.key for it in caught.value.clashes] == ["items/charm"]
    for keep, price in (({"items/charm": "ours"}, 999), ({"all": "theirs"}, 30)):
        assert Codex(with_imports(content, [file], keep)).items["charm"].price == price


def test_k7_two_imports_with_one_artifact_are_refused_until_the_user_chooses(file):
    rules = CampaignRules(content_with())
    with pytest.raises(ImportClash, match="charm choose yeomen or yeomen-2"):
        rules.start("saga", [file, file], keepers={BOOTS: "yeomen"})
    state = rules.start("saga", [file, file], keepers={BOOTS: "yeomen", "charm": "yeomen-2"})
    assert [state.items_of(it) for it in state.warbands] == [(BLADES, BOOTS), (BLADES, "charm")]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "newer Skirmish"),
        ({"format": "other"}, "not an exported warband"),
        ({"coins": -1}, "coins"),
        ({"ruleset": "chess"}, "for chess"),
        ({"faction": "nobody"}, "unknown faction"),
        ({"items": ["nothing"]}, "unknown item"),
        ({"figures": [{"unit": "ghost", "name": "Boo"}]}, "unknown unit"),
        ({"history": {"charm": [{"holder": 1}]}}, "history"),
        ({"definitions": {"units": {"x": {"role": "foot"}}}}, "unit 'x'"),
        ({"definitions": {"gadgets": {"x": {}}}}, "unknown kind"),
        ({"art": {"items": {"charm": "a.png"}}}, "art"),
    ],
)
def test_k7_a_broken_file_is_refused(text, change, message):
    with pytest.raises(Refusal, match=message):
        file = parse_warband(json.dumps(json.loads(text) | change))
        CampaignRules(with_imports(content_with(), [file])).start("saga", [file, "bones"])


def test_k7_half_a_file_is_refused(text):
    with pytest.raises(Refusal, match="not JSON"):
        parse_warband(text[:200])
