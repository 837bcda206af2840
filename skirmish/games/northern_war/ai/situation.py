"""What fire and melee should cost, in figures. These are means: quick, and near enough."""

from functools import cached_property

from skirmish.games.northern_war.ai.courses import strikes
from skirmish.games.northern_war.rules import gunnery, losses, melee, muskets
from skirmish.games.northern_war.rules.content import GunneryRow
from skirmish.games.northern_war.rules.state import Battle, Unit
from skirmish.geometry.grid import AHEAD, Arc, Cell, Facing, arc_struck, king_steps, relative

GUN_WORTH = 1.6
"""A gun's crew are few, and it falls silent with them."""
_ARCS = {(a, b): arc_struck(AHEAD[a], b) for a in AHEAD for b in AHEAD}
_HITS = {far: (7 - needed) / 6 for far, needed in muskets.HITS_ON.items()}
_KILLS = (7 - melee.KILLS_ON) / 6


def kills(row: GunneryRow) -> float:
    return row.dice * row.kills_on * (row.kills_on + 1) / 12


class Troop:
    """The units of one cell, or `units` as if they alone stood there."""

    def __init__(self, state: Battle, cell: Cell, units: list[Unit] | None = None) -> None:
        self.state, self.cell, self.units = state, cell, units or state.lines(cell)
        self.front = front = self.units[0]
        self.side, self.arm, self.facing = front.side, front.arm, front.facing
        self.square = front.formation == "square"
        self.worth = GUN_WORTH if front.arm == "gun" else 1.0

    @cached_property
    def figures(self) -> int:
        return sum(it.figures for it in self.units)

    @cached_property
    def loaded(self) -> bool:
        return bool(muskets.firing(self.units))

    @cached_property
    def muskets(self) -> int:
        """Its dice in line, once loaded."""
        lines = self.units[: muskets.FIRING_LINES]
        rate = self.state.codex.statuses[self.front.status].shooting
        return sum(it.privates - it.pikemen for it in lines) // rate.per * rate.dice

    @cached_property
    def bayonets(self) -> int:
        """Its melee dice against a front like its own."""
        return melee.dice(self.state, self.units, self.front).dice

    @cached_property
    def shots(self) -> list[float]:
        """What its guns should kill at each range from 1, if any has a charge."""
        guns = [it for it in self.units if it.has_gun and it.charges]
        rows = (gunnery.rows_of(self.state, it) for it in guns)
        return [sum(map(kills, it)) for it in zip(*rows, strict=False)]

    def toll(self, hits: float, cell: Cell) -> float:
        """What so many hits from fire would cost it on a cell."""
        if cell in self.state.works or cell in self.state.terrain:
            halved, cover = losses.shelter(self.state, cell, self.units)
            hits = max(hits / (1 + halved) - cover * 0.8, hits / 5)
        return min(hits, self.figures) * self.worth

    def volley(self, far: int, square: bool = False) -> float:
        return self.muskets // (1 + square) * _HITS[far]

    def cannonade(self, start: Cell, facing: Facing, target: Cell) -> float:
        right, ahead = relative((target[0] - start[0], target[1] - start[1]), facing)
        bears = max(abs(right), 1) <= ahead <= len(self.shots)
        if not bears or (ahead < 3 and self.state.is_fortified(target)):
            return 0
        return self.shots[ahead - 1]


def arc_of(charging: Facing, facing: Facing, square: bool) -> Arc:
    return "front" if square else _ARCS[charging, facing]


def clash(attacker: Troop, defender: Troop, arc: Arc, square: bool, loaded: bool) -> float:
    """What a charge should win, less what it should lose. The last two are the defender's."""
    flank, rear = attacker.state.options.melee_arc_bonus
    ours = attacker.bayonets + (0 if arc == "front" else flank if arc == "flank" else rear)
    if square and attacker.arm == "horse":
        ours = max(ours // 2, 1)
    taken = defender.bayonets * _KILLS
    if arc == "front":
        taken += defender.volley(1, square) if loaded else _KILLS / 2
    dealt = min(ours * _KILLS, defender.figures) * defender.worth
    return dealt - min(taken, attacker.figures)


class Situation:
    """The board as one side sees it."""

    def __init__(self, state: Battle, side: str) -> None:
        self.state, self.side = state, side
        troops = [Troop(state, it) for it in state.ranks]
        self.ours = {it.cell: it for it in troops if it.side == side}
        self.theirs = {it.cell: it for it in troops if it.side != side}
        self.enemy = state.sides[state.enemy_of(side)]
        self.home = state.sides[side].rear.get("headquarters")
        self.prize = self.enemy.rear.get("headquarters")

    def near(self, cell: Cell, within: int) -> list[Troop]:
        return [it for at, it in self.theirs.items() if king_steps(at, cell) <= within]

    def risk(
        self, troop: Troop, foes: list[Troop], at: Cell, facing: Facing, square: bool, loaded: bool
    ) -> float:
        """What the foes could do in their turn to a troop that stood so."""
        total, walled = 0.0, self.state.is_fortified(at)
        for foe in foes:
            if foe.arm == "gun":
                if hits := foe.cannonade(foe.cell, foe.facing, at):
                    total += troop.toll(hits, at)
                continue
            way = (at[0] - foe.cell[0], at[1] - foe.cell[1])
            strike = strikes(foe.arm, foe.facing, foe.loaded).get(way)
            if strike is None or (foe.square and king_steps(at, foe.cell) > 2):
                continue
            total += troop.toll(foe.volley(strike.range, foe.square), at)
            if strike.charges and not (walled or foe.square):
                arcs = (arc_of(it, facing, square) for it in strike.charges)
                total += max(0, *(clash(foe, troop, it, square, loaded) for it in arcs))
        return min(total, troop.figures * troop.worth)
