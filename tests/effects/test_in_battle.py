"""The vocabulary on the table, with scripted dice. The example packs' cases cover the rest."""

from math import dist

import pytest

from skirmish.ai import computer
from skirmish.kernel import play_out
from tests.games.dragon_lairs.campaign.saga import Saga, content_with
from tests.games.dragon_lairs.rules.battles import figure, modded, staged

HIT = (19, 1, 4, 1)
"""Attack, evasion, damage and armour: a hit for 4."""
PACK = """
items:
  charm: {abstract: true, bearer: {}}
  thorns: {extends: charm, triggers: [{event: wounded, do: [{damage: 1, armour_roll: false}]}]}
  tonic: {extends: charm, triggers: [{event: pick-up, do: [{heal: 5}]}]}
  greed: {extends: charm, triggers: [{event: plunder, do: [{heal: 5}]}]}
  egg: {extends: charm, triggers: [{event: fall, do: [{summon: spearman, count: 2}]}]}
  grudge:
    extends: charm
    triggers: [{event: hit, when: {health_at_most: 0.5, range_at_least: 5}, do: [{push: 2}]}]
  drum: {abilities: {beat: {who: army, do: [{status: dread, who: army}]}}}
statuses:
  dread: {modifiers: [{rolls: [attack], add: -3, who: enemies, within: 2}]}
units:
  troll: {role: monster, radius: 2, health: 40, melee: d6, cost: 60}
  mother:
    extends: troll
    abilities: {call: {uses: 1, do: [{summon: whelp}]}}
  whelp: {role: monster, health: 5, melee: d4, stride: 2, cost: 5}
monsters:
  troll:
    unit: troll
    hoard: red-hoard
    start: walking
    states:
      walking: {behaviour: patrol, radius: 10}
      running: {behaviour: flee}
      slain: {behaviour: dead}
    transitions: [{from: [walking], event: attacked, when: {health_at_most: 0.5}, to: running}]
  mother:
    unit: mother
    hoard: red-hoard
    start: hunting
    states: {hunting: {behaviour: hunt}, slain: {behaviour: dead}}
"""
TROLL = {"id": "troll", "monster": "troll", "at": [50, 50]}
MOTHER = {"id": "mother", "monster": "mother", "at": [50, 50]}


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return modded(tmp_path_factory.mktemp("packs") / "mod", PACK)


def give(game, **order):
    return game.answer(game.questions()[0].seat, order).events + game.settle().events


def pass_round(game):
    return give(game, end_turn="west") + give(game, end_turn="east")


def told(events, kind):
    return [each for each in events if each["type"] == kind]


def duel(content, ours, theirs, faces=HIT):
    west = [figure("a", 10, 10, **ours), figure("c", 10, 40)]
    east = [figure("b", 12, 10, facing=180, **theirs), figure("d", 80, 40)]
    game = staged(west, east, faces=faces, content=content)
    return game, give(game, attack={"figure": "a", "target": "b"})


def test_a_wound_is_answered(content):
    game, _ = duel(content, {}, {"carries": ["thorns"]})
    assert [game.state.figures[it].health for it in "ab"] == [19, 16]


def test_a_trigger_loop_is_cut_with_a_message(content):
    giant = {"pawn": {"role": "foot", "health": 500, "melee": "d8", "cost": 20}}
    west, east = (
        [figure("a", 10, 10, carries=["thorns"])],
        [figure("b", 12, 10, carries=["thorns"])],
    )
    game = staged(west, east, faces=HIT, content=content, units=giant)
    events = give(game, attack={"figure": "a", "target": "b"})
    assert [(it["source"], it["limit"]) for it in told(events, "loop-cut")] == [("Thorns", 100)]
    assert len(told(events, "harmed")) == 101


def test_a_fallen_holder_summons_round_its_place(content):
    game, events = duel(content, {}, {"carries": ["egg"], "health": 1})
    hatched = [game.state.figures[it["figure"]] for it in told(events, "summoned")]
    assert [(it.side, dist(it.at, (12, 10)) < 3) for it in hatched] == [("east", True)] * 2


def test_e13_picking_up_sets_an_item_off(content):
    west = [figure("a", 10, 10), figure("c", 12, 14, health=3)]
    east = [figure("b", 12, 10, health=1, carries=["tonic"]), figure("d", 80, 40)]
    game = staged(west, east, faces=(*HIT, 6), content=content)
    give(game, attack={"figure": "a", "target": "b"})
    give(game, move={"figure": "c", "to": [12.2, 11]})
    assert game.state.figures["c"].health == 8


def test_l7_plunder_sets_a_trigger_off(content):
    thief = figure("a", 50, 58, health=3, carries=["greed"])
    lair = TROLL | {"state": "slain"}
    game = staged([thief], faces=[6] * 9, content=content, lairs=[lair])
    for y in (57, 63, 69):
        events = give(game, move={"figure": "a", "to": [50, y]})
        pass_round(game)
    assert told(events, "plundered") and game.state.figures["a"].health == 8


@pytest.mark.parametrize(("health", "x", "ends"), [(10, 17, 19), (11, 17, 17), (10, 16, 16)])
def test_a_trigger_tests_health_and_range(content, health, x, ends):
    archer = figure("a", 10, 10, "bowman", health=health, carries=["grudge"])
    game = staged([archer], [figure("b", x, 10)], faces=(15, 1, 4, 1), content=content)
    give(game, shoot={"figure": "a", "target": "b"})
    assert game.state.figures["b"].at == pytest.approx((ends, 10))


def test_an_aura_given_to_an_army_is_measured_from_its_figures(content):
    east = [figure("near", 12, 10), figure("far", 10, 20, "bowman")]
    game = staged([figure("a", 10, 10, carries=[])], east, content=content)
    game.state.sides["west"].gear = ("drum",)
    game.rules.field(game.state).effects_changed()
    give(game, use={"figure": "a", "ability": "beat"})
    give(game, end_turn="west")
    blows = give(game, shoot={"figure": "far", "target": "a"})
    blows += give(game, attack={"figure": "near", "target": "a"})
    labels = [[it["label"] for it in blow["attack"]["added"]] for blow in told(blows, "attack")]
    assert ["Dread" in each for each in labels] == [False, True]


@pytest.mark.parametrize(
    "ground",
    [
        {},
        {"terrain": [{"kind": "rock", "outline": [[47, 58], [53, 58], [53, 63], [47, 63]]}]},
        {"table": [200, 58]},
    ],
)
def test_a_walker_patrols_all_the_way_round(content, ground):
    west, east = [figure("a", 150, 10)], [figure("z", 190, 10)]
    game = staged(west, east, content=content, lairs=[TROLL], **ground)
    quarters = set()
    for _ in range(28):
        pass_round(game)
        x, y = game.state.figures["troll"].at
        quarters.add((x > 50, y > 50))
    assert len(quarters) == 4


def test_a_hurt_walker_breaks_out_of_a_melee_under_a_parting_blow(content):
    lair = TROLL | {"monster_at": [70, 50], "health": 22}
    game = staged([figure("a", 73, 50)], faces=(*HIT, 5, *HIT), content=content, lairs=[lair])
    give(game, attack={"figure": "a", "target": "troll"})
    assert game.state.lairs["troll"].state == "running"
    pass_round(game)
    troll = game.state.figures["troll"]
    assert troll.at == pytest.approx((65, 50)) and troll.health < 18


def test_l10_a_monster_answers_a_spell_with_its_health_after_it(content):
    lair = TROLL | {"health": 21}
    mage = {"mage": {"role": "hero", "health": 9, "melee": 1, "cost": 9, "spells": ["thunderclap"]}}
    west = [figure("a", 60, 50, "mage")]
    game = staged(west, faces=(4, 1), content=content, lairs=[lair], units=mage)
    give(game, use={"figure": "a", "ability": "thunderclap", "at": [50, 50]})
    assert game.state.lairs["troll"].state == "running"


def test_a_wild_monster_summons_a_brood_that_hunts(content):
    game = staged([figure("a", 70, 50, "bowman")], content=content, lairs=[MOTHER])
    events = [event for _ in range(8) for event in pass_round(game)]
    assert [it["figure"] for it in told(events, "summoned")] == ["brood-1"]
    blows = {(it["figure"], it["target"]) for it in told(events, "attack")}
    assert ("brood-1", "a") in blows and {target for _, target in blows} == {"a"}
    assert "brood-1" in str(game.rules.scene(game.view("west")))


def test_the_computer_fights_a_brood(content):
    west = [figure(f"a{n}", 62, 46 + 3 * n) for n in range(4)]
    game = staged(west, content=content, lairs=[MOTHER])
    players = {side: computer("normal") for side in ("west", "east")}
    out = play_out(game.rules, game.position, players, lambda state: state.round > 12)
    assert not out.fumbles
    assert any(it["target"] == "brood-1" for it in told(out.events, "attack"))


@pytest.mark.parametrize(
    ("fields", "holder"),
    [
        ({"on_fall": "kept"}, "yeomen"),
        ({"on_fall": "dropped"}, "bones"),
        ({"on_fall": "lost"}, None),
        ({"on_fall": "lost", "prize": True}, "bones"),
    ],
)
def test_e13_an_items_fate_reaches_the_aftermath(fields, holder):
    thorn = {"event": "turn-start", "do": [{"damage": 999}]}
    item = {"unique": True, "bearer": {}, "triggers": [thorn], **fields}
    saga = Saga(content=content_with(entries={"items": {"doom": item}})).camp()
    saga.grant("yeomen", "doom")
    saga.order("yeomen", equip={"item": "doom", "figure": saga["yeomen"].roster[0].id}).deploy()
    if saga.state.battle.turn != "yeomen":
        saga.order("bones", end_turn="bones")
    assert any(event["type"] == "fell" for event in saga.events)
    saga.order("yeomen", concede="yeomen")
    assert (len(saga.state.battles), saga.state.holder_of("doom")) == (1, holder)
