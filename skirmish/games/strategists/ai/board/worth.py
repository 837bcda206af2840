"""What figures are worth. A plain foot soldier is about 1."""

from collections import Counter
from collections.abc import Iterable

from skirmish.games.strategists.rules.board import fronts, quotas
from skirmish.games.strategists.rules.board.state import BoardGame, Troop

VICTORY = 100.0


def frontal_share(state: BoardGame, troop: Troop) -> float:
    """The share of the game's troops that this one beats from the front, if it has fronts."""
    rule = state.fronts
    troops = [it for side in state.sides.values() for it in side.troops.values()]
    return sum(fronts.beats(rule, troop, it) for it in troops) / len(troops) if rule else 0


class Worth:
    """Every figure's worth to one side, fixed so that later positions can be compared."""

    def __init__(self, state: BoardGame, side: str) -> None:
        self.side = side
        self.of: dict[str, float] = {}
        for key, each in state.sides.items():
            army = state.army(key)
            counts = Counter(each.troops[it.unit].kind for it in army)
            by_unit = {}
            for unit, troop in each.troops.items():
                # The last few of a kind carry that kind's whole quota (G6).
                goes = quotas.per_turn(state.turn_rule, troop.kind) or 0
                scarcity = min(1, goes / max(1, counts[troop.kind]))
                strength = 0.3 + 0.2 * (troop.move + troop.range) + frontal_share(state, troop)
                by_unit[unit] = strength * (1 + 0.5 * scarcity)
            self.of |= {it.id: by_unit[it.unit] for it in army}
        self.gains = {
            key: -self.of[key] if it.side == side else self.of[key]
            for key, it in state.figures.items()
        }

    def gain(self, removed: Iterable[str]) -> float:
        """Trampled friends count against it."""
        return sum(self.gains[it] for it in removed)

    def lead(self, state: BoardGame) -> float:
        """The side's army against the average enemy's, or the game's result."""
        standing = {it.side for it in state.figures.values()}
        own = sum(self.of[it.id] for it in state.army(self.side))
        rivals = standing - {self.side}
        lead = own - (sum(self.of[it] for it in state.figures) - own) / max(1, len(rivals))
        return lead + VICTORY * ((self.side in standing) - bool(rivals))
