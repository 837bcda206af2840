"""The shipped kit, skills, injuries and units are as many and as varied as the rules ask."""

import re
from collections import Counter
from pathlib import Path

import pytest

from skirmish.effects.conditions import has_tags
from skirmish.games.dragon_lairs.balance.suiting import is_only_a_bonus
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.play import catalogue
from skirmish.web.sprites import sheets

CODEX = Codex(catalogue.load("dragon-lairs"))
KIT = {id: it for id, it in CODEX.items.items() if it.is_kit}
ARTIFACTS = {id: it for id, it in CODEX.items.items() if it.unique and it.rarity}
CASES = Path(__file__).parents[2] / "cases" / "dragon-lairs"
factions = pytest.mark.parametrize("faction", CODEX.factions)


def test_h2_kit_is_plentiful_and_seldom_only_a_bonus():
    assert len(KIT) >= 40
    assert 0 < sum(map(is_only_a_bonus, KIT.values())) <= len(KIT) / 4
    assert sum(bool(it.lasting_uses) for it in KIT.values()) >= 6
    assert {it.rarity or "common" for it in KIT.values()} == {"common", "uncommon", "rare"}


def test_h2_artifacts_include_a_curse_a_grower_a_payer_and_a_pair():
    assert len(ARTIFACTS) >= 12
    things = ARTIFACTS.values()
    assert any(it.cursed for it in things)
    assert any(it.item in ARTIFACTS and it.lasts == "campaign" for it in CODEX.counters.values())
    assert any(it.answers("camp") and not it.cursed for it in things)
    assert any(m.when and set(m.when.carries) & set(ARTIFACTS) for i in things for m in i.modifiers)


def test_p2_skills_are_plentiful_and_seldom_only_a_bonus():
    skills = CODEX.skills.values()
    assert len(skills) >= 36
    assert 0 < sum(map(is_only_a_bonus, skills)) <= len(skills) / 3
    assert any(it.spells for it in skills)


@factions
def test_p2_every_figure_has_eight_skills_to_draw_from(faction):
    for id in (id for id, unit in CODEX.units.items() if unit.faction == faction):
        tags = CODEX.tags(id, faction)
        assert sum(has_tags(it.figures, tags) and not it.needs for it in CODEX.skills.values()) >= 8


def test_p4_any_figure_can_come_by_several_injuries_of_each_kind():
    assert len(CODEX.injuries) >= 12
    kinds = Counter(it.kind for it in CODEX.injuries.values() if has_tags(it.figures, frozenset()))
    assert min(kinds[it] for it in ("wound", "lasting", "scar")) >= 3


@factions
def test_p9_a_faction_has_heroes_promotions_kit_skills_and_a_custom_of_its_own(faction):
    units = [it for it in CODEX.units.values() if it.faction == faction]
    assert len(units) >= 10
    assert sum(it.role == "hero" for it in units) == 2
    assert any(it.needs_ranks for it in units)
    for id in CODEX.factions[faction].warband:
        if CODEX.units[id].role in ("foot", "archer", "cavalry"):
            assert sum(id in it.promoted_from for it in units) == 2
    assert sum(it.faction == faction for it in KIT.values()) >= 3
    assert sum(faction in it.figures.tags for it in CODEX.skills.values()) >= 3
    assert sum(it.faction == faction for it in CODEX.customs.values()) == 1


@pytest.mark.parametrize(
    ("kind", "entries"),
    [("item", KIT | ARTIFACTS), ("skill", CODEX.skills), ("injury", CODEX.injuries)],
)
def test_each_has_its_own_name_flavour_and_icon(kind, entries):
    drawn = dict(re.findall(rf'id="art-{kind}-([^"]+)"(.*?)</symbol>', str(sheets()), re.DOTALL))
    assert len({drawn[id] for id in entries}) == len(entries)
    assert len({it.name for it in entries.values()}) == len(entries)
    assert len({it.text for it in entries.values() if it.text}) == len(entries)


def test_whatever_is_more_than_a_bonus_has_a_rule_case():
    text = "".join(it.read_text(encoding="utf-8") for it in CASES.glob("*-shipped-*.yaml"))
    borne = set(re.findall(r"id: a,.*(?:kit|skills): \[([\w-]+)", text))
    assert {id for id, it in (KIT | CODEX.skills).items() if not is_only_a_bonus(it)} <= borne
