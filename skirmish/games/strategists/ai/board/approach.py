"""How far a troop is from removing an enemy, going round the fronts that it cannot beat."""

from skirmish.games.strategists.ai.board.reach import shot_ways
from skirmish.games.strategists.rules.board import fronts
from skirmish.games.strategists.rules.board.state import BoardGame, Troop
from skirmish.geometry.grid import AHEAD, DIAGONAL, STRAIGHT, Cell, Facing, quarter_turns, shifted

# Less than a step, so that no corner on the way is worse than standing still.
_QUARTER_TURN = 0.4


class Approach:
    """Steps to the nearest cell from which to strike. Friends move on, so they bar nothing."""

    def __init__(self, state: BoardGame, side: str, troop: Troop) -> None:
        self._turns = state.has_facing
        self._far = state.grid.width * state.grid.height
        ways = STRAIGHT + DIAGONAL if state.options.diagonals else STRAIGHT
        enemies = {cell: it for cell, it in state.occupants.items() if it.side != side}
        self._blows = {
            (shifted(cell, way, -1), way): None
            for cell, enemy in enemies.items()
            for way in ways
            if fronts.clash(state, troop, enemy, way) != "fails"
        }
        self._blows |= {
            (shifted(cell, way, -1), way): None
            for cell, enemy in enemies.items()
            for way in shot_ways(troop)
            if fronts.shot_succeeds(state, troop, enemy, way)
        }
        self._ways = ways + shot_ways(troop)
        self._steps: dict[Cell, int] = {}
        self._barred, self._grid, self._moves = enemies, state.grid, ways
        self._edge, self._depth = [cell for cell, _ in self._blows], 0

    def _steps_from(self, cell: Cell) -> int:
        """The search spreads only as far as it is asked, which matters on a large board."""
        steps, holds = self._steps, self._grid.holds
        if cell in self._barred:
            return 0
        while cell not in steps and self._edge and holds(cell):
            ring = [it for it in dict.fromkeys(self._edge) if it not in steps and holds(it)]
            ring = [it for it in ring if it not in self._barred]
            steps |= dict.fromkeys(ring, self._depth)
            self._edge = [(x + right, y + up) for x, y in ring for right, up in self._moves]
            self._depth += 1
        return steps.get(cell, self._far)

    def distance(self, cell: Cell, facing: Facing) -> float:
        steps = self._steps_from(cell)
        if not self._turns:
            return steps
        if steps:
            nearer = (
                it
                for it, way in AHEAD.items()
                if (ahead := shifted(cell, way)) not in self._barred
                and self._steps_from(ahead) < steps
            )
        else:
            blows = [it for it in self._ways if (cell, it) in self._blows]
            nearer = (
                it for it, (x, y) in AHEAD.items() if any(a * x + b * y > 0 for a, b in blows)
            )
        return steps + _QUARTER_TURN * min((quarter_turns(facing, it) for it in nearer), default=0)
