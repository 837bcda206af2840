"""Placing troops, order markers, pieces and fortifications (N1)."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import cycle
from random import Random

from skirmish.battle.events import DeployedEvent
from skirmish.games.northern_war.rules import forces, ground
from skirmish.games.northern_war.rules.orders import Deploy, Placement, Site
from skirmish.games.northern_war.rules.state import Battle, Side, Unit
from skirmish.geometry.grid import AHEAD, Cell, cell_name, king_steps, relative, shifted
from skirmish.kernel import Refusal, Step, unknown

_ARMS = ("foot", "gun", "horse")


def open_cells(state: Battle, side: Side) -> list[Cell]:
    """The zone's cells with nothing in the way, from its front and its middle outwards."""
    middle = (state.grid.width - 1) / 2
    cells = (it for it in side.zone.cells() if it not in state.works)
    return sorted(
        (it for it in cells if not ground.why_not_enter(state, side.id, "foot", it)),
        key=lambda it: (-relative(it, side.facing)[1], abs(it[0] - middle), it[0]),
    )


def _stacks(state: Battle, side: Side) -> list[list[Unit]]:
    """Infantry two lines deep, since only two fire. Guns singly, and horse too if it is few."""
    units = [it for it in state.units.values() if it.side == side.id]
    deep = {"foot": 2, "gun": 1, "horse": 1 + (sum(it.arm == "horse" for it in units) > 2)}
    stacks: list[list[Unit]] = []
    for unit in sorted(units, key=lambda it: _ARMS.index(it.arm)):
        last = stacks[-1] if stacks else []
        if 0 < len(last) < deep[unit.arm] and not ground.why_not_together([*last, unit], (0, 0)):
            last.append(unit)
        else:
            stacks.append([unit])
    return stacks


def ready_line(state: Battle, side: Side, rng: Random | None = None) -> tuple[Placement, ...]:
    """Foot in the middle, then guns, and horse on the wings. With `rng`, anywhere."""
    cells, stacks = open_cells(state, side), _stacks(state, side)
    if len(cells) < max(len(stacks), len(side.fortifications)):
        needs = f"the army of {side.name} needs {len(stacks)} cells"
        raise Refusal(f"{needs}, and its zone has {len(cells)} free", "N1")
    if rng:
        rng.shuffle(cells)
    return tuple(
        Placement(
            at=cell_name(cell),
            units=tuple(it.id for it in stack),
            order="advance" if stack[0].arm == "gun" else "attack",
        )
        for cell, stack in zip(cells, stacks, strict=False)
    )


def _in_zone(state: Battle, side: Side, name: str) -> Cell:
    cell = state.grid.cell(name, "N1")
    if not side.zone.holds(cell):
        raise Refusal(f"{cell_name(cell)} is outside your zone, {side.zone}", "N1")
    if refusal := ground.why_not_enter(state, side.id, "foot", cell):
        raise refusal
    return cell


def _troops(state: Battle, side: Side, places: Sequence[Placement]) -> dict[Cell, list[Unit]]:
    placed: dict[Cell, list[Unit]] = {}
    for place in places:
        cell = _in_zone(state, side, place.at)
        if cell in placed:
            raise Refusal(f"{cell_name(cell)} is given twice; list its units together", "N1")
        placed[cell] = units = [state.own_unit(side.id, it) for it in place.units]
        if refusal := ground.why_not_together(units, cell):
            raise refusal
        if place.formation == "square" and units[0].arm != "foot":
            raise Refusal("only infantry forms square", "N23")
    counts = Counter(it.id for units in placed.values() for it in units)
    for unit in state.units.values():
        if unit.side == side.id and counts[unit.id] != 1:
            raise Refusal(f"place {unit.name} once, not {counts[unit.id]} times", "N1")
    return placed


def _sites(
    state: Battle, side: Side, troops: dict[Cell, list[Unit]], given: Sequence[Site] | None
) -> dict[Cell, str]:
    if given is None:
        manned = [at for at, it in troops.items() if it[0].arm == "foot" and at not in state.works]
        free = [it for it in open_cells(state, side) if it not in troops]
        pairs = zip(side.fortifications, manned + free, strict=False)
        given = [Site(kind=kind, at=cell_name(at)) for kind, at in pairs]
    if Counter(it.kind for it in given) != Counter(side.fortifications):
        raise Refusal(f"place exactly: {', '.join(side.fortifications) or 'none'}", "N1")
    sites: dict[Cell, str] = {}
    for site in given:
        cell = _in_zone(state, side, site.at)
        if cell in sites or cell in state.works:
            raise Refusal(f"a fortification stands on {cell_name(cell)} already", "N1")
        sites[cell] = site.kind
    for cell, units in troops.items():
        if units[0].arm == "horse" and (cell in sites or cell in state.works):
            raise Refusal(f"horse cannot stand in the fortification on {cell_name(cell)}", "N19")
    return sites


def _pieces(
    state: Battle, side: Side, troops: dict[Cell, list[Unit]], given: dict[str, str]
) -> dict[str, Cell]:
    own = {key: it for key, it in state.pieces.items() if it.side == side.id}
    where = {unit.id: cell for cell, units in troops.items() for unit in units}
    foot = [cell for cell, units in troops.items() if units[0].arm == "foot"] or list(troops)
    guns = [cell for cell, units in troops.items() if units[0].arm == "gun"]
    clear = [it for it in open_cells(state, side) if it not in guns] or guns
    hosts = {"ladder": cycle(foot), "courier": cycle([*guns, *troops])}
    placed = {}
    for key, piece in own.items():
        if piece.gun is None:
            placed[key] = next(hosts[piece.kind])
        elif piece.kind == "limber":
            behind = shifted(where[piece.gun], AHEAD[side.facing], -1)
            placed[key] = min(clear, key=partial(king_steps, behind))
        else:
            placed[key] = where[piece.gun]
    for key, name in given.items():
        if key not in own:
            raise unknown("piece of yours", key, own)
        if own[key].kind != "caisson":
            placed[key] = _in_zone(state, side, name)
    return placed


def completed(state: Battle, side: Side, order: Deploy) -> Deploy:
    """A checked deployment, with all that it left out put in."""
    places = ready_line(state, side) if order.cells is None else order.cells
    troops = _troops(state, side, places)
    sites = _sites(state, side, troops, order.fortifications)
    return Deploy(
        cells=tuple(
            it.model_copy(update={"at": cell_name(at), "facing": it.facing or side.facing})
            for it, at in zip(places, troops, strict=True)
        ),
        pieces={
            key: cell_name(it) for key, it in _pieces(state, side, troops, order.pieces).items()
        },
        fortifications=tuple(Site(kind=kind, at=cell_name(at)) for at, kind in sites.items()),
    )


def deploy(state: Battle, side_id: str, order: Deploy, step: Step) -> None:
    side = state.sides[side_id]
    whole = completed(state, side, order)
    for place in whole.cells or ():
        for unit in (state.units[it] for it in place.units):
            unit.facing, unit.order = place.facing or side.facing, place.order
            unit.formation = place.formation
            state.enter_ranks(unit, state.grid.cell(place.at))
    for key, name in whole.pieces.items():
        state.pieces[key].at = state.grid.cell(name)
    for site in whole.fortifications or ():
        state.works[state.grid.cell(site.at)] = forces.built(state.codex, site.kind, side_id)
    side.deployed = True
    step.emit(DeployedEvent(type="deployed", side=side_id))


def screened(state: Battle, seat: str | None) -> Battle:
    """A copy in which only the seat's own army has been placed."""
    seen = state.copy()
    for unit in seen.units.values():
        if unit.side != seat and unit.at:
            seen.leave_ranks(unit)
            unit.at, unit.facing, unit.order, unit.formation = None, "north", "hold", "line"
    for piece in seen.pieces.values():
        piece.at = piece.at if piece.side == seat else None
    seen.works = {at: it for at, it in seen.works.items() if it.holder in (None, seat)}
    return seen
