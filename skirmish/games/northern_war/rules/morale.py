"""Broken units (N24), panic (N25), and how it ends or spreads (N26)."""

from collections.abc import Sequence
from typing import Literal

from skirmish.games.northern_war.rules import ground, supply_train
from skirmish.games.northern_war.rules.content import Arm
from skirmish.games.northern_war.rules.events import (
    BrokenEvent,
    FilledEvent,
    FlightEvent,
    RallyEvent,
    UnitEvent,
)
from skirmish.games.northern_war.rules.losses import title
from skirmish.games.northern_war.rules.state import Battle, Unit
from skirmish.geometry.grid import AHEAD, OPPOSITE, Cell, cell_name, king_steps, shifted
from skirmish.kernel import D6, Question, Step

FULL_SPEED: dict[Arm, int] = {"foot": 2, "horse": 3, "gun": 2}
FULL_CREW = 6

_LABELS = {"stop": "Try to stop them: odd spreads the panic", "let-pass": "Let them pass"}


def take_stock(state: Battle, units: Sequence[Unit], step: Step) -> None:
    """After losses: those with no figure are gone, and those with no key figure are broken."""
    broken = [it for it in units if it.figures and not it.key_figures and it.state == "ranks"]
    for unit in units:
        if not unit.figures:
            state.discard(unit)
            step.emit(_befell(unit, "destroyed"))
    for unit in broken:
        state.leave_ranks(unit)
    for unit in broken:
        near = [it for it in state.cells_of(unit.side) if king_steps(it, unit.cell) <= 1]
        unit.state, unit.formation = "stragglers" if near else "fugitives", "line"
        step.emit(
            BrokenEvent(
                type="broken",
                panic=not near,
                side=unit.side,
                name=unit.name,
                unit=unit.id,
                cell=cell_name(unit.cell),
            )
        )
        if near:
            home = unit.cell
            _fill(state, unit, max(near, key=lambda it: (it == home, room(state, unit, it))), step)


def _befell(unit: Unit, what: Literal["destroyed", "infected"]) -> UnitEvent:
    cell = cell_name(unit.cell)
    return UnitEvent(type=what, side=unit.side, name=unit.name, unit=unit.id, cell=cell)


def room(state: Battle, men: Unit, cell: Cell) -> int:
    """How many of the men a cell takes. Horsemen serve only with horse, and a crew is six."""
    hosts = state.lines(cell)
    if not hosts or (men.arm == "horse") != (hosts[0].arm == "horse"):
        return 0
    if hosts[0].arm == "gun":
        return sum(max(FULL_CREW - it.bayonets, 0) for it in hosts)
    return max(ground.MOST_FIGURES - sum(it.figures for it in hosts), 0)


def _fill(state: Battle, men: Unit, cell: Cell, step: Step) -> None:
    count, hosts = min(room(state, men, cell), men.privates), state.lines(cell)
    for _ in range(count):
        host = min(hosts, key=lambda it: it.bayonets)
        host.privates += 1
        host.gunners += host.arm == "gun" and men.gunners == men.privates
        host.pikemen += host.arm == "foot" and men.pikemen == men.privates
        men.lose_privates(1)
    if count:
        step.emit(
            FilledEvent(
                type="filled", side=men.side, name=title(hosts), cell=cell_name(cell), men=count
            )
        )
    if not men.figures:
        state.discard(men)


def flee(state: Battle, side: str, step: Step) -> None:
    """At the start of a side's turn its fugitives run, those of one cell together."""
    bands: dict[Cell, list[Unit]] = {}
    for unit in state.units.values():
        if unit.side == side and unit.state == "fugitives":
            bands.setdefault(unit.cell, []).append(unit)
    for band in bands.values():
        if not (any(it.key_figures for it in band) and _rally(state, band, step)):
            _run(state, band, step)


def _way_out(state: Battle, unit: Unit) -> Cell | None:
    """The next cell towards the nearest edge that is open. It may be off the board."""
    (x, y), (width, height) = unit.cell, state.grid
    far = {"north": height - 1 - y, "east": width - 1 - x, "south": y, "west": x}
    home = OPPOSITE[state.sides[unit.side].facing]
    for edge in sorted(AHEAD, key=lambda it: (far[it], it != home)):
        cell = shifted(unit.cell, AHEAD[edge])
        if not state.grid.holds(cell) or supply_train.is_open(state, unit.side, unit.arm, cell):
            return cell
    return None


def _run(state: Battle, band: list[Unit], step: Step) -> None:
    side = state.sides[band[0].side]
    passed: list[Cell] = []
    for _ in range(min(FULL_SPEED[it.arm] for it in band)):
        start, cell = band[0].cell, _way_out(state, band[0])
        if cell is None:
            return
        leaves = not state.grid.holds(cell)
        deserted = sum(it.figures for it in band) * leaves
        path = [cell_name(it) for it in (start, cell)[: 2 - leaves]]
        step.emit(
            FlightEvent(
                type="flight",
                side=side.id,
                deserted=deserted,
                name=title(band),
                units=[it.id for it in band],
                path=path,
            )
        )
        if leaves:
            side.deserted += deserted
            for unit in band:
                state.discard(unit)
            return
        for unit in band:
            unit.at = cell
        for post in _on_their_way(state, band):
            if post in passed:
                continue
            passed.append(post)
            if _tries_to_stop(state.lines(post), band, step):
                if _rally(state, band, step, post):
                    return
                _infect(state, state.lines(post)[-1], band, step)
                break


def _on_their_way(state: Battle, band: list[Unit]) -> list[Cell]:
    """The friends in and next to the fugitives' cell whom they could join, the nearest first."""
    side, cell = band[0].side, band[0].cell
    near = (it for it in state.cells_of(side) if king_steps(it, cell) <= 1)
    posts = [
        it for it in near if all(supply_train.is_open(state, side, men.arm, it) for men in band)
    ]
    return sorted(posts, key=lambda it: it != cell)


def _tries_to_stop(hosts: list[Unit], band: list[Unit], step: Step) -> bool:
    there = cell_name(hosts[0].cell)
    text = f"The fugitives of {title(band)} come upon {title(hosts)} on {there}"
    question = Question(band[0].side, "panic", there, text, tuple(_LABELS), {"labels": _LABELS})
    return step.ask(question) == "stop"


def _rally(state: Battle, band: list[Unit], step: Step, post: Cell | None = None) -> bool:
    """Roll to end a panic. On even, units fall in again, and the rest fill them and the `post`."""
    cell = band[0].cell
    (face,) = step.roll(D6, band[0].side, f"stopping the panic of {band[0].name}")
    step.emit(
        RallyEvent(
            type="rally",
            side=band[0].side,
            calmed=not face % 2,
            name=title(band),
            cell=cell_name(cell),
            face=face,
        )
    )
    if face % 2:
        return False
    for unit in band:
        unit.state = "stragglers"
        barred = ground.why_not_enter(state, unit.side, unit.arm, cell)
        if unit.key_figures and not (barred or ground.why_not_join(state, [unit], cell, None)):
            ground.relocate(state, [unit], cell, step)
    for unit in band:
        for host in dict.fromkeys((cell, post or cell)):
            if unit.figures and not unit.key_figures:
                _fill(state, unit, host, step)
    return True


def _infect(state: Battle, unit: Unit, band: list[Unit], step: Step) -> None:
    """The fugitives join its cell. A crew that runs leaves its gun, which is lost."""
    if band[0].cell != unit.cell:
        path = [cell_name(band[0].cell), cell_name(unit.cell)]
        step.emit(
            FlightEvent(
                type="flight",
                side=unit.side,
                deserted=0,
                path=path,
                name=title(band),
                units=[it.id for it in band],
            )
        )
        for men in band:
            men.at = unit.cell
    state.leave_ranks(unit)
    unit.state, unit.formation = "fugitives", "line"
    state.sides[unit.side].dead += unit.has_gun
    unit.key_figures = tuple(it for it in unit.key_figures if it != "gun")
    step.emit(_befell(unit, "infected"))
    if unit.figures:
        band.append(unit)
    else:
        state.discard(unit)
