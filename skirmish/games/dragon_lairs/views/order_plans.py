"""From a pointing finger to orders: what a selection would do about a spot or an enemy.

A plan holds the `orders` to give in turn, their forecast, and why any figure is `left_out`.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import Annotated, cast

import pydantic

from skirmish.games.dragon_lairs.rules import bows, charge, melee, movement
from skirmish.games.dragon_lairs.rules.attack_modifiers import AttackOdds, explain, measure
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.combat import why_not_act
from skirmish.games.dragon_lairs.rules.content.scenarios import Degrees, Spot
from skirmish.games.dragon_lairs.rules.formations import formation
from skirmish.games.dragon_lairs.rules.orders import Charge, Move
from skirmish.games.dragon_lairs.rules.reach import (
    missile,
)
from skirmish.games.dragon_lairs.rules.state import Figure, Pace
from skirmish.games.dragon_lairs.views.move_preview import forecast_charge, forecast_move, provokes
from skirmish.games.dragon_lairs.views.preview_types import (
    AdvancePlan,
    AssaultPlan,
    JointOdds,
    Manner,
    MovePreview,
    PlannedOrder,
)
from skirmish.geometry import CONTACT, Point
from skirmish.kernel import Json, Refusal
from skirmish.packs import Model

_Selection = Annotated[tuple[str, ...], pydantic.Field(min_length=1)]
_SNAP = 1.0
"""A lone figure sent within this gap of an enemy is meant to strike it from there."""


class Advance(Model):
    figures: _Selection
    to: Spot
    """Where the middle of those that can move is to go."""
    pace: Pace = "walk"
    """For those that have not rolled, and are not in the air."""
    face: Degrees | None = None


class Assault(Model):
    figures: _Selection
    target: str
    manner: Manner = "natural"
    """By nature a figure attacks, or else shoots, or else charges unless it has a bow."""


def plan_advance(field: Battlefield, asked: Advance) -> AdvancePlan:
    def pace_of(figure: Figure) -> Pace:
        return movement.usual_pace(figure) if figure.roll or figure.airborne else asked.pace

    plan = _blank()
    movers = _able(
        plan, _named(field, asked.figures), lambda it: movement.why_not_move(field, it, pace_of(it))
    )
    if not movers:
        return plan
    east = asked.to[0] - sum(it.at[0] for it in movers) / len(movers)
    north = asked.to[1] - sum(it.at[1] for it in movers) / len(movers)
    for group in _on_one_roll(field, movers, pace_of):
        pace = pace_of(group[0])
        where: Json = {"by": (east, north)}
        if len(movers) == 1:
            where = {"to": asked.to if pace == "fly" else _snapped(field, group[0], asked.to)}
        order = Move(figures=_ids(group), pace=pace, face=asked.face, **where)
        _add_paths(plan, "move", order, forecast_move(field, order))
    if len(movers) == 1 and (odds := plan["paths"][movers[0].id]["odds"]):
        plan["orders"].append({"attack": {"figure": odds["figure"], "target": odds["target"]}})
    return plan


def plan_assault(field: Battlefield, asked: Assault) -> AssaultPlan:
    target = field.on_table(asked.target)
    selected = _named(field, asked.figures)
    casts = _casts(field, selected, target)
    manner = asked.manner if asked.manner in casts else "natural"
    strikers, shooters, chargers = casts[manner]
    plan: AssaultPlan = {**_blank(), "manner": manner, "manners": list(casts)}
    for figure in selected:
        if figure not in (*strikers, *shooters, *chargers):
            plan["left_out"][figure.id] = str(_objection(field, figure, target))
    for figure in strikers:
        plan["orders"].append({"attack": {"figure": figure.id, "target": target.id}})
        plan["strikes"].append(explain(field, measure(field, figure, target, "melee")))
    _add_shots(field, plan, shooters, target)
    if plan["strikes"]:
        plan["together"] = _together(plan["strikes"], target.health)
    for group in _on_one_roll(field, chargers, movement.usual_pace):
        order = Charge(figures=_ids(group), target=target.id)
        _add_paths(plan, "charge", order, forecast_charge(field, order))
    if plan["strikes"] or any(it["chance"] for it in plan["paths"].values()):
        plan["wakes"] += provokes(field, target)
    return plan


def _blank() -> AdvancePlan:
    return {"orders": [], "paths": {}, "strikes": [], "together": None, "wakes": [], "left_out": {}}


def _ids(figures: list[Figure]) -> tuple[str, ...]:
    return tuple(it.id for it in figures)


def _named(field: Battlefield, keys: tuple[str, ...]) -> list[Figure]:
    return [field.on_table(key) for key in dict.fromkeys(keys)]


def _able(
    plan: AdvancePlan, figures: list[Figure], why_not: Callable[[Figure], Refusal | None]
) -> list[Figure]:
    plan["left_out"] |= {it.id: str(why) for it in figures if (why := why_not(it))}
    return [it for it in figures if it.id not in plan["left_out"]]


def _on_one_roll(
    field: Battlefield, figures: list[Figure], pace_of: Callable[[Figure], Pace]
) -> list[list[Figure]]:
    """The fewest orders (M3). Those yet to roll go first, while their formations still stand."""
    groups: dict[tuple[bool, Pace, str], list[Figure]] = defaultdict(list)
    for figure in figures:
        pace = pace_of(figure)
        leader = figure.id if pace == "fly" else min(formation(field, figure))
        groups[bool(figure.roll), pace, leader].append(figure)
    return [groups[key] for key in sorted(groups)]


def _snapped(field: Battlefield, figure: Figure, goal: Point) -> Point:
    radius = field.profile(figure).radius
    for key in field.table.within(goal, radius + _SNAP):
        other = field.figures[key]
        if field.are_enemies(figure, other) and not other.airborne and not figure.acted:
            return next(field.table.spots_around(key, radius, CONTACT, goal, (figure.id,)), goal)
    return goal


def _add_paths(plan: AdvancePlan, name: str, order: Move | Charge, forecast: MovePreview) -> None:
    if forecast["why"]:
        plan["left_out"] |= dict.fromkeys(order.movers, forecast["why"])
        return
    given = order.model_dump(mode="json", exclude_defaults=True)
    plan["orders"].append(cast("PlannedOrder", {name: given}))
    plan["paths"] |= forecast["paths"]
    plan["wakes"] += [it for path in forecast["paths"].values() for it in path["wakes"]]


_Cast = tuple[list[Figure], list[Figure], list[Figure]]
"""Those that attack, those that shoot and those that charge."""


def _casts(field: Battlefield, selected: list[Figure], target: Figure) -> dict[Manner, _Cast]:
    """Who would do what in each manner that is open, and differs from those before it."""

    def parts_of(figures: list[Figure], shooting: bool) -> _Cast:
        strikers = [it for it in figures if not melee.why_not_attack(field, it, target)]
        figures = [it for it in figures if it not in strikers]  # One with reach could do either.
        shooters = [it for it in figures if shooting and not bows.why_not_shoot(field, it, target)]
        chargers = [
            it
            for it in figures
            if it not in shooters and not (shooting and missile(field, it) == "bow")
            if not (why_not_act(field, it) or charge.why_not_charge(field, [it], target))
        ]
        return strikers, shooters, chargers

    fellows: dict[str, Figure] = {}
    for figure in selected:
        if figure.id not in fellows:
            fellows |= formation(field, figure)
    band = [it for it in fellows.values() if it.side == selected[0].side]
    natural = parts_of(selected, shooting=True)
    archers = [it for it in natural[1] if missile(field, it) == "bow"]
    volley = bows.volley_with(field, archers[0], target) if archers else []
    others: dict[Manner, _Cast] = {
        "volley": ([], volley if len(volley) > 1 else [], []),
        "charge": parts_of(selected, shooting=False),
        "formation": parts_of(band, shooting=True) if len(band) > len(selected) else natural,
    }
    casts: dict[Manner, _Cast] = {"natural": natural}
    for manner, parts in others.items():
        if any(parts) and all(_key(parts) != _key(it) for it in casts.values()):
            casts[manner] = parts
    return casts


def _key(cast: _Cast) -> list[list[str]]:
    return [sorted(_ids(part)) for part in cast]


def _objection(field: Battlefield, figure: Figure, target: Figure) -> Refusal | None:
    if missile(field, figure):
        return bows.why_not_shoot(field, figure, target)
    return why_not_act(field, figure) or charge.why_not_charge(field, [figure], target)


def _add_shots(
    field: Battlefield, plan: AdvancePlan, shooters: list[Figure], target: Figure
) -> None:
    """Archers of one formation loose a volley (B4), and the rest shoot alone."""
    groups: dict[tuple[str, str], list[Figure]] = defaultdict(list)
    for figure in shooters:
        weapon = missile(field, figure)
        assert weapon
        plan["strikes"].append(explain(field, measure(field, figure, target, weapon)))
        leader = min(formation(field, figure)) if weapon == "bow" else figure.id
        groups[weapon, leader].append(figure)
    for group in groups.values():
        if len(group) > 1:
            plan["orders"].append({"volley": {"figures": list(_ids(group)), "target": target.id}})
        else:
            plan["orders"].append({"shoot": {"figure": group[0].id, "target": target.id}})


def _together(strikes: list[AttackOdds], health: int) -> JointOdds:
    """The odds of several attacks on one target, each with the modifiers that it has now."""
    chances: dict[float, float] = {0: 1.0}
    for strike in strikes:
        after: dict[float, float] = defaultdict(float)
        for done, chance in chances.items():
            for amount, likely in [(0, 1 - strike["hit"]), *strike["damage"]]:
                after[min(done + amount, health)] += chance * likely
        chances = after
    return {
        "hit": 1 - chances[0],
        "kill": chances.get(health, 0.0),
        "mean": sum(it["mean"] for it in strikes),
        "damage": [[amount, chances[amount]] for amount in sorted(chances) if amount],
    }
