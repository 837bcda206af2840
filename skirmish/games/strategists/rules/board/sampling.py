"""Random legal orders, for the `random` player and the shared property suite."""

from random import Random

from skirmish.games.strategists.rules.board import deployment, quotas, shots
from skirmish.games.strategists.rules.board.orders import Placement
from skirmish.games.strategists.rules.board.paths import Mover, Walk, as_order
from skirmish.games.strategists.rules.board.state import BoardGame, Figure
from skirmish.geometry.grid import AHEAD, cell_name
from skirmish.kernel import Question, Reply


def as_deployment(places: tuple[Placement, ...]) -> Reply:
    return {"deploy": {"places": [it.model_dump(exclude_none=True) for it in places]}}


def sample(state: BoardGame, question: Question, rng: Random) -> Reply:
    side = question.seat
    if question.kind == "deploy":
        return as_deployment(deployment.random_line(state, side, rng))
    if question.kind == "shift":
        return _shift(state, side, rng)
    army = state.army(side)
    skips = state.options.save_turns and not state.quota.gone and rng.random() < 0.1
    while army and not skips:
        if order := _go(state, army.pop(int(rng.random() * len(army))), rng):
            return order
    saved = state.sides[side].saved_turns and not skips and rng.random() < 0.5
    return {"saved_turn" if saved else "end_turn": side}


def _shift(state: BoardGame, side: str, rng: Random) -> Reply:
    short = [it for it in state.army(side) if len(it.cells) == 1]
    free = [it for it in state.sides[side].zone.cells() if it not in state.occupants]
    count = min(state.options.shift_figures, len(short), len(free))
    pairs = zip(rng.sample(short, count), rng.sample(free, count), strict=True)
    figures = [{"figure": cell_name(it.cells[0]), "to": cell_name(to)} for it, to in pairs]
    return {"shift": {"figures": figures}}


def _go(state: BoardGame, figure: Figure, rng: Random) -> Reply | None:
    shoots = state.troop(figure).range and quotas.may(state, figure, "shoot")
    if shoots and (aimed := shots.shots(state, figure)):
        return rng.choice(aimed).order
    if not quotas.may(state, figure, "move"):
        return None
    walk = _wander(Mover(state, figure), rng)
    return as_order(walk) if walk.spent else None


def _wander(mover: Mover, rng: Random) -> Walk:
    walk, ways = mover.start(rng.choice(mover.figure.cells)), mover.ways
    if mover.turns and rng.random() < 0.1 and (back := mover.backed(walk.path[0])):
        return back
    for _ in range(int(rng.random() * mover.allowance) + 1):
        (x, y), first = walk.path[-1], int(rng.random() * len(ways))
        for right, up in ways[first:] + ways[:first]:
            further = mover.step(walk, (x + right, y + up))
            if not isinstance(further, str):
                walk = further
                break
    if mover.turns and rng.random() < 0.3:
        return mover.turned(walk, rng.choice(list(AHEAD))) or walk
    return walk
