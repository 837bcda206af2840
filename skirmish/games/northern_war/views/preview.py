"""What a player may see before an order: moves, targets and the exact spread of losses."""

from collections.abc import Sequence

from skirmish.battle.previews import nothing_to_preview, read_query, why
from skirmish.games.northern_war.rules import (
    charges,
    deployment,
    goes,
    ground,
    gunnery,
    markers,
    movement,
    muskets,
    odds,
    rear,
    supply_train,
)
from skirmish.games.northern_war.rules.content import Formation
from skirmish.games.northern_war.rules.odds import LossOdds
from skirmish.games.northern_war.rules.orders import Deploy, Move
from skirmish.games.northern_war.rules.state import Battle, Go, Unit
from skirmish.games.northern_war.views.payloads import (
    CellPreview,
    ChargeChoice,
    DeployPreview,
    FireChoice,
    MakeUpChoice,
    MoveChoice,
    MovePreview,
    Preview,
    ReformPreview,
)
from skirmish.geometry.grid import Cell, Facing, cell_name, king_steps
from skirmish.kernel import Json, Refusal
from skirmish.packs import Model


class Chosen(Model):
    cell: str
    lines: tuple[str, ...] = ()


class Query(Model):
    """Exactly one of these."""

    cell: Chosen | None = None
    """All that the cell could do now."""
    move: Move | None = None
    piece: str | None = None
    reform: str | None = None
    deploy: Deploy | None = None


def preview(state: Battle, seat: str | None, query: Json) -> Preview:
    asked = read_query(Query, query)
    try:
        if seat in state.sides and asked.deploy and state.phase == "deployment":
            return _deployment(state, seat, asked.deploy)
        if seat and seat == state.turn and state.phase in ("artillery", "movement"):
            if asked.cell:
                return _cell(state, seat, asked.cell)
            if asked.move:
                return _move(state, seat, asked.move)
            if asked.piece:
                piece = supply_train.own_piece(state, seat, asked.piece)
                reach = [cell_name(it) for it in supply_train.reach(state, piece)]
                return {"why": None, "reach": reach, "speed": supply_train.SPEED[piece.kind]}
            if asked.reform:
                return _reform(state, state.own_unit(seat, asked.reform))
    except Refusal as refusal:
        return {"why": str(refusal)}
    raise nothing_to_preview()


def _deployment(state: Battle, seat: str, order: Deploy) -> DeployPreview:
    side = state.sides[seat]
    whole = deployment.completed(state, side, order)
    return {
        "why": None,
        "cells": [
            {
                "at": it.at,
                "units": list(it.units),
                "facing": it.facing or side.facing,
                "order": it.order,
                "formation": it.formation,
            }
            for it in whole.cells or ()
        ],
        "pieces": whole.pieces,
        "fortifications": [{"kind": it.kind, "at": it.at} for it in whole.fortifications or ()],
    }


def _cell(state: Battle, side: str, chosen: Chosen) -> CellPreview:
    cell = state.grid.cell(chosen.cell)
    front = state.own_lines(side, cell, "N10")[0]
    other: Formation = "square" if front.formation == "line" else "line"
    told: CellPreview = {
        "why": None,
        "forfeits": _forfeits(state, front),
        "left": 0,
        "moves": [],
        "volleys": {},
        "fire": {},
        "no_shot": {},
        "charges": [],
        "make_up": [],
        "command": why(markers.why_not_change(state, side, cell)),
        "reload": None,
        "form": {"formation": other, "why": None},
    }
    try:
        units, go = goes.go_of(state, side, cell, chosen.lines)
    except Refusal as refusal:
        no_go = str(refusal)
        return {**told, "why": no_go, "reload": no_go, "form": {"formation": other, "why": no_go}}
    whole = state.lines(cell)
    told["volleys"], told["no_shot"] = _volleys(state, whole, cell, front.facing)
    if front.arm == "gun" and state.phase == "artillery" and not goes.why_no_go(state, front):
        told["fire"], told["no_shot"] = _fire(state, whole)
    elif any(it.has_gun for it in whole):
        late = str(gunnery.too_late())
        told["no_shot"] |= {
            it: late
            for it in told["no_shot"]
            if king_steps(cell, state.grid.cell(it)) not in muskets.HITS_ON
        }
    return {
        **told,
        "left": max(go.allowance - go.spent, 0),
        "moves": [
            _march(state, units, it) for it in movement.moves(state, side, cell, chosen.lines)
        ],
        "charges": [] if chosen.lines else _charges(state, units, go),
        "reload": why(muskets.why_not_reload(whole, go)),
        "form": {"formation": other, "why": why(movement.why_not_form(whole, go, other))},
        "make_up": _make_up(state, whole),
    }


def _forfeits(state: Battle, front: Unit) -> list[str]:
    """The cells that would lose their go, in the phase that is on."""
    column = goes.column_of(state, front.side, front.cell)
    closes = state.phase == "artillery" and front.arm != "gun"
    if front.acted and not closes:
        return []
    passed = state.cells_of(front.side) if closes else goes.waiting(state)
    lost = [it for it in passed if goes.column_of(state, front.side, it) < column]
    return [cell_name(it) for it in dict.fromkeys(goes.waiting(state) * closes + lost)]


def _march(state: Battle, units: Sequence[Unit], march: movement.March) -> MoveChoice:
    fights = charges.must_fight(state, units, march)
    return {
        "steps": march.words,
        "to": cell_name(march.at),
        "facing": march.facing,
        "spent": march.go.spent,
        "fights": cell_name(fights) if fights else None,
    }


def _volleys(
    state: Battle, units: Sequence[Unit], at: Cell, facing: Facing
) -> tuple[dict[str, LossOdds], dict[str, str]]:
    """The spread against each target, and why each other enemy is none."""
    spreads, refused = {}, {}
    for cell in dict.fromkeys(it.cell for it in state.units.values() if it.side != units[0].side):
        if cell == at:
            continue
        if refusal := muskets.why_not_volley(state, units, cell, (at, facing)):
            refused[cell_name(cell)] = str(refusal)
        else:
            spreads[cell_name(cell)] = odds.volley(state, units, at, cell)
    return spreads, refused


def _fire(state: Battle, units: Sequence[Unit]) -> tuple[dict[str, FireChoice], dict[str, str]]:
    shots: dict[str, FireChoice] = {}
    refused = {}
    side, start = units[0].side, units[0].cell
    for cell in gunnery.marks(state, side):
        if guns := gunnery.guns_that_bear(state, start, cell):
            manned, walled = ground.targets(state, side, cell), gunnery.has_walls(state, side, cell)
            shots[cell_name(cell)] = {
                "troops": odds.at_troops(state, guns, cell) if manned else None,
                "walls": odds.at_walls(state, guns, cell) if walled else None,
                "shot": gunnery.row_for(state, guns[0], cell).shot,
            }
        else:
            refused[cell_name(cell)] = str(gunnery.why_not_fire(state, units[0], cell))
    return shots, refused


def _charges(state: Battle, units: Sequence[Unit], go: Go) -> list[ChargeChoice]:
    return [
        {
            "by": cell_name(march.at) if march.steps else None,
            "extra": extra,
            "melee": odds.fight(state, units, march.at, march.facing),
        }
        for march, extra in charges.approaches(state, units, go)
    ]


def _make_up(state: Battle, units: Sequence[Unit]) -> list[MakeUpChoice]:
    friends = [it for it in state.units.values() if it.side == units[0].side]
    tried = ((unit, it, rear.most_to_make_up(state, unit, it)) for unit in units for it in friends)
    return [
        {"unit": unit.id, "source": source.id, "most": most}
        for unit, source, most in tried
        if isinstance(most, int) and most
    ]


def _move(state: Battle, side: str, order: Move) -> MovePreview:
    units, march = movement.plan(state, side, order)
    fights = charges.must_fight(state, units, march)
    return {
        "why": None,
        "to": cell_name(march.at),
        "facing": march.facing,
        "left": 0 if march.joins else march.go.allowance - march.go.spent,
        "volleys": {} if march.joins else _volleys(state, units, march.at, march.facing)[0],
        "melee": odds.fight(state, units, march.at, march.facing) if fights else None,
    }


def _reform(state: Battle, men: Unit) -> ReformPreview:
    givers = [None, *(it for it in state.units.values() if it.side == men.side and it is not men)]
    under = [it.id if it else None for it in givers if not rear.why_not_reform(state, men, it)]
    return {"why": None if under else why(rear.why_not_reform(state, men, None)), "under": under}
