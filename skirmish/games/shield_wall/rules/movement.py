"""Moving, wheeling and falling back (W7, W8)."""

from math import dist

from skirmish.games.shield_wall.rules.content import Codex
from skirmish.games.shield_wall.rules.events import MoveEvent
from skirmish.games.shield_wall.rules.orders import Advance, Move
from skirmish.games.shield_wall.rules.state import Battle, Unit
from skirmish.games.shield_wall.rules.values import rated, touching
from skirmish.geometry import Point, ahead, bearing, rounded, towards
from skirmish.geometry.blocks import Block, slide
from skirmish.kernel import Refusal, Step

FREE_WHEEL = 45
_STRAIGHT = 0.5
"""Degrees between a unit's facing and its heading that still count as forward."""
_NOWHERE = 0.05
"""A move of no more steps than this would only waste the unit's move."""


def turn_between(one: float, other: float) -> float:
    return rounded(abs((one - other + 180) % 360 - 180))


def why_not_move(state: Battle, unit: Unit) -> Refusal | None:
    if state.phase == "shooting":
        return Refusal("the shooting has begun, and movement comes before it", "W5")
    if unit.moved:
        return Refusal(f"{unit.name} has moved this turn", "W8")
    if not unit.archer and touching(state, unit):
        return Refusal(f"{unit.name} is in melee, and leaves only by falling back", "W8")
    return None


def is_awkward(unit: Unit, to: Point, facing: float) -> bool:
    """Whether it is a greater turn, or a move sideways or back, and so costs half (W8)."""
    askew = to != unit.at and turn_between(bearing(unit.at, to), facing) > _STRAIGHT
    return not unit.archer and (askew or turn_between(facing, unit.facing) > FREE_WHEEL)


def rest(state: Battle, unit: Unit, to: Point, facing: float, steps: float) -> Block | None:
    """Where a unit would stop. It may pass through friends, and stops on touching an enemy."""
    goal = to if dist(unit.at, to) <= steps else towards(unit.at, to, steps)
    friends = {it.id: it.block for it in state.standing(unit.side) if it is not unit}
    enemies = {it.id: it.block for it in state.enemies(unit)}
    block = slide(unit.block._replace(facing=facing), goal, state.table, enemies, friends)
    if block is None and unit.archer:  # He moves freely, so he goes without turning.
        return slide(unit.block, goal, state.table, enemies, friends)
    return block


def plan(codex: Codex, state: Battle, unit: Unit, order: Move) -> Block:
    """Where an order would leave a unit. Refuses one that cannot be carried out."""
    if objection := why_not_move(state, unit):
        raise objection
    to = order.to or unit.at
    if to == unit.at and order.face is None:
        raise Refusal("give somewhere to go, or a way to face", "W8")
    facing = round((bearing(unit.at, to) if order.face is None else order.face) % 360, 3)
    steps = rated(codex, state, unit, "movement").value
    block = rest(state, unit, to, facing, steps / 2 if is_awkward(unit, to, facing) else steps)
    if block is None:
        raise Refusal(f"{unit.name} has no room to wheel that way", "W8")
    wheels = order.face is not None and turn_between(block.facing, unit.facing) > _STRAIGHT
    if dist(block.at, unit.at) <= _NOWHERE and not wheels:
        why = "faces that way already" if to == unit.at else "can get no farther that way"
        raise Refusal(f"{unit.name} {why}, and keeps its move", "W8")
    return block


def move(codex: Codex, state: Battle, side: str, order: Move, step: Step) -> None:
    unit = state.named(order.unit, side)
    _go(state, unit, plan(codex, state, unit, order), step)
    state.phase = "movement"


def advance(codex: Codex, state: Battle, side: str, order: Advance, step: Step) -> None:
    units = [state.named(key, side) for key in dict.fromkeys(order.units)]
    for unit in units:
        if objection := why_not_move(state, unit):
            raise objection
    steps = min(rated(codex, state, unit, "movement").value for unit in units)
    # Those in front go first, and so make room.
    for unit in sorted(units, key=lambda it: -_forwardness(it)):
        block = rest(state, unit, ahead(unit.at, unit.facing, steps), unit.facing, steps)
        _go(state, unit, block or unit.block, step)
    state.phase = "movement"


def fall_back(codex: Codex, state: Battle, unit: Unit, step: Step) -> None:
    steps = rated(codex, state, unit, "movement").value
    block = rest(state, unit, ahead(unit.at, unit.facing, -steps), unit.facing, steps)
    _go(state, unit, block or unit.block, step)


def _forwardness(unit: Unit) -> float:
    east, north = ahead((0, 0), unit.facing, 1)
    return unit.at[0] * east + unit.at[1] * north


def _go(state: Battle, unit: Unit, block: Block, step: Step) -> None:
    start = unit.at
    unit.at, unit.facing, unit.moved = block.at, block.facing, True
    met = touching(state, unit)
    unit.charged = unit.command == "charge" and bool(met)
    step.emit(
        MoveEvent(
            type="move",
            unit=unit.id,
            path=[list(start), list(unit.at)],
            facing=unit.facing,
            met=[each.id for each in met],
        )
    )
