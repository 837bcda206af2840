"""What the referee's and the editor's functions build has the types that their pages are given."""

import pytest
from pydantic import TypeAdapter

from skirmish.battle import BattleRequest
from skirmish.games.dragon_lairs import referee
from skirmish.games.dragon_lairs.editor import scenarios
from skirmish.games.dragon_lairs.editor.wire import Materials, Verdict
from skirmish.games.dragon_lairs.referee import wire
from skirmish.games.dragon_lairs.rules.attack_modifiers import AttackOdds
from tests.wire import conform


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path))


def make(battle, **facts):
    call = TypeAdapter(wire.Call).validate_python(facts)
    need = battle.make(call, wire.Answers(), battle.view()["stamp"])
    conform(wire.Sheet, battle.view())
    return need


def test_a_refereed_battle_from_its_start_to_its_record():
    battle = referee.from_scenario(BattleRequest("two-lairs"))
    sheet = battle.view()
    conform(wire.Sheet, sheet)
    make(battle, call="begin", first=sheet["sides"][0]["id"])
    figure = battle.view()["figures"][0]
    blow = {"call": "attack", "figure": figure["id"], "target": figure["enemies"][0]}
    conform(AttackOdds, battle.odds(referee.Attack(**blow)))
    conform(wire.NoOdds, battle.odds(referee.Attack(**blow | {"target": "nobody"})))
    conform(wire.DiceNeed, make(battle, **blow))
    make(battle, call="health", figure=figure["id"], health=0)
    make(battle, call="stop")
    conform(wire.BattleRecord, battle.view()["record"])
    (listed,) = referee.listed()
    conform(wire.ListedBattle, listed)


def test_the_editors_palette_and_verdicts():
    palette = scenarios.palette([])
    conform(Materials, palette)
    draft = palette["scenarios"]["two-lairs"]
    sound = scenarios.check(scenarios.Sketch("mine", draft))
    faulty = scenarios.check(scenarios.Sketch("mine", draft | {"rounds": "many"}))
    assert sound["figures"]
    assert faulty["problems"]
    conform(Verdict, sound)
    conform(Verdict, faulty)
