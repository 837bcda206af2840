"""Behind the line: couriers, limbers, caissons and stragglers."""

from collections.abc import Iterator

from skirmish.ai.choice import Choice
from skirmish.games.northern_war.ai.situation import Troop
from skirmish.games.northern_war.rules import gunnery, rear, supply_train
from skirmish.games.northern_war.rules.state import Battle, Piece, PieceKind, Unit
from skirmish.geometry.grid import AHEAD, Cell, cell_name, king_steps, shifted

_RIDE = supply_train.SPEED["courier"] + 1
"""A courier need only come next to a cell."""


def _idle(state: Battle, side: str, kind: PieceKind) -> list[tuple[Piece, Cell]]:
    pieces = (it for it in state.pieces.values() if it.kind == kind and it.side == side)
    return [(it, it.at) for it in pieces if it.at and not it.moved]


def _send(state: Battle, piece: Piece, to: Cell, reason: str) -> Choice | None:
    if piece.at is None or piece.at == to or not supply_train.is_open(state, piece.side, None, to):
        return None
    if not supply_train.route(state, piece.side, None, piece.at, lambda it: king_steps(it, to)):
        return None
    return Choice({"send": {"piece": piece.id, "to": cell_name(to)}}, reason)


def courier_in_reach(state: Battle, troop: Troop) -> bool:
    return any(king_steps(at, troop.cell) <= _RIDE for _, at in _idle(state, troop.side, "courier"))


def send_courier(state: Battle, troop: Troop) -> Choice | None:
    couriers = _idle(state, troop.side, "courier")
    courier, _ = min(couriers, key=lambda it: king_steps(it[1], troop.cell))
    return _send(state, courier, troop.cell, f"{troop.front.name} needs a new order")


def _guns(state: Battle, side: str) -> dict[str | None, Unit]:
    units = (it for it in state.units.values() if it.side == side and it.state == "ranks")
    return {it.id: it for it in units if it.has_gun}


def _out_of_range_by(state: Battle, gun: Unit) -> int:
    foes = (at for at, ids in state.ranks.items() if state.units[ids[0]].side != gun.side)
    far = min((king_steps(gun.cell, it) for it in foes), default=0)
    return far - len(gunnery.rows_of(state, gun))


def before_the_march(state: Battle, side: str) -> Iterator[Choice | None]:
    """What must leave a gun before it moves, or be carried along."""
    guns, posts = _guns(state, side), state.sides[side].rear
    stores = [at for post, at in posts.items() if post != "headquarters"]
    wanting = any(it.charges <= supply_train.LOAD for it in guns.values())
    for caisson, at in _idle(state, side, "caisson") if wanting else ():
        for store in sorted(stores, key=lambda it: king_steps(at, it)):
            if not caisson.charges:
                yield _send(
                    state, caisson, store, f"A trip brings {supply_train.LOAD} more charges"
                )
    for limber, at in _idle(state, side, "limber"):
        gun = next((it for it in guns.values() if it.at == at), None)
        if gun and (_out_of_range_by(state, gun) < 0 or at in state.works):
            back = shifted(at, AHEAD[state.sides[side].facing], -1)
            for to in sorted(
                supply_train.reach(state, limber), key=lambda it: king_steps(it, back)
            ):
                if all(it.at != to for it in guns.values()):
                    yield _send(state, limber, to, "A gun cannot fire until its limber is away")


def after_the_march(state: Battle, side: str) -> Iterator[Choice | None]:
    yield from _reform(state, side)
    guns = _guns(state, side)
    for caisson, _ in _idle(state, side, "caisson"):
        if caisson.charges and guns:
            gun = guns.get(caisson.gun) or min(guns.values(), key=lambda it: it.charges)
            yield _send(state, caisson, gun.cell, f"It brings charges to {gun.name}")
    for limber, _ in _idle(state, side, "limber"):
        towed = guns.get(limber.gun)
        if towed and towed.cell not in state.works and _out_of_range_by(state, towed) > 1:
            yield _send(state, limber, towed.cell, "The enemy is far, and a limber tows faster")
    yield from _follow(state, side)


def _reform(state: Battle, side: str) -> Iterator[Choice]:
    units = [it for it in state.units.values() if it.side == side]
    for men in (it for it in units if it.state == "stragglers"):
        for under in (None, *(it for it in units if len(it.key_figures) > 2)):
            if not rear.why_not_reform(state, men, under):
                order = {"unit": men.id} | ({"under": under.id} if under else {})
                yield Choice({"reform": order}, "Under a key figure they can fight again")


def _follow(state: Battle, side: str) -> Iterator[Choice | None]:
    """Couriers keep within a ride of every cell that they can."""
    couriers = _idle(state, side, "courier")
    if not couriers or not state.options.orders:
        return
    posts = [it.at for it in state.pieces.values() if it.kind == "courier" and it.side == side]
    for cell in state.cells_of(side):
        far = all(it and king_steps(it, cell) >= _RIDE for it in posts)
        if far and cell not in state.sides[side].rear.values():
            courier, _ = min(couriers, key=lambda it: king_steps(it[1], cell))
            yield _send(state, courier, cell, "No courier is near enough to bring it orders")
