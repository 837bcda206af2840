"""A view as JSON for a board, and what a player may see before an order."""

from typing import get_args

from skirmish.battle import duels, omens
from skirmish.battle.previews import nothing_to_preview, read_query, why
from skirmish.battle.scenes import (
    Tally,
)
from skirmish.games.shield_wall.rules import fighting, forces, leaders, movement, turns
from skirmish.games.shield_wall.rules.content import Codex
from skirmish.games.shield_wall.rules.orders import Deploy, Move
from skirmish.games.shield_wall.rules.state import WOUNDS, Battle, Command, Leader, Side, Unit
from skirmish.games.shield_wall.rules.values import rated, touching
from skirmish.games.shield_wall.views.payloads import (
    DeployPreview,
    MeleeOdds,
    MovePreview,
    Preview,
    Scene,
    SceneDuel,
    SceneLeader,
    SceneSide,
    SceneUnit,
    SidePreview,
)
from skirmish.kernel import Json, Refusal
from skirmish.packs import Model


def scene(codex: Codex, state: Battle) -> Scene:
    return {
        **state.outline(codex.content.ruleset),
        "table": list(state.table),
        "rounds": state.turns,
        "sides": {it.id: _side(state, it, seat) for seat, it in enumerate(state.sides.values())},
        "units": {key: _unit(codex, state, it) for key, it in state.units.items()},
        "leaders": {key: _leader(it) for key, it in state.leaders.items()},
        "omens": omens.shown(state.omens, codex.cards),
        "duel": _duel(state.duel) if state.duel else None,
        "tally": _tally(state) if state.result else None,
    }


def _leader(leader: Leader) -> SceneLeader:
    return {
        "id": leader.id,
        "name": leader.name,
        "side": leader.side,
        "rank": leader.rank,
        "unit": leader.unit,
        "wounds": leader.wounds,
        "dies_at": WOUNDS[leader.rank],
        "dead": leader.dead,
    }


def _duel(duel: duels.Duel) -> SceneDuel:
    return {
        "fighters": [
            {
                "id": it.id,
                "name": it.name,
                "side": it.side,
                "wounds": it.wounds,
                "dies_at": it.dies_at,
            }
            for it in duel.fighters
        ],
        "exchanges": duel.exchanges,
    }


def _side(state: Battle, side: Side, seat: int) -> SceneSide:
    units = [it for it in state.units.values() if it.side == side.id]
    return {
        "id": side.id,
        "name": side.name,
        "faction": side.faction,
        "facing": side.facing,
        "deployed": side.deployed,
        "disgraced": side.disgraced,
        "challenged_in": side.challenged_in,
        "seat": seat,
        "zone": [list(corner) for corner in side.zone],
        "strength": sum(it.strength for it in units),
        "figures": sum(it.figures for it in units),
    }


def _unit(codex: Codex, state: Battle, unit: Unit) -> SceneUnit:
    return {
        "id": unit.id,
        "name": unit.name,
        "kind": unit.kind,
        "side": unit.side,
        "archer": unit.archer,
        "strength": unit.strength,
        "figures": unit.figures,
        "facing": unit.facing,
        "command": unit.command,
        "charged": unit.charged,
        "moved": unit.moved,
        "shot": unit.shot,
        "at": list(unit.at),
        "width": unit.block.width,
        "depth": unit.block.depth,
        "values": {value: rated(codex, state, unit, value).value for value in omens.VALUES},
        "touching": [it.id for it in touching(state, unit)] if state.round and unit.figures else [],
    }


def _tally(state: Battle) -> Tally:
    rows = [
        [
            side.name,
            f"{float(turns.share_lost(state, side.id)):.0%}" if state.round else "0%",
            ", ".join(it.name for it in state.leaders.values() if it.side == side.id and it.dead),
        ]
        for side in state.sides.values()
    ]
    return {"columns": ["Side", "Figures lost", "Leaders slain"], "rows": rows}


class Query(Model):
    """Exactly one of these."""

    side: str | None = None
    """All that a side's leaders and units could do now, each with `why` not."""
    move: Move | None = None
    """Where it would end, and the odds of any melee there."""
    deploy: Deploy | None = None


def preview(codex: Codex, state: Battle, seat: str | None, query: Json) -> Preview:
    """`state` is a copy, and is changed."""
    asked = read_query(Query, query)
    if seat not in state.sides or (asked.deploy is None) == (state.phase == "deployment"):
        raise nothing_to_preview()
    try:
        if asked.deploy:
            return _deployment(codex, state, state.sides[seat], asked.deploy)
        if asked.move:
            return _move(codex, state, state.named(asked.move.unit, seat), asked.move)
    except Refusal as refusal:
        return {"why": str(refusal)}
    return _choices(codex, state, seat)


def _deployment(codex: Codex, state: Battle, side: Side, order: Deploy) -> DeployPreview:
    places = order.places or forces.ready_line(state, side)
    forces.check_places(state, side, places)
    return {
        "why": None,
        "places": {key: {"at": list(it.at), "facing": it.facing} for key, it in places.items()},
        "leaders": dict(forces.leaders_units(codex, state, side.id, order).items()),
    }


def _melees(codex: Codex, state: Battle, unit: Unit) -> list[MeleeOdds]:
    return [
        {
            "ours": fighting.blow(codex, state, unit, enemy, melee=True).explained(),
            "theirs": fighting.blow(codex, state, enemy, unit, melee=True).explained(),
        }
        for enemy in touching(state, unit)
    ]


def _move(codex: Codex, state: Battle, unit: Unit, order: Move) -> MovePreview:
    block = movement.plan(codex, state, unit, order)
    halved = movement.is_awkward(unit, order.to or unit.at, block.facing)
    unit.at, unit.facing, unit.charged = block.at, block.facing, unit.command == "charge"
    return {
        "at": list(block.at),
        "facing": block.facing,
        "halved": halved,
        "why": None,
        "melees": _melees(codex, state, unit),
    }


def _choices(codex: Codex, state: Battle, side: str) -> SidePreview:
    chief = state.living(state.enemy_of(side)).get("chief")
    return {
        "challenges": {
            rank: {
                "why": why(leaders.why_not_challenge(state, side, rank)),
                "odds": duels.odds(leader.fighter, chief.fighter) if chief else None,
            }
            for rank, leader in state.living(side).items()
        },
        "units": {
            unit.id: {
                "move": why(movement.why_not_move(state, unit)),
                "commands": {
                    it: why(leaders.why_not_command(state, unit, it)) for it in get_args(Command)
                },
                "range": fighting.BOW_RANGE if unit.archer else fighting.SPEAR_RANGE,
                "shots": {
                    it.id: fighting.blow(codex, state, unit, it, melee=False).explained()
                    for it in state.enemies(unit)
                    if not fighting.why_not_shoot(state, unit, it)
                },
                "melees": _melees(codex, state, unit),
            }
            for unit in state.standing(side)
        },
    }
