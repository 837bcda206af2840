"""The artillery phase: the target that a shot should harm most."""

from skirmish.ai.choice import Choice
from skirmish.games.northern_war.ai.situation import Situation, kills
from skirmish.games.northern_war.rules import gunnery
from skirmish.geometry.grid import Cell, cell_name

BREACH = 9.0
"""What opening a manned fortification is worth, in figures."""
_LAST_CHARGE = 0.9
"""The least that a gun's last charge should kill."""


def fire(now: Situation, cell: Cell) -> Choice:
    state, name = now.state, cell_name(cell)
    shots = []
    for target in gunnery.marks(state, now.side):
        if guns := gunnery.guns_that_bear(state, cell, target):
            row, foe = gunnery.row_for(state, guns[0], target), now.theirs.get(target)
            worth = (
                foe.toll(kills(row), target) if foe else kills(row) / 3 * bool(state.loose(target))
            )
            if foe and gunnery.has_walls(state, now.side, target):
                worth += BREACH * row.dice / 6 / state.works[target].hits_left
            shots.append((worth, target))
    spare = max((it.charges for it in state.lines(cell)), default=0) > 1
    if not shots or max(shots)[0] <= (0 if spare else _LAST_CHARGE):
        return Choice({"skip": name}, "Keep the charge for a better target")
    _, target = max(shots)
    reason = "The shot should do the most harm there"
    if gunnery.has_walls(state, now.side, target):
        reason = "It harms the garrison, and a breach would end their shelter"
    return Choice({"fire": {"cell": name, "target": cell_name(target)}}, reason)
