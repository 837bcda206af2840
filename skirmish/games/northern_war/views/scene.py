"""A view as JSON for a board."""

from skirmish.games.northern_war.rules import goes, turns
from skirmish.games.northern_war.rules.state import Battle, Piece, Side, Unit
from skirmish.geometry.grid import Cell, cell_name
from skirmish.kernel import Json


def scene(state: Battle) -> Json:
    codex, go, going = state.codex, state.go, goes.going(state)
    return state.outline(codex.content.ruleset) | {
        "board": list(state.grid),
        "rounds": state.turns,
        "options": state.options.model_dump(mode="json"),
        "sides": {it.id: _side(state, it, seat) for seat, it in enumerate(state.sides.values())},
        "terrain": {
            cell_name(cell): {"kind": kind} | codex.terrain[kind].model_dump(exclude={"text"})
            for cell, kind in state.terrain.items()
        },
        "works": {
            cell_name(cell): _work(state, it.kind) | it._asdict()
            for cell, it in state.works.items()
        },
        "units": {key: _unit(state, it) for key, it in state.units.items()},
        "ranks": {cell_name(cell): list(ids) for cell, ids in state.ranks.items()},
        "pieces": {key: _fields(it) for key, it in state.pieces.items()},
        "next": _named(goes.next_cell(state)) if state.turn else None,
        "waiting": [cell_name(it) for it in goes.waiting(state)],
        "go": {"cell": cell_name(going[0].cell), "left": max(go.allowance - go.spent, 0)}
        if go and going
        else None,
        "tally": state.result and _tally(state),
    }


def _named(cell: Cell | None) -> str | None:
    return cell and cell_name(cell)


def _fields(thing: Unit | Piece) -> Json:
    return vars(thing) | {"at": _named(thing.at)}


def _work(state: Battle, kind: str) -> Json:
    return {"kind": kind} | state.codex.fortifications[kind].model_dump(exclude={"text"})


def _unit(state: Battle, unit: Unit) -> Json:
    return _fields(unit) | {
        "key_figures": list(unit.key_figures),
        "level": state.codex.statuses[unit.status].level,
        "figures": unit.figures,
        "is_line": unit.is_line,
        "stays": unit.stays_in >= state.round > 0,
    }


def _side(state: Battle, side: Side, seat: int) -> Json:
    plain = ("id", "name", "faction", "facing", "staff", "strength", "dead", "deserted", "deployed")
    return {name: getattr(side, name) for name in plain} | {
        "seat": seat,
        "zone": [cell_name(it) for it in side.zone],
        "rear": {post: cell_name(it) for post, it in side.rear.items()},
        "fortifications": [_work(state, it) for it in side.fortifications],
        "figures": side.strength - side.dead - side.deserted,
    }


def _tally(state: Battle) -> Json:
    rows = [
        [it.name, str(it.strength), str(it.dead), str(it.deserted), f"{float(turns.lost(it)):.0%}"]
        for it in state.sides.values()
    ]
    return {"columns": ["Side", "Figures", "Dead", "Deserted", "Lost"], "rows": rows}
