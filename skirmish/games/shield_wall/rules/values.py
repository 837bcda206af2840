"""A unit's four values as they stand, each with its labelled modifiers (W4, W6, W7, W13)."""

from math import dist
from typing import NamedTuple

from skirmish.battle import omens
from skirmish.battle.omens import Value
from skirmish.games.shield_wall.rules.content import Codex
from skirmish.games.shield_wall.rules.state import Battle, Unit
from skirmish.geometry.blocks import block_arc, within

TOUCHING = 0.1
"""Bases this near touch."""

_FROM_ARC = {"left": ("Flank", 1), "right": ("Flank", 1), "rear": ("Rear", 2)}


class Rated(NamedTuple):
    value: float
    added: list[tuple[str, float, str]]
    """Each label, amount and rule, the printed value first."""


def touching(state: Battle, unit: Unit) -> list[Unit]:
    """The enemies that a unit is in melee with."""
    block = unit.block
    # No corner is farther from its centre than half the base's width and depth together.
    span = block.reach + TOUCHING + 1
    near = (it for it in state.enemies(unit) if dist(unit.at, it.at) <= span + it.strength / 4)
    return [each for each in near if within(block, each.block, TOUCHING)]


def rated(
    codex: Codex, state: Battle, unit: Unit, value: Value, target: Unit | None = None
) -> Rated:
    """`target` is the enemy that an attack is on. An archer is no unit, and has no flank."""
    added = [("Profile", getattr(codex.units[unit.kind], value), "W4")]
    if state.omens.favoured == unit.id and value == ("shooting" if unit.archer else "attack"):
        added.append(("Favour", 1, "W6"))
    if not unit.archer:
        added += [(*it, "W6") for it in omens.points(state.omens, codex.cards, unit.side, value)]
        if state.sides[unit.side].disgraced and value != "shooting":
            added.append(("Lost respect", -1, "W13"))
    if unit.command == "shield-wall" and value == "defence":
        added.append(("Shield wall", 1, "W7"))
    if unit.command == "charge" and value == "movement":
        added.append(("Charge", 2, "W7"))
    if unit.charged and value == "attack":
        added.append(("Charge", 1, "W7"))
    if target and not target.archer and (bonus := _FROM_ARC.get(block_arc(target.block, unit.at))):
        added.append((*bonus, "W10"))
    total = sum(each[1] for each in added)
    if value == "movement":
        if unit.command == "shield-wall":
            added.append(("Shield wall", -total / 2, "W7"))
            total /= 2
        return Rated(max(1, total), added)
    return Rated(min(5, max(total, 0 if value == "shooting" else 1)), added)
