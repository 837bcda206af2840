"""The guns (N2, N13, N16), against troops, other guns (N18) and fortifications (N19)."""

from collections.abc import Sequence

from skirmish.games.northern_war.rules import goes, ground, losses, morale, movement
from skirmish.games.northern_war.rules.content import GunneryRow, KeyFigure
from skirmish.games.northern_war.rules.events import BombardEvent, GunshotEvent
from skirmish.games.northern_war.rules.losses import Blow, Shelter
from skirmish.games.northern_war.rules.orders import Fire
from skirmish.games.northern_war.rules.state import Battle, Unit
from skirmish.geometry.grid import Cell, cell_name, king_steps
from skirmish.kernel import Dice, Refusal, Step


def rows_of(state: Battle, gun: Unit) -> tuple[GunneryRow, ...]:
    return state.codex.gunnery[state.codex.units[gun.kind].gunnery or ""].rows


def row_for(state: Battle, gun: Unit, target: Cell) -> GunneryRow:
    return rows_of(state, gun)[king_steps(gun.cell, target) - 1]


def against_troops(row: GunneryRow, faces: Sequence[int], cover: Shelter) -> Blow:
    killed = sum(it for it in faces if it <= row.kills_on)
    return Blow(cover.lessen(killed), besides=any(faces.count(it) > 1 for it in row.doubles))


def against_a_gun(faces: Sequence[int]) -> KeyFigure | None:
    """What the second roll takes."""
    return "gun" if faces.count(6) > 1 else "officer" if faces.count(5) > 1 else None


def against_walls(row: GunneryRow, faces: Sequence[int]) -> int:
    return sum(it == row.fortification_on for it in faces)


def has_walls(state: Battle, side: str, target: Cell) -> bool:
    """Whether a side's shot there can hit a fortification. It spares its own."""
    return state.is_fortified(target) and state.works[target].holder != side


def why_not_ready(state: Battle, gun: Unit) -> Refusal | None:
    if not gun.has_gun:
        return Refusal(f"{gun.name} has no gun", "N16")
    if not gun.charges:
        return Refusal(f"{gun.name} has no charges; send its caisson to the rear", "N2")
    if state.pieces_at(gun.cell, "limber"):
        return Refusal(f"{gun.name} cannot fire with a limber in its cell", "N13")
    return movement.why_not_served(gun)


def too_late() -> Refusal:
    return Refusal("a gun fires once a turn, before any unit moves", "N10")


def ready_guns(state: Battle, cell: Cell) -> list[Unit]:
    return [it for it in state.lines(cell) if not why_not_ready(state, it)]


def why_not_fire(state: Battle, gun: Unit, target: Cell) -> Refusal | None:
    """Its go is not checked."""
    there, reach = cell_name(target), len(rows_of(state, gun))
    if not 1 <= king_steps(gun.cell, target) <= reach:
        return Refusal(f"{there} is not within the {reach} cells that the gun reaches", "N16")
    if not ground.in_front_arc(gun.cell, gun.facing, target):
        return Refusal(f"{there} is outside the front arc", "N16")
    if not (ground.targets(state, gun.side, target) or has_walls(state, gun.side, target)):
        return Refusal(f"no enemy stands on {there}, nor any walls but your own", "N16")
    row = row_for(state, gun, target)
    if state.is_fortified(target) and row.fortification_on is None:
        return Refusal(f"{row.shot} cannot be fired at the fortification on {there}", "N16")
    if blocked := ground.obstacle(
        state, gun.cell, target, gun.side if row.shot == "ball" else None
    ):
        return Refusal(f"{cell_name(blocked)} blocks the {row.shot}'s line to {there}", "N16")
    return why_not_ready(state, gun)


def guns_that_bear(state: Battle, cell: Cell, target: Cell) -> list[Unit]:
    return [it for it in ready_guns(state, cell) if not why_not_fire(state, it, target)]


def marks(state: Battle, side: str) -> list[Cell]:
    """Everything on the board that a side's guns might fire at."""
    troops = [it.cell for it in state.units.values() if it.side != side]
    return list(dict.fromkeys(troops + [it for it in state.works if has_walls(state, side, it)]))


def has_a_shot(state: Battle, cell: Cell) -> bool:
    guns = ready_guns(state, cell)
    return any(not why_not_fire(state, gun, it) for gun in guns for it in marks(state, gun.side))


def pass_over_idle_guns(state: Battle) -> None:
    """Guns with no shot give up their go, and with none left the phase is over."""
    for cell in goes.waiting(state):
        if has_a_shot(state, cell):
            return
        goes.mark(state, state.lines(cell))
    goes.close_artillery(state)


def fire(state: Battle, side: str, order: Fire, step: Step) -> None:
    cell, target = state.grid.cell(order.cell), state.grid.cell(order.target)
    units = state.own_lines(side, cell, "N16")
    if units[0].arm != "gun":
        raise Refusal(f"{units[0].name} is no gun; muskets give a `volley`", "N16")
    guns = guns_that_bear(state, cell, target)
    if not guns:
        raise next(filter(None, (why_not_fire(state, it, target) for it in units)))
    if state.phase != "artillery":
        raise too_late()
    if refusal := goes.why_no_go(state, units[0]):
        raise refusal
    goes.mark(state, units)
    victims = ground.targets(state, side, target)
    for gun in guns:
        if has_walls(state, side, target) or any(it.figures for it in victims):
            _discharge(state, gun, target, victims, step)
    morale.take_stock(state, victims, step)


def _roll(state: Battle, gun: Unit, target: Cell, purpose: str, step: Step) -> list[int]:
    return step.roll(Dice(row_for(state, gun, target).dice, 6), gun.side, f"{purpose} {gun.name}")


def _discharge(state: Battle, gun: Unit, target: Cell, victims: Sequence[Unit], step: Step) -> None:
    """One roll harms troops and walls. Walls still shelter from the shot that breaches them."""
    faces, manned = (
        _roll(state, gun, target, "the shot of", step),
        any(it.figures for it in victims),
    )
    gun.charges -= 1
    if manned:
        _shoot(state, gun, target, faces, victims, step)
    if has_walls(state, gun.side, target):
        _bombard(state, gun, target, faces, manned, step)


def _shoot(
    state: Battle, gun: Unit, target: Cell, faces: list[int], victims: Sequence[Unit], step: Step
) -> None:
    row = row_for(state, gun, target)
    blow, second = against_troops(row, faces, losses.shelter(state, target, victims)), []
    if any(it.has_gun for it in victims):
        second = _roll(state, gun, target, "the second roll, against a gun, of", step)
    lost, key_figures = losses.inflict(state, victims, blow._replace(picks=against_a_gun(second)))
    step.emit(
        GunshotEvent(
            type="gunshot",
            side=gun.side,
            name=gun.name,
            cell=cell_name(gun.cell),
            target=cell_name(target),
            victim=losses.title(victims),
            shot=row.shot,
            faces=faces,
            kills_on=row.kills_on,
            second=second,
            lost=lost,
            key_figures=key_figures,
        )
    )


def _bombard(
    state: Battle, gun: Unit, target: Cell, faces: list[int], manned: bool, step: Step
) -> None:
    row, work = row_for(state, gun, target), state.works[target]
    assert row.fortification_on
    hits = min(against_walls(row, faces), work.hits_left)
    state.works[target] = work._replace(hits_left=work.hits_left - hits)
    step.emit(
        BombardEvent(
            type="bombard",
            side=gun.side,
            name=gun.name,
            cell=cell_name(gun.cell),
            target=cell_name(target),
            victim=state.codex.fortifications[work.kind].name,
            faces=faces,
            hits_on=row.fortification_on,
            manned=manned,
            hits=hits,
            hits_left=work.hits_left - hits,
        )
    )
