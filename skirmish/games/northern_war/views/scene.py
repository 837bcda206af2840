"""A view as JSON for a board."""

from skirmish.battle.scenes import (
    Tally,
)
from skirmish.games.northern_war.rules import goes, turns
from skirmish.games.northern_war.rules.state import Battle, Piece, Side, Unit
from skirmish.games.northern_war.views.payloads import (
    Scene,
    ScenePiece,
    SceneSide,
    SceneTerrain,
    SceneUnit,
    WorkKind,
)
from skirmish.geometry.grid import Cell, cell_name


def scene(state: Battle) -> Scene:
    codex, go, going = state.codex, state.go, goes.going(state)
    return {
        **state.outline(codex.content.ruleset),
        "board": list(state.grid),
        "rounds": state.turns,
        "options": state.options.model_dump(mode="json"),
        "sides": {it.id: _side(state, it, seat) for seat, it in enumerate(state.sides.values())},
        "terrain": {cell_name(cell): _terrain(state, kind) for cell, kind in state.terrain.items()},
        "works": {
            cell_name(cell): {
                **_work(state, it.kind),
                "holder": it.holder,
                "hits_left": it.hits_left,
            }
            for cell, it in state.works.items()
        },
        "units": {key: _unit(state, it) for key, it in state.units.items()},
        "ranks": {cell_name(cell): list(ids) for cell, ids in state.ranks.items()},
        "pieces": {key: _piece(it) for key, it in state.pieces.items()},
        "next": _named(goes.next_cell(state)) if state.turn else None,
        "waiting": [cell_name(it) for it in goes.waiting(state)],
        "go": {"cell": cell_name(going[0].cell), "left": max(go.allowance - go.spent, 0)}
        if go and going
        else None,
        "tally": _tally(state) if state.result else None,
    }


def _named(cell: Cell | None) -> str | None:
    return cell and cell_name(cell)


def _piece(piece: Piece) -> ScenePiece:
    return {
        "id": piece.id,
        "side": piece.side,
        "kind": piece.kind,
        "gun": piece.gun,
        "at": _named(piece.at),
        "charges": piece.charges,
        "moved": piece.moved,
    }


def _terrain(state: Battle, kind: str) -> SceneTerrain:
    it = state.codex.terrain[kind]
    return {
        "kind": kind,
        "name": it.name,
        "cover": it.cover,
        "impassable": it.impassable,
        "look": it.look,
    }


def _work(state: Battle, kind: str) -> WorkKind:
    it = state.codex.fortifications[kind]
    return {
        "kind": kind,
        "name": it.name,
        "hits": it.hits,
        "building": it.building,
        "look": it.look,
    }


def _unit(state: Battle, unit: Unit) -> SceneUnit:
    return {
        "id": unit.id,
        "name": unit.name,
        "side": unit.side,
        "kind": unit.kind,
        "arm": unit.arm,
        "status": unit.status,
        "privates": unit.privates,
        "pikemen": unit.pikemen,
        "gunners": unit.gunners,
        "at": _named(unit.at),
        "facing": unit.facing,
        "order": unit.order,
        "formation": unit.formation,
        "state": unit.state,
        "loaded": unit.loaded,
        "charges": unit.charges,
        "fired": unit.fired,
        "acted": unit.acted,
        "stays_in": unit.stays_in,
        "key_figures": list(unit.key_figures),
        "level": state.codex.statuses[unit.status].level,
        "figures": unit.figures,
        "is_line": unit.is_line,
        "stays": unit.stays_in >= state.round > 0,
    }


def _side(state: Battle, side: Side, seat: int) -> SceneSide:
    return {
        "id": side.id,
        "name": side.name,
        "faction": side.faction,
        "facing": side.facing,
        "staff": side.staff,
        "strength": side.strength,
        "dead": side.dead,
        "deserted": side.deserted,
        "deployed": side.deployed,
        "seat": seat,
        "zone": [cell_name(it) for it in side.zone],
        "rear": {post: cell_name(it) for post, it in side.rear.items()},
        "fortifications": [_work(state, it) for it in side.fortifications],
        "figures": side.strength - side.dead - side.deserted,
    }


def _tally(state: Battle) -> Tally:
    rows = [
        [it.name, str(it.strength), str(it.dead), str(it.deserted), f"{float(turns.lost(it)):.0%}"]
        for it in state.sides.values()
    ]
    return {"columns": ["Side", "Figures", "Dead", "Deserted", "Lost"], "rows": rows}
