"""Temperaments are content, and each shows in play."""

from dataclasses import fields

import pytest

from skirmish import play
from skirmish.games.dragon_lairs.ai import Temperament
from skirmish.games.dragon_lairs.rules.content import TemperamentEntry
from skirmish.kernel import Refusal
from skirmish.packs import Entry

PACK = """
temperaments:
  huddler: {name: Huddler, cohesion: 500, finishing: 0}
scenarios:
  temptation:
    name: Temptation
    table: [100, 110]
    rounds: 16
    prize_ground: {at: [20, 25]}
    lairs: {red-dragon: {monster: red-dragon, at: [62, 25]}}
    sides:
      south: {faction: humans, zone: [[4, 4], [30, 14]], facing: 90}
      north: {faction: humans, zone: [[4, 98], [30, 108]], facing: 270}
"""


@pytest.fixture
def played(tmp_path):
    manifest = "id: wild\nname: Wild\nversion: 1.0.0\nruleset: dragon-lairs\n"
    (tmp_path / "pack.yaml").write_text(manifest, encoding="utf-8")
    (tmp_path / "moods.yaml").write_text(PACK, encoding="utf-8")

    def battle(scenario, south, north="normal", mods=(tmp_path,)):
        request, players = play.BattleRequest(scenario), {"south": south, "north": north}
        with play.start_battle(request, players=players, seed=1, mods=mods) as game:
            game.play_computers()
            return game.view(None)

    return battle


def test_a_pack_can_set_every_weight_and_no_other():
    weights = {each.name for each in fields(Temperament)}
    assert set(TemperamentEntry.model_fields) - set(Entry.model_fields) == weights


def test_the_slayer_sends_the_warband_the_raider_a_party_and_the_holder_nobody(played):
    def at_the_dragon(temperament):
        state = played("temptation", f"normal+{temperament}", "random")
        return sum(state.figures[it].side == "south" for it in state.lairs["red-dragon"].attackers)

    slayer, raider, holder = map(at_the_dragon, ("dragon-slayer", "raider", "line-holder"))
    assert slayer > raider > holder == 0


def test_a_pack_adds_a_temperament(played):
    def places(player):
        return [it.at for it in played("pitched-battle", player).figures.values()]

    assert places("normal+huddler") != places("normal")
    with pytest.raises(Refusal, match="unknown temperament 'huddler'"):
        played("pitched-battle", "normal+huddler", mods=())
