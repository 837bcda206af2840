"""Where a figure can go and shoot, with a bound on the work.

`Mover.moves` lists every outcome, and a fast figure in a crowd has tens of thousands. Here only
the richest few walks to each cell go on, so the work grows with the area within reach.
"""

from collections.abc import Mapping
from functools import cache

from skirmish.games.strategists.rules.board import quotas, shots
from skirmish.games.strategists.rules.board.paths import Mover, Walk
from skirmish.games.strategists.rules.board.state import BoardGame, Troop
from skirmish.geometry.grid import Cell, Zone
from skirmish.kernel import Dice


def best_walks(mover: Mover, gains: Mapping[str, float], width: int) -> list[tuple[float, Walk]]:
    """Walks with what they gain, standing still first. Up to `width` of one cost end alike."""
    by_cost: list[list[tuple[float, Walk]]] = [[] for _ in range(mover.allowance + 1)]
    by_cost[0] = [(0, mover.start(cell)) for cell in mover.figure.cells]
    richest: dict[object, float] = {}
    found = []
    for walks in by_cost:
        kept: dict[object, list[frozenset[str]]] = {}
        for gain, walk in sorted(walks, key=lambda it: -it[0]):
            x, y = walk.path[-1]
            key, removed = (x, y, walk.facing, walk.fallen), frozenset(walk.removed)
            alike = kept.get(key)
            if alike is None:
                if key in richest and gain <= richest[key]:
                    continue
                richest[key], kept[key] = gain, [removed]
            elif len(alike) < width and removed and removed not in alike:
                alike.append(removed)
            else:
                continue
            found.append((gain, walk))
            if walk.spent == mover.allowance:
                continue
            for right, up in mover.ways:
                further = mover.step(walk, (x + right, y + up))
                if not isinstance(further, str):
                    more = gains[further.removed[-1]] if further.removed != walk.removed else 0
                    by_cost[further.spent].append((gain + more, further))
    return found


@cache
def shot_ways(troop: Troop) -> tuple[Cell, ...]:
    """The offsets within a troop's range."""
    far = troop.range and max(troop.range, troop.diagonal_range)
    square = Zone((-far, -far), (far, far)).cells()
    return tuple(it for it in square if it != (0, 0) and shots.in_range(troop, it))


def turn_of(state: BoardGame, side: str) -> BoardGame:
    """A copy in which that side's turn has just begun, with average dice."""
    ahead = state.copy()
    ahead.turn, ahead.turns = side, state.turns + 1
    ahead.quota = quotas.fresh(ahead, side, _average)
    return ahead


def _average(dice: Dice, purpose: str) -> int:
    return max(0, (dice.number * (dice.sides + 1) + 1) // 2 + dice.plus)
