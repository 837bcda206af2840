"""What a side may not know: the others' standing orders, and their armies until the reveal."""

from dataclasses import replace

from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.muster import add_figures
from skirmish.games.dragon_lairs.rules.state import Battle


def view(state: Battle, seat: str | None) -> Battle:
    if state.round:
        return _without_others_orders(state, seat)
    seen = _without_others_orders(state, seat).copy()
    seen.figures = {key: it for key, it in seen.figures.items() if it.side in (seat, None)}
    for side in seen.sides.values():
        if not state.result:
            side.forfeits = 0  # It would tell the size of an army that has conceded.
        if side.id != seat:
            side.gear, side.fielded = (), 0
            side.purse, side.counters, side.pieces = 0, (), ()
    return seen


def _without_others_orders(state: Battle, seat: str | None) -> Battle:
    """T8. How a side reacts shows as soon as it does, so that is not hidden."""
    hidden = {
        key: replace(side, standing_orders=())
        for key, side in state.sides.items()
        if side.standing_orders and key != seat
    }
    return replace(state, sides=state.sides | hidden) if hidden else state


def guess(codex: Codex, seen: Battle) -> Battle:
    """Give each hidden side its faction's starting warband, still to be deployed."""
    state = seen.copy()
    known = {figure.side for figure in state.figures.values()}
    for side in state.sides.values():
        if side.id not in known and not side.out:
            figures = add_figures(codex, state, side, codex.factions[side.faction].warband)
            side.fielded = sum(codex.units[each.unit].cost for each in figures)
            side.deployed = False
    return state
