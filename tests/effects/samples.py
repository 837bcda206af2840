"""One use of every verb and every test of a condition, for tests that must cover them all."""

PACK = """
counters: {rage: {name: Rage}}
statuses: {itch: {name: Itch, modifiers: [{rolls: [attack], add: -1}]}}
weapons:
  pike: {name: Pike, dice: d8, reach: 2}
  arbalest: {name: Arbalest, use: bow, dice: d12, reload: 1, kind: fire,
             bands: [{up_to: 10, attack: 2}, {up_to: 30}]}
"""
BURN = {"damage": "d4", "kind": "fire"}
ACTIONS = {
    "heal": ({"heal": {"of": "round", "times": 2}}, "regains health equal to twice the round's"),
    "damage": (BURN, "takes d4 fire damage"),
    "status": ({"status": "itch"}, "gets -1 to attack"),
    "clear": ({"clear": "itch"}, "Itch ends"),
    "push": ({"push": 3}, "pushed back 3 steps"),
    "summon": ({"summon": "spearman", "side": "neutral"}, "on nobody's side"),
    "revive": ({"revive": 0.5, "who": "friends"}, "rise again with half health"),
    "strike": ({"strike": "melee"}, "user strikes an enemy for free"),
    "move": ({"move": 4}, "moves 4 steps away"),
    "teleport": ({"teleport": True, "who": "self"}, "reappears beside an enemy"),
    "pull": ({"pull": 3}, "pulled 3 steps closer"),
    "swap": ({"swap": True}, "changes places with the user"),
    "join": ({"join": True, "turns": 2}, "joins the user's side for 2 turns"),
    "become": ({"become": "spearman"}, "turns into a Spearman"),
    "state": ({"state": "asleep"}, "enters the state “asleep”"),
    "terrain": ({"terrain": "wood"}, "patch of wood 6 steps across appears round an enemy"),
    "clear_terrain": ({"clear_terrain": "wood"}, "wood within 3 steps of an enemy is removed"),
    "contest": (
        {"contest": {"against": 12, "fails": [BURN]}},
        "rolls evasion against 12 (on a failure, that figure takes d4 fire damage)",
    ),
    "absorb": ({"absorb": 0.5}, "50% of the damage is absorbed"),
    "counter": ({"counter": "rage", "add": 2}, "count of Rage for an enemy rises by 2"),
    "coins": ({"coins": 5}, "user's side gains 5 coins"),
    "give": ({"give": "victory-banner"}, "enemy gets "),
    "take": ({"take": "victory-banner"}, "for good"),
    "story": ({"story": "Night falls."}, "“Night falls.”"),
    "win": ({"win": True}, "side wins the battle"),
    "lose": ({"lose": True}, "side is routed"),
    "choose": (
        {"choose": [{"text": "Pay", "do": [{"coins": -3}]}, {"text": "Refuse"}]},
        "“Pay” (the figure's side loses 3 coins) or “Refuse” (nothing follows)",
    ),
}
"""Each verb's action, and words that its description must have."""
ONLY_ON = {"absorb": "before-damage", "choose": "camp"}
TESTS = {
    "tags": ["hero"],
    "any_tags": ["hero"],
    "not_tags": ["hero"],
    "against": {"tags": ["hero"]},
    "weapon": ["bow"],
    "arc": ["rear"],
    "range_at_most": 3,
    "range_at_least": 3,
    "charging": True,
    "health_at_most": 0.5,
    "health_at_least": 0.5,
    "terrain": ["wood"],
    "in_formation": True,
    "braced": True,
    "options": {"duels": "true"},
    "carries": ["victory-banner"],
    "has_status": ["itch"],
    "counters": {"rage": {"at_least": 2}},
    "round": 3,
    "damage_kind": ["fire"],
    "damage": {"at_least": 8},
    "side": ["north"],
    "chance": 25,
    "not": {"braced": True},
    "any": [{"braced": True}, {"tags": ["hero"]}],
    "all": [{"braced": True}, {"tags": ["hero"]}],
}
