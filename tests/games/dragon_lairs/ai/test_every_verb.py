"""The computer values every verb by what it does, and uses it when that is worth while."""

import pytest

from skirmish.ai import computer
from skirmish.effects import Timed
from skirmish.effects.vocabulary import VERBS
from skirmish.games.dragon_lairs.ai.effects import actions_worth
from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.games.dragon_lairs.ai.temperament import Temperament
from skirmish.games.dragon_lairs.rules.verbs.causes import Cause
from skirmish.kernel import play_out
from tests.games.dragon_lairs.ai.test_battle_skills import CONTENT, RED, Staged, line, one

ENTRIES = {
    "damage_kinds": {"flame": {}},
    "counters": {"fury": {}},
    "weapons": {"maul": {"dice": "3d6"}},
    "terrain": {"embers": {"triggers": [{"event": "turn-start", "do": [{"damage": "2d6"}]}]}},
    "statuses": {
        "mighty": {"modifiers": [{"rolls": ["all"], "add": 3}]},
        "armed": {"weapons": ["maul"]},
        "proofed": {"modifiers": [{"takes": {"flame": 0}}]},
        "warded": {"triggers": [{"event": "before-damage", "do": [{"absorb": 0.5}]}]},
    },
    "items": {"charm": {"bearer": {}, "modifiers": [{"rolls": ["all"], "add": 3}]}},
}
MAGE = {"role": "hero", "health": 20, "melee": "d4", "cost": 100, "spells": ["trick"]}
OGRE = {"role": "foot", "health": 30, "melee": "d8", "cost": 200}
EMBERS = {"kind": "embers", "outline": [[40, 54], [48, 54], [48, 62], [40, 62]]}
FRIEND, ENEMY, POINT = ({"target": it} for it in ("friend", "enemy", "point"))

# What the spell is aimed at, what it does, and what is special about the position.
USES = {
    "heal": (FRIEND, {"heal": {"of": "round", "times": 20}}, {"pal": {"health": 3}}),
    "damage": (ENEMY, {"damage": "3d6", "kind": "flame"}, {}),
    "status": (FRIEND, {"status": "armed"}, {}),
    "clear": (ENEMY, {"clear": "mighty"}, {"status": "mighty"}),
    "push": (ENEMY, {"push": 5}, {}),
    "summon": ({}, {"summon": "ogre"}, {}),
    "revive": ({"target": "fallen-friend"}, {"revive": 1}, {"fallen": True}),
    "strike": (ENEMY, {"strike": "melee"}, {"mage": {"at": [58.2, 50]}}),
    "move": (ENEMY, {"move": 6}, {}),
    "teleport": (POINT, {"teleport": True, "who": "self"}, {"mage": {"at": [40, 45]}}),
    "pull": (ENEMY, {"pull": 10}, {"foe": {"at": [60, 40]}, "mage": {"at": [50, 40]}}),
    "swap": (FRIEND, {"swap": True}, {"pal": {"health": 3}}),
    "join": (ENEMY, {"join": True, "turns": 2}, {}),
    "become": ({}, {"become": "ogre"}, {}),
    "state": (ENEMY | {"reach": 40}, {"state": "asleep"}, {"lair": True}),
    "terrain": (POINT, {"terrain": "embers", "radius": 1}, {}),
    "clear_terrain": (POINT, {"clear_terrain": "embers"}, {"embers": True}),
    "contest": (ENEMY, {"contest": {"against": 15, "fails": [{"damage": "3d6"}]}}, {}),
    "absorb": (FRIEND, {"status": "warded"}, {}),
    "counter": ({}, {"counter": "fury", "add": 2}, {}),
    "coins": ({}, {"coins": 50}, {}),
    "give": (FRIEND, {"give": "charm"}, {}),
    "take": (ENEMY, {"take": "charm"}, {"foe": {"carries": ["charm"]}}),
    "win": ({}, {"win": True}, {}),
    "lose": ({}, {"lose": True, "side": "them"}, {}),
}
WORTHLESS_IN_BATTLE = ("story", "choose")


def staged(aim, action, special, seed=0):
    """A mage stands behind two ogres, its friend and its foe, who are in contact."""
    spell = {**aim, "action": False, "mana": 0, "do": [action]}
    units = {"mage": MAGE, "ogre": OGRE}
    content = CONTENT.with_entries(ENTRIES | {"spells": {"trick": spell}, "units": units})
    ours = [
        one("mage", "mage", 48, 50) | special.get("mage", {}),
        one("pal", "ogre", 53.8, 50) | special.get("pal", {}),
        one("spare", "ogre", 44, 56),
    ]
    theirs = [one("foe", "ogre", 56, 50, 180) | special.get("foe", {})]
    table = {"lairs": [RED | {"at": [30, 40], "state": "hunting"}]} if "lair" in special else {}
    if "embers" in special:
        table["terrain"] = [EMBERS]
        theirs.append(one("other", "ogre", 44, 53.8, 90))
    game = Staged(ours, theirs, seed, content=content, **table)
    if "status" in special:
        game["foe"].statuses = (Timed(special["status"], "them", None),)
        game.field.effects_changed()
    if "fallen" in special:
        game.field.lift(game["spare"], fallen=True)
    return game


def value(game, target=None, point=None):
    now = Situation(game.field, "us", {}, Temperament(), {})
    deed = Cause("trick", game["mage"], target and game[target], point)
    return actions_worth(now, now.field.codex.spells["trick"].do, deed)


@pytest.mark.parametrize("verb", [it for it in VERBS if it not in WORTHLESS_IN_BATTLE])
def test_b7_the_computer_uses_each_verb_where_it_does_good(verb):
    assert staged(*USES[verb]).play().told("ability", ability="trick")


@pytest.mark.parametrize("level", ["easy", "hard", "random"])
@pytest.mark.parametrize("verb", USES)
def test_no_level_gives_a_refused_order_with_any_verb(verb, level):
    game = staged(*USES[verb])
    players = {"us": computer(level), "them": computer(level)}
    out = play_out(game.rules, game.position, players, lambda state: state.round > 3)
    assert out.events
    assert out.fumbles == []


@pytest.mark.parametrize(
    ("aim", "action", "target"),
    [
        (FRIEND, {"damage": "d6"}, "pal"),
        (FRIEND, {"join": True, "side": "them"}, "pal"),
        (FRIEND, {"become": "spearman"}, "pal"),
        (FRIEND, {"contest": {"fails": [{"damage": "d6"}]}}, "pal"),
        (ENEMY, {"status": "armed"}, "foe"),
        (ENEMY, {"status": "proofed"}, "foe"),
        (ENEMY, {"give": "charm"}, "foe"),
        ({}, {"summon": "ogre", "side": "them"}, None),
        ({}, {"coins": -5}, None),
        ({}, {"lose": True}, None),
        ({}, {"win": True, "side": "them"}, None),
    ],
)
def test_what_helps_the_enemy_is_left_unused(aim, action, target):
    game = staged(aim, action, {})
    assert value(game, target) < 0
    assert not game.play().told("ability")


def test_a_story_is_worth_nothing():
    assert value(staged({}, {"story": "Hark."}, {})) == 0


def test_chances_contests_and_resistances_scale_the_worth():
    burn = {"damage": "d6", "kind": "flame"}
    whole = value(staged(ENEMY, burn, {}), "foe")
    by_chance = staged(ENEMY, burn | {"when": {"chance": 25}}, {})
    contested = staged(ENEMY, {"contest": {"against": 11, "fails": [burn]}}, {})
    assert value(by_chance, "foe") == pytest.approx(whole / 4)
    assert value(contested, "foe") == pytest.approx(whole / 2)
    assert value(staged(ENEMY, burn, {"status": "proofed"}), "foe") == 0 < whole


@pytest.mark.parametrize("shape", [{"cone": 40}, {"line": 2}])
def test_a_cone_or_a_line_is_pointed_at_the_enemy_and_past_friends(shape):
    spell = {"target": "point", "do": [{"damage": "3d6", "within": 12, **shape}]}
    content = CONTENT.with_entries({"spells": {"trick": spell}, "units": {"mage": MAGE}})
    ours = [one("mage", "mage", 50, 50), *line("foot", "spearman", 55, 48, 3)]
    theirs = [one("east", "cleaver", 60, 50), one("north", "cleaver", 50, 60)]
    played = Staged(ours, theirs, content=content).play()
    assert [it["figure"] for it in played.told("harmed")] == ["north"]
    (cast,) = played.told("ability")
    assert cast["sweep"] == {"within": 12, "cone": None, "line": None} | shape
