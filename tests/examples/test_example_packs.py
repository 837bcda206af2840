"""The example packs: their rule cases, and the computer's use of what they add."""

from functools import cache
from itertools import pairwise

import pytest

from skirmish.ai import computer
from skirmish.games.dragon_lairs.campaign import SCHEMA, CampaignRules
from skirmish.games.dragon_lairs.ruleset import Codex
from skirmish.kernel import Position, play_out
from skirmish.mods.cases import run_cases
from skirmish.packs import load_content, shipped_root
from tests.games.dragon_lairs.ai.test_battle_skills import Staged, line, one
from tests.games.dragon_lairs.ai.test_campaign_player import through_camp
from tests.games.dragon_lairs.campaign.saga import Saga
from tests.games.dragon_lairs.rules.battles import modded

PACKS = [shipped_root() / "content" / "examples" / it for it in ("dwarves", "relics", "wyvern")]


@cache
def content():
    return load_content(SCHEMA, PACKS)


def campaign_of(*scenarios):
    battles = {it: {"scenario": it} for it in scenarios}
    for this, following in pairwise(scenarios):
        battles[this]["next"] = [{"to": following}]
    saga = {"warbands": ["dwarves", "orcs"], "battles": battles, "options": {"income": "200"}}
    return content().with_entries({"campaigns": {"saga": saga}})


@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.name)
def test_its_cases_pass(pack):
    results = run_cases([pack])
    assert len(results) >= 3
    assert [str(failure) for each in results for failure in each.failures] == []


def test_they_are_off_by_default():
    assert "dwarves" not in Codex(load_content(SCHEMA)).factions


@pytest.mark.parametrize(
    ("ability", "unit", "item", "health"),
    [
        ("rockfall", "runesmith", None, None),
        ("rune-of-stone", "runesmith", None, None),
        ("sound-gale", "ironguard", "gale-horn", None),
        ("call-wolves", "ironguard", "wolf-whistle", None),
        ("share-cup", "ironguard", "pilgrims-cup", 2),
    ],
)
def test_the_computer_uses(ability, unit, item, health):
    user = one("user", unit, 48, 52.2, carries=[item] if item else [], health=health)
    ours = [user, *line("guard", "ironguard", 50, 47.8, 5)]
    theirs = line("orc", "cleaver", 52, 47.8, 5, facing=180)
    if ability == "rockfall":
        ours, theirs = [user], [one("orc", "cleaver", 50, 52.2, 180, health=2)]
    battle = Staged(ours, theirs, us={"faction": "dwarves"}, content=content()).play(2)
    assert battle.told("ability", figure="user", ability=ability)


def test_the_computer_buys_and_bears_relics():
    saga = Saga(content=campaign_of("pitched-battle", "two-lairs"))
    saga["dwarves"].coins = saga["orcs"].coins = 1200
    through_camp(saga)
    for relic in ("watch-lantern", "gale-horn", "wolf-whistle", "pilgrims-cup", "adder-fang"):
        assert saga.bearer(relic), relic


def test_relics_lie_in_a_hoard_and_go_to_the_winner():
    saga = Saga(content=campaign_of("two-lairs", "pitched-battle"))
    saga.fight("orcs", lairs=[{"id": "blue-dragon", "plundered_by": "dwarves"}])
    assert [saga.state.holder_of(it) for it in ("ember-heart", "oak-crown")] == ["dwarves", "orcs"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_a_computer_campaign_with_all_three_finishes(seed):
    rules = CampaignRules(campaign_of("wyvern-crag", "two-lairs", "pitched-battle"))
    position = Position(rules.start("saga"), seed)
    players = {seat: computer("normal") for seat in ("dwarves", "orcs")}
    assert play_out(rules, position, players).fumbles == []
    assert (position.state.phase, len(position.state.battles)) == ("over", 3)


def test_the_cookbooks_examples_check_clean(tmp_path):
    page = (shipped_root() / "docs" / "effects.md").read_text(encoding="utf-8")
    page = page.partition("## Recipes")[0]  # The rest is the cookbook, which has its own cases.
    blocks = [part.split("```")[0] for part in page.split("```yaml")[1:]]
    assert "storm-rod" in Codex(modded(tmp_path / "mod", "".join(blocks))).items
