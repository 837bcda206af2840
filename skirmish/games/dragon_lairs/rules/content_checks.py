"""Faults in content that no single field shows: broken state tables, unplayable scenarios."""

from collections.abc import Iterator
from itertools import combinations

from skirmish.battle.ruleset import BattleRequest
from skirmish.effects import Action
from skirmish.games.dragon_lairs.rules import muster
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield, lay_table
from skirmish.games.dragon_lairs.rules.content import Codex, Scenario
from skirmish.games.dragon_lairs.rules.content.armies import MOST_FIGURES
from skirmish.games.dragon_lairs.rules.deployment import check_fit
from skirmish.games.dragon_lairs.rules.effect_checks import (
    Finding,
    name_faults,
    parts_of,
    script_faults,
)
from skirmish.games.dragon_lairs.rules.lairs import LAIR_RADIUS
from skirmish.games.dragon_lairs.rules.monster_checks import monster_faults
from skirmish.games.dragon_lairs.rules.outfit_checks import outfit_faults
from skirmish.games.dragon_lairs.rules.switch_checks import option_faults, switch_faults
from skirmish.geometry import path_gap
from skirmish.kernel import Refusal, advice
from skirmish.packs import Content, Fault


def check_content(content: Content) -> Iterator[Fault]:
    codex = Codex(content)
    if faults := list(switch_faults(codex)):
        yield from faults
        return
    yield from option_faults(codex)
    parts = parts_of(codex)
    entered = [part.state for *_, part in parts if isinstance(part, Action) and part.state]
    for key, monster in codex.monsters.items():
        yield from (Fault("monsters", key, *it) for it in monster_faults(codex, monster, entered))
    for key, faction in codex.factions.items():
        if not 0 < sum(faction.warband.values()) <= MOST_FIGURES:
            yield Fault("factions", key, ("warband",), f"a warband has 1 to {MOST_FIGURES} figures")
    for key in codex.scenarios:
        yield from (Fault("scenarios", key, *it) for it in scenario_faults(codex, key))
    unknown = list(name_faults(codex, parts))
    yield from unknown
    told = {(each.kind, each.id) for each in unknown}  # A mistyped tag fits nobody, too.
    yield from (each for each in outfit_faults(codex) if (each.kind, each.id) not in told)


def scenario_faults(codex: Codex, key: str) -> Iterator[Finding]:
    scenario = codex.scenarios[key]
    yield from [*_layout(codex, scenario), *_objectives(scenario)] or army_faults(codex, key)
    yield from script_faults(scenario)


def _layout(codex: Codex, scenario: Scenario) -> Iterator[Finding]:
    width, height = scenario.table
    size = f"the table, which is {width:g} by {height:g}"
    for key, side in scenario.sides.items():
        (west, south), (east, north) = side.zone
        if west < 0 or south < 0 or east > width or north > height:
            yield ("sides", key, "zone"), f"this zone leaves {size}"
        for lair_id, site in scenario.lairs.items():
            corner = (min(max(site.at[0], west), east), min(max(site.at[1], south), north))
            if path_gap([corner], 0, site.at, _keeper_reach(codex, site.monster)) < 0:
                yield (
                    ("sides", key, "zone"),
                    f"this zone overlaps the lair '{lair_id}'; move it away",
                )
    for (key, one), (other_key, other) in combinations(scenario.sides.items(), 2):
        if all(
            one.zone[0][i] < other.zone[1][i] and other.zone[0][i] < one.zone[1][i] for i in (0, 1)
        ):
            yield (
                ("sides", other_key, "zone"),
                f"this zone overlaps that of '{key}'; move them apart",
            )
    if scenario.lairs:
        table = lay_table(codex, scenario)
        for key, site in scenario.lairs.items():
            radius = codex.units[codex.monsters[site.monster].unit].radius
            if blocker := table.obstruction(site.at, radius):
                yield ("lairs", key, "at"), f"its monster would overlap {blocker}; move the lair"
            table.place(key, site.at, radius, 0)
    prize = scenario.prize_ground
    if prize and not (0 <= prize.at[0] <= width and 0 <= prize.at[1] <= height):
        yield ("prize_ground", "at"), f"this is off {size}"


def _keeper_reach(codex: Codex, monster: str) -> float:
    return max(LAIR_RADIUS, codex.units[codex.monsters[monster].unit].radius)


def _objectives(scenario: Scenario) -> Iterator[Finding]:
    for key, side in scenario.sides.items():
        if sum((side.army or {}).values()) + sum(side.reinforcements.values()) > MOST_FIGURES:
            yield ("sides", key), f"a side has at most {MOST_FIGURES} figures"
        for index, objective in enumerate(side.objectives):
            trail = ("sides", key, "objectives", index)
            if objective.lair and objective.lair not in scenario.lairs:
                hint = advice(objective.lair, scenario.lairs)
                yield (*trail, "lair"), f"unknown lair '{objective.lair}'; {hint}"
            elif objective.goal in ("plunder", "slay") and not scenario.lairs:
                yield trail, f"`{objective.goal}` needs a lair; add one under `lairs`"
            elif objective.goal == "hold" and not scenario.prize_ground:
                yield trail, "`hold` needs a `prize_ground`"
            elif (objective.rounds or 0) > scenario.rounds:
                yield (*trail, "rounds"), f"the battle has only {scenario.rounds} rounds"


def army_faults(codex: Codex, scenario: str) -> Iterator[Finding]:
    try:
        state = muster.begin(codex, muster.requested_setup(codex, BattleRequest(scenario)))
    except Refusal as refusal:
        yield ("sides",), str(refusal)
        return
    field = Battlefield(codex, state, lay_table(codex, state.ground))
    for side in state.sides.values():
        try:
            check_fit(field, side)
        except Refusal:
            number = sum(each.side == side.id for each in state.figures.values())
            yield (
                ("sides", side.id, "zone"),
                f"{number} figures do not fit in this zone; enlarge it",
            )
