"""The ready line, with a company kept back to guard the headquarters."""

from skirmish.ai.choice import Choice
from skirmish.games.northern_war.rules import deployment
from skirmish.games.northern_war.rules.orders import Placement
from skirmish.games.northern_war.rules.state import Battle
from skirmish.geometry.grid import cell_name, parse_cell

_LEAST_FOOT = 4
"""A smaller army cannot spare a company."""


def deploy(state: Battle, seat: str) -> Choice:
    side = state.sides[seat]
    line = list(deployment.ready_line(state, side))
    foot = [it for it in line if state.units[it.units[0]].arm == "foot"]
    home = side.rear.get("headquarters")
    reason = "Foot stands two lines deep, since two fire, with guns and horse on the wings"
    free = home in deployment.open_cells(state, side) and all(
        parse_cell(it.at) != home for it in line
    )
    if home and free and sum(len(it.units) for it in foot) >= _LEAST_FOOT:
        last = min(reversed(foot), key=lambda it: _level(state, it))
        rest = [last.model_copy(update={"units": last.units[:-1]})] if last.units[1:] else []
        line[line.index(last) : line.index(last) + 1] = rest
        line.append(Placement(at=cell_name(home), units=last.units[-1:], order="hold"))
        reason += ", and a company guards the headquarters"
    order = {"cells": [it.model_dump(mode="json", exclude_none=True) for it in line]}
    return Choice({"deploy": order | {"pieces": _limbers(state, seat, line)}}, reason)


def _level(state: Battle, place: Placement) -> int:
    return state.codex.statuses[state.units[place.units[0]].status].level


def _limbers(state: Battle, seat: str, line: list[Placement]) -> dict[str, str]:
    """Guns start limbered against an enemy who will wait behind walls."""
    if state.sides[seat].fortifications or not state.sides[state.enemy_of(seat)].fortifications:
        return {}
    where = {unit: it.at for it in line for unit in it.units}
    limbers = (it for it in state.pieces.values() if it.kind == "limber")
    return {it.id: where[it.gun] for it in limbers if it.gun in where}
