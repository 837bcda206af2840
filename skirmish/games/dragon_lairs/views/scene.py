"""A view as JSON for a board to draw. Replays store it, so it stands without the rules.

Scenes of one battle share their parts, so never change one in place.
"""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import TypeVar

from skirmish.battle import omens
from skirmish.battle.scenes import Tally
from skirmish.effects import Timed
from skirmish.games.dragon_lairs.rules import lairs, victory
from skirmish.games.dragon_lairs.rules.active_effects import hidden_beyond
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content import Objective
from skirmish.games.dragon_lairs.rules.counters import lasting_uses_left
from skirmish.games.dragon_lairs.rules.deployment import side_facing
from skirmish.games.dragon_lairs.rules.hoards import WON_FROM
from skirmish.games.dragon_lairs.rules.omen_modifiers import POINT
from skirmish.games.dragon_lairs.rules.reach import missile
from skirmish.games.dragon_lairs.rules.state import Figure, Held, Lair, Side, fields_of
from skirmish.games.dragon_lairs.views.descriptions import describe_conditions, describe_objective
from skirmish.games.dragon_lairs.views.figure_notes import spendable
from skirmish.games.dragon_lairs.views.monster_mind import mind_of
from skirmish.games.dragon_lairs.views.scene_types import (
    FigureShown,
    ItemShown,
    KitShown,
    LairShown,
    Scene,
    SideShown,
    StatusShown,
    TerrainShown,
)
from skirmish.geometry import Point
from skirmish.kernel import Json
from skirmish.text.words import numeral

_T = TypeVar("_T")


def _drawn(field: Battlefield, part: object, source: object, draw: Callable[[], _T]) -> _T:
    """Most orders leave most of a scene as it was, and that is not drawn again."""
    last: tuple[object, _T] | None = field.findings.drawn.get(part)
    if last is None or last[0] != source:
        last = field.findings.drawn[part] = source, draw()
    return last[1]


def scene(field: Battlefield) -> Scene:
    state, ground = field.state, field.state.ground
    prize = ground.prize_ground
    shown: Scene = {
        "ruleset": field.codex.content.ruleset,
        "scenario": state.scenario,
        "name": ground.name,
        "text": ground.text,
        "table": list(ground.table),
        "terrain": _drawn(field, "terrain", None, partial(_terrain, field)),
        "prize_ground": {"at": list(prize.at), "radius": prize.radius, "reach": victory.PRIZE_REACH}
        if prize
        else None,
        "lessons": [it.model_dump(mode="json") for it in ground.lessons],
        "move_die": field.options.move_die,
        "phase": state.phase,
        "round": state.round,
        "rounds": ground.rounds,
        "turn": state.turn,
        "omens": omens.shown(state.omens, field.codex.cards, POINT)
        if field.options.omens
        else None,
        "sides": {it.id: _side(field, it, seat) for seat, it in enumerate(state.sides.values())},
        "figures": {key: _figure_now(field, it) for key, it in state.figures.items()},
        "lairs": {key: _lair(field, it) for key, it in state.lairs.items()},
        "dropped": [{**_item(field, it.held.item), "at": _spot(it.at)} for it in state.dropped],
        "result": state.result.model_dump(mode="json") if state.result else None,
        "tally": _tally(field) if state.result else None,
    }
    if conditions := describe_conditions(field.codex, ground):
        shown["conditions"] = conditions
    return shown


def _tally(field: Battlefield) -> Tally:
    """How each side fared, as a table of text."""
    return {
        "columns": ["Side", "Score", "Fallen", "Plunder"],
        "rows": [_tally_row(field, side) for side in field.state.sides.values()],
    }


def _tally_row(field: Battlefield, side: Side) -> list[str]:
    fallen = [it.name for it in victory.soldiers(field, side) if it.presence == "fallen"]
    plunder = [f"{side.coins} coins"] if side.coins else []
    for lair in field.state.lairs.values():
        if lair.plundered_by == side.id:
            plunder += [field.codex.items[item].name_for(side.faction) for item in lair.items]
    score = numeral(victory.score(side))
    return [side.name, score, ", ".join(fallen) or "None", ", ".join(plunder) or "None"]


def _spot(at: Point) -> list[float]:
    return [round(at[0], 3), round(at[1], 3)]


def _terrain(field: Battlefield) -> list[TerrainShown]:
    return [
        {
            "kind": piece.kind,
            "name": kind.name,
            "outline": [list(corner) for corner in piece.outline],
            "blocks_bases": kind.blocks_bases,
            "blocks_sight": kind.blocks_sight,
            "cost": kind.cost,
        }
        for piece in field.state.ground.terrain
        for kind in [field.codex.terrain[piece.kind]]
    ]


def _item(field: Battlefield, item: str, faction: str | None = None) -> ItemShown:
    return {"id": item, "name": field.codex.items[item].name_for(faction)}


def _statuses(field: Battlefield, statuses: tuple[Timed, ...]) -> list[StatusShown]:
    return [
        {"id": it.status, "name": field.codex.statuses[it.status].name, "turns": it.turns}
        for it in statuses
    ]


def _objectives(field: Battlefield, side: Side) -> list[str]:
    """A side's ways to win. The rout is one wherever there is an enemy (A3)."""
    goals = [it for it in side.post.objectives if it.goal != "rout"]
    if any(it.alliance != side.alliance for it in field.state.sides.values()):
        goals.append(Objective(goal="rout"))
    keepers = {key: lair.monster for key, lair in field.state.lairs.items()}
    return [describe_objective(field.codex, keepers, it) for it in goals]


def _side(field: Battlefield, side: Side, seat: int) -> SideShown:
    source = (side.post, [(key, it.monster) for key, it in field.state.lairs.items()])
    shown: SideShown = {
        "name": side.name,
        "seat": seat,
        "team": field.teams[side.id],
        "faction": side.faction,
        "zone": [list(corner) for corner in side.post.zone],
        "facing": side_facing(field, side),
        "objectives": _drawn(
            field, ("objectives", side.id), source, partial(_objectives, field, side)
        ),
        "exits": [it.edge for it in side.post.objectives if it.goal == "escape" and it.edge],
        "gear": [_item(field, item, side.faction) for item in side.gear],
        "statuses": _statuses(field, side.statuses),
        "level": side.level,
        "coins": side.coins,
        "score": victory.score(side),
        "rounds_held": side.rounds_held,
        "escaped": side.escaped,
        "fielded": side.fielded,
        "fallen": victory.fallen_cost(field, side),
        "deployed": side.deployed,
        "out": side.out,
        "disgraced": side.disgraced,
    }
    if cash := spendable(field, side):
        shown["cash"] = cash
    return shown


def _figure_now(field: Battlefield, figure: Figure) -> FigureShown:
    limit = hidden_beyond(field, figure) if figure.presence == "standing" else inf
    source = (fields_of(figure), limit, field.state.omens.favoured == figure.id)
    return _drawn(field, ("figure", figure.id), source, lambda: _figure(field, figure, limit))


def _figure(field: Battlefield, figure: Figure, seen_within: float) -> FigureShown:
    unit, codex = field.profile(figure), field.codex
    shown: FigureShown = {
        "name": figure.name,
        "unit": figure.unit,
        "unit_name": unit.name,
        "role": unit.role,
        "faction": figure.faction,
        "side": figure.side,
        "presence": figure.presence,
        "at": _spot(figure.at),
        "facing": round(figure.facing, 1),
        "radius": unit.radius,
        "airborne": figure.airborne,
        "health": figure.health,
        "full_health": unit.health,
        "mana": figure.mana,
        "missile": missile(field, figure),
        "carries": [_item(field, held.item, figure.faction) for held in figure.carries],
        "statuses": _statuses(field, figure.statuses),
        "veteran": figure.veteran,
        "kills": figure.kills,
        "allowance": figure.roll.allowance if figure.roll else None,
        "move_spent": figure.move_spent,
        "moved": figure.moved,
        "acted": figure.acted,
        "marched": figure.marched,
        "winded": figure.winded,
        "braced": figure.braced,
        "slowed": figure.slowed,
        "favoured": field.state.omens.favoured == figure.id,
    }
    if seen_within < inf:
        shown["seen_within"] = seen_within
    if figure.rank:
        shown["rank"] = figure.rank
    if figure.kit:
        shown["kit"] = [_piece(field, it, figure.faction) for it in figure.kit]
    if figure.skills:
        shown["skills"] = [{"id": it, "name": codex.skills[it].name} for it in figure.skills]
    if figure.injuries:
        shown["injuries"] = [{"id": it, "name": codex.injuries[it].name} for it in figure.injuries]
    return shown


def _piece(field: Battlefield, held: Held, faction: str | None) -> KitShown:
    shown: KitShown = {"id": held.item, "name": field.codex.items[held.item].name_for(faction)}
    if (left := lasting_uses_left(field.codex, held)) is not None:
        shown["uses"] = left
    return shown


def _lair(field: Battlefield, lair: Lair) -> LairShown:
    monster = lairs.monster_of(field, lair)
    rings = {it.within: it.to for it in monster.transitions if it.within is not None}
    shown: LairShown = {
        "name": monster.name,
        "monster": lair.monster,
        "at": _spot(lair.at),
        "radius": lairs.LAIR_RADIUS,
        "rings": [{"within": within, "state": state} for within, state in rings.items()],
        "won_from": WON_FROM,
        "state": lair.state,
        "behaviour": lairs.behaviour(field, lair),
        "coins": lair.coins,
        "items": [_item(field, item) for item in lair.items],
        "hoard": lair.hoard,
        "carrier": lair.carrier,
        "dropped_at": _spot(lair.dropped_at) if lair.dropped_at else None,
        "plundered_by": lair.plundered_by,
        "states_seen": list(dict.fromkeys((*lair.states_seen, lair.state))),
    }
    keeper = field.figures.get(lair.id)
    if keeper and keeper.presence == "standing" and not field.referee:
        shown["mind"] = mind_of(field, lair)
    return shown


def standing_figures(scene: Json) -> list[Json]:
    """Those on the table, each with its id."""
    figures = scene["figures"].items()
    return [it | {"id": key} for key, it in figures if it["presence"] == "standing"]
