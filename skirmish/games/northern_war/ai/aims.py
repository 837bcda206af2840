"""Where each cell is bound: for an enemy, for his headquarters, or home to guard its own."""

from math import ceil, dist
from typing import NamedTuple

from skirmish.games.northern_war.ai.situation import Situation, Troop
from skirmish.games.northern_war.rules.goes import ALLOWANCE
from skirmish.geometry.grid import Cell, king_steps

ALARM = 3
"""An enemy so many turns from the headquarters is a danger to it."""
GUN_RANGE = 3.0
"""The nearest that a gun goes of its own will: ball kills best there, and muskets fall short."""


class Aim(NamedTuple):
    cell: Cell
    reason: str
    pull: float = 1.0
    stand_off: float = 0.0


def turns_to(troop: Troop, cell: Cell) -> int:
    """A way that is more across than ahead takes a turn to the side."""
    across, along = abs(troop.cell[0] - cell[0]), abs(troop.cell[1] - cell[1])
    return ceil((max(across, along) + (across > along)) / ALLOWANCE[troop.arm])


def _guards(now: Situation, troop: Troop, home: Cell) -> bool:
    """Whether it falls to this troop to stand on the headquarters."""
    raiders = [it for it in now.theirs.values() if it.arm != "gun"]
    danger = min((turns_to(it, home) for it in raiders), default=ALARM + 1)
    if troop.cell == home:
        return danger <= ALARM or any(it.arm == "horse" for it in raiders)
    if danger > ALARM or home in now.ours or danger > turns_to(troop, home) + 1:
        return False
    able = (it for it in now.ours.values() if it.arm != "gun")
    return min(able, key=lambda it: turns_to(it, home), default=None) is troop


def aim_of(now: Situation, troop: Troop) -> Aim:
    cell, state = troop.cell, now.state
    if now.home and _guards(now, troop, now.home):
        return Aim(now.home, "The battle is lost if an enemy enters the headquarters", 5)
    dug_in = state.sides[now.side].fortifications and state.is_fortified(cell)
    if dug_in and troop.arm == "foot" and state.round < state.turns // 2:
        return Aim(cell, "Walls halve its losses, so let the enemy come", 3)
    storms = troop.arm == "foot" and bool(state.pieces_at(cell, "ladder"))

    def remoteness(foe: Troop) -> float:
        walled = troop.arm != "gun" and state.is_fortified(foe.cell)
        raiding = now.home is not None and turns_to(foe, now.home) <= 1
        return dist(cell, foe.cell) + walled * (-1 if storms else 3) - 4 * raiding

    foe = min(now.theirs.values(), key=remoteness, default=None)
    if foe and troop.arm == "gun":
        return Aim(foe.cell, f"It brings the gun to bear on {foe.front.name}", 1, GUN_RANGE)
    if now.prize and troop.arm != "gun":
        rivals = (turns_to(it, now.prize) for it in now.theirs.values())
        if turns_to(troop, now.prize) < min(rivals, default=99):
            return Aim(now.prize, "It can reach the enemy's headquarters before he does", 3)
    if foe is None:
        return Aim(cell, "No enemy is left in close order")
    if storms and state.is_fortified(foe.cell):
        return Aim(foe.cell, "It brings the ladder up to the walls", 2.5, 1)
    stand_off = float(king_steps(cell, foe.cell) <= 2)
    return Aim(foe.cell, f"It closes with {foe.front.name}", 1, stand_off)
