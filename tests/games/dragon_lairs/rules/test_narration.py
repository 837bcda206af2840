"""Every event has words, and a roll shows every die and modifier."""

import re
from pathlib import Path
from typing import get_args

import pytest

from skirmish.battle.events import DuellingEvent, OmenDeckEvent
from skirmish.games.dragon_lairs.rules.events import BattleEvent
from skirmish.games.dragon_lairs.ruleset import DragonLairs
from skirmish.kernel import narrate
from skirmish.mods.cases import run_cases
from tests.games.dragon_lairs.rules.battles import LAIR, begun, figure, modded, staged
from tests.wire import conform
from tools.write_reference import COOKBOOK

CASES = Path(__file__).parents[3] / "cases" / "dragon-lairs"
ODDITIES = """
items:
  horn:
    name: Horn
    bearer: {}
    on_fall: lost
    abilities:
      blow: {do: [{summon: mercenary-rider}, {push: 2, who: enemies, within: 1}]}
  thorns:
    name: Thorns
    bearer: {}
    triggers: [{event: wounded, do: [{heal: 20, who: self}, {damage: 1}]}]
"""


def told(game, seat, order):
    events = game.answer(seat, order).events + game.settle().events
    return [narrate(game.rules, game.state, event) for event in events]


def listening(method, heard):
    def listen(rules, state, *arguments):
        try:
            method(rules, state, *arguments)
        finally:
            heard.extend((it, narrate(rules, state, it)) for it in arguments[-1].events)

    return listen


@pytest.mark.slow
def test_every_event_that_the_rules_emit_has_words(monkeypatch, tmp_path):
    heard = []
    for name in ("play", "advance"):
        monkeypatch.setattr(DragonLairs, name, listening(getattr(DragonLairs, name), heard))
    run_cases([CASES, COOKBOOK])
    crowded = begun()
    crowded.state.figures["south-2"].presence = "reserve"
    for side in ("south", "north"):
        told(crowded, side, {"deploy": {}})
    content = modded(tmp_path / "mod", ODDITIES)
    attack = {"attack": {"figure": "a", "target": "b"}}
    for item, order in (
        ("horn", {"use": {"figure": "a", "ability": "blow"}}),
        ("horn", attack),
        ("thorns", attack),
    ):
        west = [figure("a", 10, 10, carries=[item])]
        east = [figure("b", 12, 10, carries=[item], health=1 if item == "horn" else 20)]
        staged(west, east, content=content, faces=[19, 1, 1, 1]).answer("west", order)

    own = [it for it in get_args(BattleEvent) if it not in get_args(OmenDeckEvent | DuellingEvent)]
    declared = {tag for it in own for tag in get_args(it.__annotations__["type"])}
    assert {event["type"] for event, words in heard if words} >= declared
    for event, _ in heard:
        conform(BattleEvent, event)
    assert [words for _, words in heard if re.search(r"None|[{}]|  ", words)] == []


@pytest.mark.parametrize(
    ("faces", "words"),
    [
        (
            [3, 9],
            "a strikes at b and misses.\nattack d20 [3] +4 Rear = 7 against evasion d20 [9] = 9",
        ),
        (
            [20, 9, 5, 15],
            "a strikes at b and lands a critical for 7 (13 left).\n"
            "attack d20 [20] +4 Rear = 24 against evasion d20 [9] = 9\n"
            "damage d8 [5] +2 Rear = 7, doubled; armour d20 [15] = 15, halved",
        ),
    ],
)
def test_c5_an_attack_shows_every_die_and_modifier(faces, words):
    game = staged([figure("a", 10, 10)], [figure("b", 12, 10)], faces=faces)
    assert told(game, "west", {"attack": {"figure": "a", "target": "b"}}) == [words]


def test_m1_l3_a_move_that_wakes_a_dragon():
    game = staged([figure("a", 60, 50)], lairs=[LAIR], faces=[4])
    assert told(game, "west", {"move": {"figure": "a", "to": [40, 50]}}) == [
        "a rolls d6 [4] to walk: 4 steps.",
        "a moves 4.0 to (56.0, 50.0).",
        "The Red Dragon is now awake (L3).",
    ]
