"""Stragglers walking to the rear and re-forming there (N27), and making units up (N8)."""

from functools import partial

from skirmish.games.northern_war.rules import goes, ground, morale, supply_train
from skirmish.games.northern_war.rules.content import Arm, KeyFigure
from skirmish.games.northern_war.rules.events import MadeUpEvent, ReformedEvent, ShiftEvent
from skirmish.games.northern_war.rules.orders import MakeUp, Reform
from skirmish.games.northern_war.rules.state import Battle, Unit
from skirmish.geometry.grid import Cell, cell_name, king_steps
from skirmish.kernel import Refusal, Step


def way_to_go(state: Battle, side: str, cell: Cell) -> int:
    """How far a cell is from being in or next to one of a side's rear cells."""
    return max(min(king_steps(cell, it) for it in state.sides[side].rear.values()) - 1, 0)


def straggle(state: Battle, side: str, step: Step) -> None:
    far = partial(way_to_go, state, side)
    for unit in state.units.values():
        if unit.side == side and unit.state == "stragglers" and far(unit.cell):
            path = supply_train.route(state, side, unit.arm, unit.cell, far)[
                : morale.FULL_SPEED[unit.arm]
            ]
            if path:
                names = [cell_name(it) for it in (unit.cell, *path)]
                step.emit(
                    ShiftEvent(
                        type="straggle", side=side, name=unit.name, units=[unit.id], path=names
                    )
                )
                unit.at = path[-1]


def _spare(unit: Unit) -> KeyFigure | None:
    """The key figure that a unit can give up without being broken."""
    if len(unit.key_figures) > 1 or not unit.privates:
        return next((it for it in unit.key_figures if it != "gun"), None)
    return None


def why_not_reform(state: Battle, men: Unit, under: Unit | None) -> Refusal | None:
    if men.state != "stragglers":
        return Refusal(f"{men.name} are no stragglers", "N27")
    if way_to_go(state, men.side, men.cell):
        return Refusal(f"{men.name} are not yet next to the camp, baggage or headquarters", "N27")
    if under and (men.key_figures or under.state != "ranks"):
        return Refusal(f"{men.name} cannot take a key figure from {under.name}", "N27")
    if under and (king_steps(under.cell, men.cell) > 1 or not _spare(under)):
        return Refusal(f"{under.name} must be next to them, with a key figure to spare", "N27")
    if not (under or men.key_figures or state.sides[men.side].staff):
        return Refusal("no staff officer is left; name a unit that gives a key figure", "N27")
    if not _ground_for(state, men):
        return Refusal(f"{men.name} have no free cell by the rear to form up in", "N27")
    return None


def _ground_for(state: Battle, men: Unit) -> Cell | None:
    """Their own cell, or else the nearest free one by the rear."""
    arm: Arm = "horse" if men.arm == "horse" else "foot"
    near = (it for it in state.grid.whole.cells() if king_steps(it, men.cell) <= 1)
    free = [
        it
        for it in near
        if it not in state.ranks
        and not way_to_go(state, men.side, it)
        and not ground.why_not_enter(state, men.side, arm, it)
        and not any(other.side != men.side for other in state.loose(it))
    ]
    return min(free, key=lambda it: it != men.cell, default=None)


def reform(state: Battle, side: str, order: Reform, step: Step) -> None:
    men = state.own_unit(side, order.unit)
    under = state.own_unit(side, order.under) if order.under else None
    if refusal := why_not_reform(state, men, under):
        raise refusal
    cell = _ground_for(state, men)
    assert cell
    goes.close_artillery(state)
    if under and (given := _spare(under)):
        men.key_figures = (given,)
        under.key_figures = tuple(it for it in under.key_figures if it != given)
        if not under.figures:
            state.discard(under)
    elif not men.key_figures:
        men.key_figures = ("officer",)
        state.sides[side].staff -= 1
    for other in list(state.units.values()):
        if other is not men and _falls_in(other, men):
            _transfer(other, men, min(other.privates, ground.MOST_FIGURES - men.figures))
            if not other.figures:
                state.discard(other)
    men.arm, men.gunners = "horse" if men.arm == "horse" else "foot", 0
    men.facing, men.order, men.acted = state.sides[side].facing, "hold", True
    men.at = cell
    state.enter_ranks(men, cell)
    ground.relocate(state, [men], cell, step)
    step.emit(
        ReformedEvent(
            type="reformed",
            side=side,
            name=men.name,
            unit=men.id,
            cell=cell_name(cell),
            figures=men.figures,
        )
    )


def _falls_in(other: Unit, men: Unit) -> bool:
    alike = (other.side, other.arm, other.status) == (men.side, men.arm, men.status)
    return alike and other.state == "stragglers" and king_steps(other.cell, men.cell) <= 1


def _transfer(source: Unit, unit: Unit, privates: int) -> None:
    pikemen = source.pikemen
    source.lose_privates(privates)
    unit.privates += privates
    unit.pikemen += pikemen - source.pikemen


def most_to_make_up(state: Battle, unit: Unit, source: Unit) -> int | Refusal:
    """How many privates can go over."""
    if unit is source or unit.state != "ranks" or source.state != "ranks":
        return Refusal("name two different units in close order", "N8")
    if unit.arm == "gun" or (unit.arm, unit.status) != (source.arm, source.status):
        return Refusal("only companies, or squadrons, of one status make each other up", "N8")
    if king_steps(unit.cell, source.cell) > 1:
        return Refusal(f"{source.name} is not in or next to the cell of {unit.name}", "N8")
    for each in (unit, source) if state.phase == "movement" else ():
        if refusal := goes.why_no_go(state, each):
            return refusal
    same = unit.cell == source.cell
    return source.privates if same else min(source.privates, morale.room(state, source, unit.cell))


def make_up(state: Battle, side: str, order: MakeUp, step: Step) -> None:
    """It takes the whole go of both cells."""
    unit, source = state.own_unit(side, order.unit), state.own_unit(side, order.source)
    most = most_to_make_up(state, unit, source)
    if isinstance(most, Refusal):
        raise most
    if order.privates > most:
        limit = f"{source.name} has no more" if most == source.privates else "a cell holds 48"
        raise Refusal(f"at most {most} can go over: {limit}", "N8")
    for each in (unit, source):
        goes.take(state, state.lines(each.cell), None)
    _transfer(source, unit, order.privates)
    step.emit(
        MadeUpEvent(
            type="made-up",
            side=side,
            cell=cell_name(unit.cell),
            name=unit.name,
            source=source.name,
            men=order.privates,
        )
    )
