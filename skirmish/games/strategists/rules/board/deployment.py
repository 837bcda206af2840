"""Secret deployment (G3, G9, G14, G15), and the shift after the screen is lifted (G11)."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from skirmish.battle.events import DeployedEvent
from skirmish.games.strategists.rules.board import quotas
from skirmish.games.strategists.rules.board.events import FigureShifted, ShiftedEvent
from skirmish.games.strategists.rules.board.orders import Deploy, Placement, Shift
from skirmish.games.strategists.rules.board.state import BoardGame, Figure, Side, Troop
from skirmish.geometry.grid import AHEAD, Cell, Facing, cell_name, counted_steps, relative, shifted
from skirmish.kernel import Refusal, Step, unknown


def check_army(state: BoardGame, side: Side) -> None:
    needed = sum(it.count * (1 + it.long) for it in side.troops.values())
    room = len(list(side.zone.cells()))
    if not needed:
        raise Refusal(f"{side.name} has no figures", "G14")
    if needed > room:
        too_big = f"the army of {side.name} needs {needed} cells, and its zone has {room}"
        raise Refusal(f"{too_big}; take fewer figures or a larger board", "G14")
    if not any(_gets_a_go(state, it) for it in side.troops.values()):
        raise Refusal(f"the turn's quota names no kind in the army of {side.name}", "G6")


def _gets_a_go(state: BoardGame, troop: Troop) -> bool:
    return quotas.per_turn(state.turn_rule, troop.kind) != 0 or state.turn_rule.extra > 0


def _files(side: Side) -> list[list[Cell]]:
    """The zone's files from the middle outwards, each from the front to the back."""
    by_file: dict[int, list[Cell]] = {}
    for cell in sorted(side.zone.cells(), key=lambda it: -relative(it, side.facing)[1]):
        by_file.setdefault(relative(cell, side.facing)[0], []).append(cell)
    middle = (min(by_file) + max(by_file)) / 2
    return [by_file[it] for it in sorted(by_file, key=lambda it: (abs(it - middle), it))]


def _pairs(files: list[list[Cell]]) -> list[tuple[Cell, Cell]]:
    """As many places for long horse as the zone has: along the files, then across an odd rank."""
    pairs = [(it[at], it[at + 1]) for at in range(0, len(files[0]) - 1, 2) for it in files]
    last = sorted(it[-1] for it in files) if len(files[0]) % 2 else []
    return pairs + list(zip(last[::2], last[1::2], strict=False))


def _lined_up(side: Side, troops: Sequence[Troop], rng: Random | None) -> tuple[Placement, ...]:
    files = _files(side)
    pairs, cells = _pairs(files), [it[rank] for rank in range(len(files[0])) for it in files]
    if rng:
        rng.shuffle(pairs)
        rng.shuffle(cells)
    longs = list(zip((it for it in troops if it.long), pairs, strict=False))
    taken = {cell for _, pair in longs for cell in pair}
    free = (it for it in cells if it not in taken)
    return (
        *(Placement(unit=it.unit, at=cell_name(a), tail=cell_name(b)) for it, (a, b) in longs),
        *(Placement(unit=it.unit, at=cell_name(next(free))) for it in troops if not it.long),
    )


def _one_by_one(side: Side) -> list[Troop]:
    return [it for it in side.troops.values() for _ in range(it.count)]


def ready_line(state: BoardGame, side: str) -> tuple[Placement, ...]:
    """Plain foot in front, shooters behind them, and the fastest at the back."""
    troops = sorted(_one_by_one(state.sides[side]), key=lambda it: (it.move > 3, it.range > 0))
    return _lined_up(state.sides[side], troops, None)


def random_line(state: BoardGame, side: str, rng: Random) -> tuple[Placement, ...]:
    return _lined_up(state.sides[side], _one_by_one(state.sides[side]), rng)


def stand(
    state: BoardGame, side: Side, key: str, place: Placement, rule: str, anywhere: bool = False
) -> Figure:
    """The figure that a placement makes, which must be in the side's zone."""
    if place.unit not in side.troops:
        raise unknown(f"kind in the army of {side.name}", place.unit, side.troops)
    facing: Facing = place.facing or side.facing
    if facing != side.facing and not state.has_facing:
        raise Refusal("figures have no facing of their own in this game", "G9")
    cells: tuple[Cell, ...] = (state.grid.cell(place.at, rule),)
    if side.troops[place.unit].long:
        behind = shifted(cells[0], AHEAD[facing], -1)
        cells = (cells[0], state.grid.cell(place.tail, "G15") if place.tail else behind)
        if counted_steps(*cells) != 1 or not state.grid.holds(cells[1]):
            raise Refusal(f"the long horse on {place.at} needs a next cell for its tail", "G15")
    elif place.tail:
        raise Refusal(f"the figure on {place.at} fills only one cell", "G15")
    for cell in cells:
        if not anywhere and not side.zone.holds(cell):
            raise Refusal(f"{cell_name(cell)} is outside your zone, {side.zone}", rule)
    return Figure(key, side.id, place.unit, cells, facing)


def check_apart(figures: Sequence[Figure], rule: str) -> None:
    for cell, count in Counter(cell for it in figures for cell in it.cells).items():
        if count > 1:
            raise Refusal(f"two figures would stand on {cell_name(cell)}", rule)


def deployed(state: BoardGame, side_id: str, order: Deploy) -> list[Figure]:
    side = state.sides[side_id]
    places = ready_line(state, side_id) if order.places is None else order.places
    figures = [stand(state, side, f"{side_id}-{at + 1}", it, "G3") for at, it in enumerate(places)]
    check_apart(figures, "G3")
    counts = Counter(it.unit for it in figures)
    for unit, troop in side.troops.items():
        if counts[unit] != troop.count:
            raise Refusal(f"place {troop.count} of {unit}, not {counts[unit]}", "G3")
    return figures


def deploy(state: BoardGame, side: str, order: Deploy, step: Step) -> None:
    for figure in deployed(state, side, order):
        state.put(figure)
    state.sides[side].deployed = True
    step.emit(DeployedEvent(type="deployed", side=side))


def shifted_figures(state: BoardGame, side: str, order: Shift) -> list[Figure]:
    most = state.options.shift_figures
    if len(order.figures) > most:
        raise Refusal(f"shift at most {most}, not {len(order.figures)}", "G11")
    moved: dict[str, Figure] = {}
    for each in order.figures:
        figure = state.own_figure(side, state.grid.cell(each.figure, "G11"), "G11")
        if figure.id in moved:
            raise Refusal(f"the figure on {each.figure} is shifted twice", "G11")
        facing = each.facing or figure.facing
        place = Placement(unit=figure.unit, at=each.to, facing=facing, tail=each.tail)
        moved[figure.id] = stand(state, state.sides[side], figure.id, place, "G11")
    check_apart(list((state.figures | moved).values()), "G11")
    return list(moved.values())


def shift(state: BoardGame, side: str, order: Shift, step: Step) -> None:
    moved = shifted_figures(state, side, order)
    told: list[FigureShifted] = [
        {
            "figure": it.id,
            "from": cell_name(state.figures[it.id].cells[0]),
            "to": cell_name(it.cells[0]),
        }
        for it in moved
    ]
    state.remove(it.id for it in moved)
    for figure in moved:
        state.put(figure)
    state.shifting = state.shifting[1:]
    step.emit(ShiftedEvent(type="shifted", side=side, figures=told))
