"""Volleys and reloading (N5, N9, N11, N15)."""

from collections.abc import Sequence

from skirmish.games.northern_war.rules import goes, ground, losses, morale
from skirmish.games.northern_war.rules.events import ReloadEvent, VolleyEvent
from skirmish.games.northern_war.rules.orders import Volley
from skirmish.games.northern_war.rules.state import Battle, Go, Unit
from skirmish.geometry.grid import Cell, Facing, cell_name, king_steps
from skirmish.kernel import Dice, Refusal, Step

HITS_ON = {1: 5, 2: 6}
"""By range."""
FIRING_LINES = 2


def firing(units: Sequence[Unit]) -> list[Unit]:
    return [it for it in units[:FIRING_LINES] if it.loaded]


def volley_dice(state: Battle, units: Sequence[Unit]) -> int:
    """The privates of one status are counted together, and remainders dropped."""
    muskets: dict[str, int] = {}
    for unit in firing(units):
        status = unit.status if unit.is_line else state.codex.lowest_status
        muskets[status] = muskets.get(status, 0) + unit.privates - unit.pikemen
    rates = ((state.codex.statuses[key].shooting, count) for key, count in muskets.items())
    dice = sum(count // rate.per * rate.dice for rate, count in rates)
    return dice // 2 if units[0].formation == "square" else dice


def why_not_ready(state: Battle, units: Sequence[Unit]) -> Refusal | None:
    name = units[0].name
    if any(it.fired for it in units):
        return Refusal(f"{name} has given its volley for this turn", "N11")
    if not firing(units):
        return Refusal(f"{name} must reload first", "N11")
    if not volley_dice(state, units):
        return Refusal(f"{name} has too few muskets for a die", "N9")
    return None


def why_not_volley(
    state: Battle, units: Sequence[Unit], target: Cell, facts_of: tuple[Cell, Facing] | None = None
) -> Refusal | None:
    """`stance` is where they would stand and face, if not as now. Their go is not checked."""
    front = units[0]
    start, facing = facts_of or (front.cell, front.facing)
    if king_steps(start, target) > len(HITS_ON):
        return Refusal(f"{cell_name(target)} is beyond the 2 cells that muskets reach", "N15")
    if not ground.targets(state, front.side, target):
        return Refusal(f"no enemy stands on {cell_name(target)}", "N15")
    if front.formation == "line" and not ground.in_front_arc(start, facing, target):
        return Refusal(f"{cell_name(target)} is outside the front arc", "N15")
    vacated = front.cell if len(units) == len(state.ranks.get(front.cell, ())) else None
    if blocked := ground.obstacle(state, start, target, vacated=vacated):
        return Refusal(f"{cell_name(blocked)} blocks the line to {cell_name(target)}", "N15")
    return why_not_ready(state, units)


def discharge(
    state: Battle, units: Sequence[Unit], target: Cell, step: Step, defence: bool = False
) -> None:
    front = units[0]
    victims = ground.targets(state, front.side, target)
    faces = step.roll(Dice(volley_dice(state, units), 6), front.side, f"the volley of {front.name}")
    for unit in firing(units):
        unit.loaded = False
    for unit in units:
        unit.fired = not defence
    needed = HITS_ON[king_steps(front.cell, target)]
    blow = losses.small_arms(faces, needed, losses.shelter(state, target, victims))
    lost, key_figures = losses.inflict(state, victims, blow)
    step.emit(
        VolleyEvent(
            type="volley",
            side=front.side,
            name=losses.title(units),
            cell=cell_name(front.cell),
            target=cell_name(target),
            victim=losses.title(victims),
            faces=faces,
            needed=needed,
            lost=lost,
            key_figures=key_figures,
            defence=defence,
        )
    )
    morale.take_stock(state, victims, step)


def volley(state: Battle, side: str, order: Volley, step: Step) -> None:
    units, go = goes.go_of(state, side, state.grid.cell(order.cell))
    target = state.grid.cell(order.target)
    if refusal := why_not_volley(state, units, target):
        raise refusal
    goes.take(state, units, go)
    discharge(state, units, target, step)


def why_not_reload(units: Sequence[Unit], go: Go) -> Refusal | None:
    if all(it.loaded for it in units):
        return Refusal(f"{units[0].name} is loaded", "N11")
    if go.spent >= go.allowance:
        return Refusal("reloading costs a cell of movement, and none is left", "N11")
    return None


def reload(state: Battle, side: str, named: str, step: Step) -> None:
    cell = state.grid.cell(named)
    units, go = goes.go_of(state, side, cell)
    if refusal := why_not_reload(units, go):
        raise refusal
    goes.take(state, units, go._replace(spent=go.spent + 1))
    for unit in units:
        unit.loaded = True
    step.emit(ReloadEvent(type="reload", side=side, name=losses.title(units), cell=cell_name(cell)))
