"""Temperaments are content, and each shows in play."""

from dataclasses import fields
from math import dist

import pytest

from skirmish import app
from skirmish.ai.dragon_lairs import Temperament
from skirmish.kernel import Refusal
from skirmish.packs import Entry
from skirmish.rulesets.dragon_lairs.content import Leanings
from tests.ai.matches import match


def test_a_pack_can_set_every_weight_and_no_other():
    weights = {each.name for each in fields(Temperament)}
    assert set(Leanings.model_fields) - set(Entry.model_fields) == weights


def at_the_lairs(temperament):
    """Over a few battles: figures that attacked a dragon, and that came near one's lair."""
    attackers = visitors = 0
    for seed in range(3):
        state, _ = match("two-lairs", seed, f"normal+{temperament}", "normal+line-holder", 9)
        side = next(iter(state.sides))
        for figure in (it for it in state.figures.values() if it.side == side):
            attackers += any(figure.id in it.attackers for it in state.lairs.values())
            visitors += any(dist(figure.at, it.at) < 26 for it in state.lairs.values())
    return attackers, visitors


def test_the_slayer_brings_the_warband_the_raider_a_party_and_the_holder_nobody():
    slayer, raider, holder = map(at_the_lairs, ("dragon-slayer", "raider", "line-holder"))
    assert slayer[0] > raider[0] > holder[0] == 0
    assert raider[1] > holder[1]


def test_a_pack_adds_a_temperament(tmp_path):
    (tmp_path / "pack.yaml").write_text(
        "id: wild\nname: Wild\nversion: 1.0.0\nruleset: dragon-lairs\n", encoding="utf-8"
    )
    (tmp_path / "moods.yaml").write_text(
        "temperaments:\n  huddler: {name: Huddler, cohesion: 500, finishing: 0}\n", encoding="utf-8"
    )

    def log(player, mods):
        request = app.BattleRequest("pitched-battle")
        with app.start_battle(request, players={"south": player}, seed=1, mods=mods) as game:
            game.play_computers()
            return game.events(None)

    assert log("normal+huddler", [tmp_path]) != log("normal", [tmp_path])
    with pytest.raises(Refusal, match="unknown temperament 'huddler'"):
        log("normal+huddler", [])
