"""Which enemies could remove a figure in their next turn, wherever it might stand."""

from skirmish.games.strategists.ai.board.reach import best_walks, shot_ways, turn_of
from skirmish.games.strategists.rules.board import fronts, quotas, shots
from skirmish.games.strategists.rules.board.paths import Mover
from skirmish.games.strategists.rules.board.state import BoardGame, Figure, Troop
from skirmish.geometry.grid import Cell, Facing, king_steps

# These stop a step today, and may not once the cell has another occupant.
_PASSING = ("friend", "front", "cap")


class Threats:
    """The enemies' reach as a turn begins. The gaps that the turn opens are not seen."""

    def __init__(self, state: BoardGame, side: str) -> None:
        self.state = state
        self._blows: dict[Cell, list[tuple[str, Troop, Cell]]] = {}
        self._shooters: list[tuple[Troop, str, dict[Cell, Figure]]] = []
        self._known: dict[tuple[str, Cell, Facing], list[str]] = {}
        own = state.army(side)
        stride = max((state.troop(it).move for it in own), default=0)
        for rival in state.playing():
            if rival == side:
                continue
            ahead = turn_of(state, rival)
            gains = dict.fromkeys(state.figures, 0.0)
            for enemy in ahead.army(rival):
                near = stride + quotas.allowance(ahead, enemy) + state.troop(enemy).range + 1
                if quotas.may(ahead, enemy, "move") and any(
                    king_steps(enemy.cells[0], it.cells[0]) <= near for it in own
                ):
                    self._add(Mover(ahead, enemy), gains)

    def _add(self, mover: Mover, gains: dict[str, float]) -> None:
        enemy, troop = mover.figure, mover.troop
        stands = dict.fromkeys(enemy.cells, enemy)
        for _, walk in best_walks(mover, gains, 1):
            x, y = walk.path[-1]
            if troop.range and troop.move_and_shoot:
                stands.setdefault((x, y), enemy._replace(facing=walk.facing))
            for way in mover.ways if walk.spent < mover.allowance else ():
                cell = (x + way[0], y + way[1])
                outcome = mover.step(walk, cell)
                if not isinstance(outcome, str) or outcome in _PASSING:
                    self._blows.setdefault(cell, []).append((enemy.id, troop, way))
        if troop.range:
            self._shooters.append((troop, enemy.id, stands))

    def against(self, figure: Figure, cell: Cell, facing: Facing) -> list[str]:
        """The ids of those that could remove the figure if it stood so."""
        key = (figure.unit, cell, facing)
        if key not in self._known:
            state, target = self.state, figure._replace(facing=facing)
            found = [
                enemy
                for enemy, troop, way in self._blows.get(cell, ())
                if fronts.clash(state, troop, target, way) == "wins"
            ]
            for troop, enemy, stands in self._shooters:
                for way in shot_ways(troop):
                    shooter = stands.get((cell[0] - way[0], cell[1] - way[1]))
                    aims = shooter and shots.may_aim(state, shooter, way)
                    if aims and fronts.shot_succeeds(state, troop, target, way):
                        found.append(enemy)
                        break
            self._known[key] = found
        return self._known[key]
