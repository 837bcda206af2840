"""The goes that a cell could make in the movement phase, each with its worth in figures."""

from collections.abc import Container, Iterator
from functools import cached_property
from math import dist
from typing import NamedTuple

from skirmish.games.northern_war.ai.aims import Aim, aim_of
from skirmish.games.northern_war.ai.courses import HERE, Course, FigureFacts, courses, sights
from skirmish.games.northern_war.ai.situation import Situation, Troop, arc_of, clash
from skirmish.games.northern_war.rules import ground, movement
from skirmish.games.northern_war.rules.content import Marker
from skirmish.games.northern_war.rules.state import Go
from skirmish.geometry.grid import AHEAD, Cell, Facing, relative, shifted

VICTORY = 1000.0
_HORIZON = 8
_FORLORN_HOPE = 0.25
"""The most caution that a storming party may have, or it would never reach the walls."""
_WALLS = 6
"""What a storm is worth beyond its kills, since a fire-fight with a garrison is a losing one."""
_SQUARE = 0.15
"""What a square must save to be worth the turn that it takes to leave it."""


class Style(NamedTuple):
    caution: float
    """How much a figure at risk counts against one killed. It fades, so that battles end."""
    zeal: float
    """What a cell of ground towards its aim is worth."""
    flanks: bool = True


class Option(NamedTuple):
    worth: float
    """Before its risk."""
    blows: float
    course: Course
    at: Cell
    marker: Marker
    """One that allows it."""
    reloads: bool = False
    """Before it moves."""
    fires: Cell | None = None
    """Its target before it moves."""
    fights: bool = False
    square: bool = False
    loaded: bool = True
    """At the end."""


class Manoeuvre:
    """`free`: its order marker can be changed."""

    def __init__(self, now: Situation, troop: Troop, go: Go, style: Style, free: bool) -> None:
        self.now, self.troop, self.go, self.style = now, troop, go, style
        self.state = state = now.state
        self.free = free or not state.options.orders
        self.foes = now.near(troop.cell, _HORIZON)
        self.close = now.near(troop.cell, go.allowance - go.spent + 2)
        self.ladder = movement.has_ladder(state, troop.front)
        self.caution = style.caution * max(0.0, 1 - state.round / (0.8 * state.turns))
        if self.ladder and any(state.is_fortified(it.cell) for it in self.foes):
            self.caution = min(self.caution, _FORLORN_HOPE)
        self.ends: Container[FigureFacts] | None = None
        """If set, it looks only at goes that end so, as offsets."""
        self._open: dict[Cell, bool] = {}

    @cached_property
    def aim(self) -> Aim:
        return aim_of(self.now, self.troop)

    @property
    def readiness(self) -> float:
        """What it is worth to end the go loaded."""
        return self.troop.volley(1) * (0.25 if self.foes else 0.05)

    def best(self, count: int = 1) -> list[tuple[float, Option]]:
        """So many options, best first, with their risks taken off."""
        found: list[tuple[float, Option]] = []
        for option in sorted(self.options(), key=lambda it: -it.worth):
            if len(found) == count and option.worth <= found[-1][0]:
                break
            found.append((option.worth - self.risk(option), option))
            found = sorted(found, key=lambda it: -it[0])[:count]
        return found

    def risk(self, option: Option) -> float:
        facts_of = (option.at, option.course.facing, option.square, option.loaded)
        return self.caution and self.caution * self.now.risk(self.troop, self.foes, *facts_of)

    def options(self) -> Iterator[Option]:
        troop, left = self.troop, self.go.allowance - self.go.spent
        armed = not any(it.fired for it in troop.units)
        if left and not troop.loaded:
            yield from self._marches(left - 1, armed, True)
        yield from self._marches(left, armed and troop.loaded, False)

    def most_blows(self) -> float:
        """The most that the go could win at once, wherever that left it."""
        troop, left, most = self.troop, self.go.allowance, 0.0
        for reloads in (False,) if troop.loaded else (False, True):
            armed = troop.loaded or reloads
            for course in self._courses(left - reloads):
                at = shifted(troop.cell, course.at)
                if at == self.now.prize:
                    return VICTORY
                fire = self.target(at, course.facing)[0] if armed else 0
                most = max(most, fire + max(self.charge(at, course.facing) or 0, 0))
        return most

    def target(self, at: Cell, facing: Facing) -> tuple[float, Cell | None]:
        """The best volley from a stance: what it should kill, and where."""
        troop = self.troop
        found: tuple[float, Cell | None] = 0.0, None
        for foe in self.close:
            way = (foe.cell[0] - at[0], foe.cell[1] - at[1])
            far = max(map(abs, way)) if troop.square else sights(facing).get(way, 0)
            if 0 < far < 3 and (toll := foe.toll(troop.volley(far, troop.square), foe.cell)):
                clear = far == 1 or ground.obstacle(self.state, at, foe.cell) in (None, troop.cell)
                if clear and toll > found[0]:
                    found = toll, foe.cell
        return found

    def charge(self, at: Cell, facing: Facing) -> float | None:
        """What the melee from a stance is worth, or None if none could be fought."""
        foe = self.now.theirs.get(shifted(at, AHEAD[facing]))
        if foe is None or not self._can_fight(foe):
            return None
        arc = arc_of(facing, foe.facing, foe.square) if self.style.flanks else "front"
        worth = clash(self.troop, foe, arc, foe.square, foe.loaded and self.style.flanks)
        lead = self.troop.bayonets + (arc != "front") - foe.bayonets
        if foe.cell == self.now.prize:
            return worth + max(3 * lead + 6, 0)
        return worth + self.state.is_fortified(foe.cell) * max(_WALLS + lead, 0) + 0.15 * lead

    def _can_fight(self, foe: Troop) -> bool:
        troop, state = self.troop, self.state
        if troop.arm == "gun" or troop.square:
            return False
        if foe.cell in state.works and troop.arm != "foot":
            return False
        rested = all(it.stays_in != state.round for it in troop.units)
        return rested and (self.ladder or not state.is_fortified(foe.cell))

    def _is_open(self, way: Cell) -> bool:
        if way not in self._open:
            troop, cell = self.troop, shifted(self.troop.cell, way)
            self._open[way] = cell not in self.state.ranks and not ground.why_not_enter(
                self.state, troop.side, troop.arm, cell, self.ladder
            )
        return self._open[way]

    def _courses(self, left: int) -> Iterator[Course]:
        troop, go, state = self.troop, self.go, self.state
        pivots = troop.arm == "gun" and not go.pivoted
        if movement.why_not_turn(troop.units):
            left, pivots = 0, False
        rooted = (troop.arm == "gun" and troop.cell in state.works) or any(
            it.stays_in == state.round for it in troop.units
        )
        for end, ways in courses(troop.arm, troop.facing, left, go.diagonals, pivots).items():
            if self.ends is not None and end not in self.ends:
                continue
            if end[0] == HERE or (not rooted and self._is_open(end[0])):
                for way in ways:
                    if not (rooted and way.path) and all(map(self._is_open, way.path)):
                        yield way
                        break

    def _marker(self, course: Course, gain: int, contact: bool) -> Marker | None:
        """A marker under which the course ends without a melee (N3)."""
        held = self.troop.front.order
        moves = bool(course.steps)
        allowed = not moves or (
            not (course.path and held == "hold")
            and (not gain or (gain < 0) == (held == "retire"))
            and not (contact and held == "attack")
        )
        if allowed or not self.state.options.orders:
            return held
        if not self.free:
            return None
        return "retire" if gain < 0 else "advance" if contact or self.troop.shots else "attack"

    def footing(self, at: Cell, facing: Facing) -> float:
        """What it is worth to stand so, apart from this turn's blows."""
        aim, troop = self.aim, self.troop
        if at == self.now.prize:
            return VICTORY
        worth = -max(dist(at, aim.cell), aim.stand_off) * aim.pull
        if at != aim.cell:
            right, ahead = relative((aim.cell[0] - at[0], aim.cell[1] - at[1]), facing)
            worth += 0.8 * ahead / max(abs(right), abs(ahead))
        elif self.foes:
            foe = min(self.foes, key=lambda it: dist(at, it.cell))
            worth += 0.8 + 0.5 * ground.in_front_arc(at, facing, foe.cell)
        worth *= self.style.zeal
        if troop.arm == "gun" and troop.shots:
            shots = (it.toll(troop.cannonade(at, facing, it.cell), it.cell) for it in self.foes)
            worth += 0.4 * min(max(shots, default=0), 6)
        return worth

    def _marches(self, left: int, armed: bool, reloads: bool) -> Iterator[Option]:
        troop, start = self.troop, self.go.start
        forward = AHEAD[self.state.sides[troop.side].facing][1]
        first, mark = self.target(troop.cell, troop.facing) if armed else (0.0, None)
        may_attack = self.free or troop.front.order == "attack"
        readiness = self.readiness
        for course in self._courses(left):
            at, facing = shifted(troop.cell, course.at), course.facing
            gain, worth = (at[1] - start[1]) * forward, self.footing(at, facing)
            later = self.target(at, facing)[0] if armed and self.close else 0.0
            fire, fires = (first, mark) if first >= later else (later, None)
            full = (troop.loaded or reloads) and not fire
            charge = self.charge(at, facing) if self.close else None
            if charge is not None and may_attack and gain >= 0:
                blows = fire + charge
                yield Option(
                    worth + blows + readiness * full,
                    *(blows, course, at, "attack", reloads, fires, True, False, full),
                )
            if marker := self._marker(course, gain, charge is not None):
                loaded = full or course.spent < left
                worth += fire + readiness * loaded - 0.01 * course.spent
                option = Option(worth, fire, course, at, marker, reloads, fires, loaded=loaded)
                yield from self._formations(option, full) if not course.steps else (option,)

    def _formations(self, standing: Option, full: bool) -> Iterator[Option]:
        """Standing still in line, and in square. A change takes the whole move (N23)."""
        troop = self.troop
        square = standing._replace(worth=standing.worth - _SQUARE, square=True)
        yield square if troop.square else standing
        if troop.arm != "foot" or self.go.spent or standing.reloads:
            return
        if troop.square:
            yield standing._replace(loaded=full)
        elif any(it.arm == "horse" for it in self.foes):
            yield square._replace(loaded=full)
