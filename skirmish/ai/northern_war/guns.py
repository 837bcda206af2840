"""The artillery phase: troops or walls."""

from skirmish.ai.choice import Choice
from skirmish.ai.northern_war.situation import Situation, kills
from skirmish.geometry.grid import Cell, cell_name
from skirmish.rulesets.northern_war import gunnery

BREACH = 9.0
"""What opening a manned fortification is worth, in figures."""
_LAST_CHARGE = 0.9
"""The least that a gun's last charge should kill."""


def fire(now: Situation, cell: Cell) -> Choice:
    state, name = now.state, cell_name(cell)
    shots = []
    for target, aim in gunnery.marks(state, now.side):
        foe = now.theirs.get(target)
        if guns := gunnery.guns_that_bear(state, cell, target, aim):
            row = gunnery.row_for(state, guns[0], target)
            if aim == "walls":
                hits = row.dice * (row.fortification_on or 0) / 6
                worth = BREACH * min(hits / state.works[target].hits_left, 1) if foe else 0
            else:
                worth = foe.toll(kills(row), target) if foe else kills(row) / 3
            shots.append((worth, target, aim))
    spare = max((it.charges for it in state.lines(cell)), default=0) > 1
    if not shots or max(shots)[0] <= (0 if spare else _LAST_CHARGE):
        return Choice({"skip": name}, "Keep the charge for a better target")
    _, target, aim = max(shots)
    reason = "A breach ends the garrison's shelter, and lets the foot in"
    reason = reason if aim == "walls" else "The shot should do the most harm there"
    return Choice({"fire": {"cell": name, "target": cell_name(target), "aim": aim}}, reason)
