"""The status table (N9) and the gunnery table (N16), as shipped and as a pack changes them."""

from itertools import product

import pytest

from skirmish.battle import BattleRequest
from skirmish.games.northern_war.battle_rules import NorthernWar
from skirmish.games.northern_war.cases import Case
from skirmish.games.northern_war.rules import melee, muskets
from skirmish.kernel import Game, Position, Refusal
from skirmish.packs import ContentError
from skirmish.play.catalogue import load
from tests.properties.games import rules_of

RULES = rules_of("northern-war")
# By range: the dice, and the faces that kill, that double for a key figure, and that hit walls.
GUNNERY = {
    1: (3, {1, 2, 3, 4, 5, 6}, {5, 6}, None),
    2: (3, {1, 2, 3, 4, 5}, {5, 6}, None),
    3: (2, {1, 2, 3, 4}, {5, 6}, {5}),
    4: (2, {1, 2, 3}, {5, 6}, {4}),
    5: (2, {1, 2}, {1, 2}, {3}),
    6: (2, {1}, {1}, {2}),
}
# By status: so many shooting dice for so many privates, and melee dice for each line.
STATUS = {0: (1, 4, 0), 1: (1, 3, 1), 2: (1, 2, 2), 3: (2, 3, 3)}
COMPANY = ["irregular-foot", "russian-foot", "russian-grenadiers", "guard-foot"]
GUNS = {"regimental-gun": 0, "field-gun": 0, "bombardiers": 0, "irregulars": 0}
GUARDS = {"guard-foot": 3, "guard-horse": 3}
LISTS = {
    "russia": GUNS | GUARDS | {"foot": 1, "horse": 1, "grenadiers": 2},
    "sweden": GUNS | GUARDS | {"foot": 2, "horse": 2, "grenadiers": 3},
}
GUN = {"id": "gun", "unit": "six-pounder", "at": "e2", "charges": 1}


def staged(south, north, rules=RULES, **more):
    sides = [{"id": "south", "units": south}, {"id": "north", "units": north}]
    return rules.stage(Case.model_validate({"name": "it", "sides": sides, "steps": []} | more))


def battery(cells, fortification=None, rules=RULES):
    """A gun, and so many cells ahead a company too large for one shot to break."""
    at = f"e{2 + cells}"
    foot = {"id": "foot", "unit": "russian-foot", "at": at, "privates": 30}
    works = [{"kind": fortification, "at": at}] if fortification else []
    return staged([GUN], [foot], rules, fortifications=works), at


def fired(state, at, faces, aim="troops", rules=RULES):
    """The privates and key figures lost, and the hits that any walls have left."""
    left = list(faces)
    game = Game(rules, Position(state.copy(), 1), lambda *_: left.pop(0))
    game.answer("south", {"fire": {"cell": "e2", "target": at, "aim": aim}})
    assert left == []
    foot, walls = game.state.units["foot"], [it.hits_left for it in game.state.works.values()]
    return 30 - foot.privates, 4 - len(foot.key_figures), walls


@pytest.mark.parametrize("cells", GUNNERY)
def test_n16_every_roll_against_troops(cells):
    (dice, kills, doubles, _), (state, at) = GUNNERY[cells], battery(cells)
    for faces in product(range(1, 7), repeat=dice):
        killed = sum(it for it in faces if it in kills)
        double = any(faces.count(it) >= 2 for it in doubles)
        assert fired(state, at, faces) == (killed, double, []), faces


@pytest.mark.parametrize("cells", [3, 4, 5, 6])
def test_n16_n19_every_roll_against_a_redoubt_and_its_garrison(cells):
    (dice, kills, doubles, hits), (state, at) = GUNNERY[cells], battery(cells, "redoubt")
    for faces in product(range(1, 7), repeat=dice):
        killed, walls = (
            sum(it for it in faces if it in kills) // 2,
            5 - sum(it in hits for it in faces),
        )
        for aim in (None, "troops", "walls"):
            harm = fired(state, at, faces, aim)
            assert harm == (killed, faces[0] == faces[1] in doubles, [walls]), faces


@pytest.mark.parametrize(("cells", "aim"), list(product([1, 2], ["walls", "troops"])))
def test_n16_canister_cannot_be_fired_at_a_fortification(cells, aim):
    with pytest.raises(Refusal, match=r"canister cannot.*N16"):
        fired(*battery(cells, "redoubt"), [], aim)


@pytest.mark.parametrize(("level", "lines"), list(product(STATUS, [1, 2, 3])))
def test_n5_n9_the_dice_of_every_status_at_every_strength(level, lines):
    dice, per, bonus = STATUS[level]
    for privates in range(1, 13):
        company = {"unit": COMPANY[level], "at": "e4", "privates": privates}
        state = staged([company | {"id": f"line-{it}"} for it in range(lines)], [GUN])
        units, bayonets = state.lines((4, 3)), privates + 2
        firing = privates * min(lines, 2)
        shooting = firing // per * dice if bayonets >= 7 else firing // 4
        fighting = bayonets // 7 + bonus * lines if bayonets >= 7 else 1
        assert muskets.volley_dice(state, units) == shooting, privates
        assert melee.dice(state, units, state.units["gun"]).dice == fighting, privates


@pytest.mark.parametrize("country", LISTS)
def test_n9_the_lists(country):
    codex = RULES.codex
    troops = {role: codex.units[it] for role, it in codex.factions[country].troops.items()}
    assert {role: codex.statuses[it.status].level for role, it in troops.items()} == LISTS[country]


@pytest.mark.parametrize("scenario", RULES.codex.scenarios)
def test_n9_denmark_and_poland_can_take_either_side(scenario):
    for countries in (("denmark", "poland"), ("poland", "denmark")):
        factions = dict(zip(("russia", "sweden"), countries, strict=True))
        state = RULES.start(BattleRequest(scenario, factions=factions))
        for unit in state.units.values():
            assert unit.kind in RULES.codex.factions[factions[unit.side]].troops.values()


def modded(folder, text):
    pack = "id: trial\nname: Trial\nversion: 1.0.0\nruleset: northern-war\n"
    (folder / "pack.yaml").write_text(pack, encoding="utf-8")
    (folder / "changes.yaml").write_text(text, encoding="utf-8")
    return NorthernWar(load("northern-war", [folder]))


def test_n9_a_pack_changes_the_status_table(tmp_path):
    row = "{shooting: {dice: 3, per: 4}, melee: {per: 2}, line_bonus: 5}"
    rules = modded(tmp_path, f"statuses: {{regular: {row}}}")
    state = staged([{"id": "foot", "unit": "russian-foot", "at": "e4"}], [GUN], rules)
    assert muskets.volley_dice(state, [state.units["foot"]]) == 9
    assert melee.dice(state, [state.units["foot"]], state.units["gun"]).dice == 12


def test_n16_n19_a_pack_changes_the_gunnery_table_and_fortifications(tmp_path):
    row = "{shot: ball, dice: 4, kills_on: 3, doubles: [4], fortification_on: 1}"
    walls = "fortifications: {redoubt: {hits: 9}, bastion: {hits: 20}}"
    rules = modded(tmp_path, f"gunnery: {{smoothbore: {{rows: [{row}]}}}}\n{walls}")
    assert fired(*battery(1, None, rules), [2, 3, 4, 4], rules=rules) == (5, 1, [])
    for kind, left in (("redoubt", 7), ("bastion", 18)):
        assert fired(*battery(1, kind, rules), [1, 1, 2, 6], "walls", rules) == (2, 0, [left])
    with pytest.raises(Refusal, match="not within"):
        fired(*battery(2, None, rules), [], rules=rules)


def test_n4_a_pack_changes_an_army(tmp_path):
    text = """
units: {streltsy: {arm: foot, status: irregular, privates: 20}}
factions: {russia: {troops: {foot: streltsy}}}
scenarios: {meeting: {sides: {russia: {army: [{role: foot, size: battalion}]}}}}
"""
    state = modded(tmp_path, text).start(BattleRequest("meeting"))
    army = [(it.kind, it.figures) for it in state.units.values() if it.side == "russia"]
    assert army == [("streltsy", 24)] * 3


@pytest.mark.parametrize(
    ("kind", "key", "field", "why"),
    [
        ("units", "russian-foot", "privates: 11", "12 or more.*N4"),
        ("units", "russian-foot", "privates: 45", "44"),
        ("units", "russian-foot", "pikemen: 13", "among its privates"),
        ("units", "russian-foot", "status: regulr", "regular"),
        ("units", "russian-foot", "gunnery: smoothbore", "nothing else.*N16"),
        ("units", "drabants", "privates: 12", "13 privates.*N6"),
        ("units", "six-pounder", "privates: 3", "5 or 6.*N7"),
        ("statuses", "guard", "shooting: {per: 0}", "1"),
        ("gunnery", "smoothbore", "rows: [{shot: ball, dice: 2, kills_on: 7}]", "6"),
        ("fortifications", "house", "hits: 0", "1"),
        ("scenarios", "meeting", "terrain: {wood: [z9]}", "off the board"),
        ("scenarios", "meeting", "terrain: {marsh: [b6]}", "given twice"),
        ("scenarios", "meeting", "sides: {russia: {army: [{role: fot}]}}", "foot"),
        ("scenarios", "meeting", "sides: {russia: {rear: {camp: 8}}}", "different columns"),
    ],
)
def test_bad_content_is_refused_with_its_file_and_line(tmp_path, kind, key, field, why):
    with pytest.raises(ContentError, match=rf"changes\.yaml:3:.*{why}"):
        modded(tmp_path, f"{kind}:\n  {key}:\n    {field}\n")


@pytest.mark.parametrize(
    ("unit", "more", "why"),
    [
        ({}, {"fortifications": [{"kind": "house", "at": "a1", "holder": "nort"}]}, "north"),
        ({}, {"fortifications": [{"kind": "house", "at": "e4"}]}, "horse cannot stand"),
        ({"formation": "square"}, {}, "only infantry"),
    ],
)
def test_a_case_that_could_not_arise_is_refused(unit, more, why):
    with pytest.raises(Refusal, match=why):
        staged([{"id": "horse", "unit": "drabants", "at": "e4"} | unit], [GUN], **more)


def test_n15_the_cell_that_a_unit_would_leave_does_not_block_its_volley():
    foot = {"unit": "russian-foot"}
    south = [foot | {"id": key, "at": at} for key, at in (("a", "f4"), ("b", "f4"), ("c", "e4"))]
    state = staged(south, [foot | {"id": "z", "at": "f5"}])
    lines, target, from_e3 = state.lines((5, 3)), (5, 4), ((4, 2), "north")
    assert muskets.why_not_volley(state, lines, target, from_e3) is None
    assert "blocks" in str(muskets.why_not_volley(state, lines[:1], target, from_e3))
