"""The forecast of a squad's order: what a selection would do about a spot or an enemy.

A plan holds the `order` to give, its parts as `orders`, their forecast, and why any figure is
`left_out`.
"""

from collections import defaultdict
from typing import cast

from skirmish.games.dragon_lairs.rules import movement
from skirmish.games.dragon_lairs.rules.attack_modifiers import AttackOdds, explain, measure
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.orders import Advance, Assault, Charge, Move
from skirmish.games.dragon_lairs.rules.reach import missile
from skirmish.games.dragon_lairs.rules.squads import advance, assault
from skirmish.games.dragon_lairs.rules.squads.members import ids, on_one_roll
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.views.move_preview import forecast_charge, forecast_move, provokes
from skirmish.games.dragon_lairs.views.preview_types import (
    AdvancePlan,
    AssaultPlan,
    JointOdds,
    MovePreview,
    PlannedOrder,
)
from skirmish.kernel import Refusal


def plan_advance(field: Battlefield, asked: Advance) -> AdvancePlan:
    if not (asked.figures and asked.to):
        raise Refusal("to preview an advance, give `figures` and `to`")
    plan, squad = _blank(), _named(field, asked.figures)
    for figure in squad:
        if objection := advance.why_not_advance(field, figure, asked):
            plan["left_out"][figure.id] = str(objection)
    movers = [it for it in squad if it.id not in plan["left_out"]]
    for move in advance.moves_of(field, movers, asked) if movers else ():
        _add_paths(plan, "move", move, forecast_move(field, move))
    paths = list(plan["paths"].values())
    odds = paths[0]["odds"] if len(paths) == len(movers) == 1 else None
    if odds:
        plan["orders"].append({"attack": {"figure": odds["figure"], "target": odds["target"]}})
    if paths:
        is_far = not any(it["chance"] for it in paths)
        meant = asked.model_copy(update={"attack": bool(odds), "keep_going": is_far})
        plan["order"] = {"advance": meant.model_dump(mode="json", exclude_defaults=True)}
    return plan


def plan_assault(field: Battlefield, asked: Assault) -> AssaultPlan:
    target = field.on_table(asked.target)
    selected = _named(field, asked.figures)
    manners = assault.manners(field, selected, target)
    manner = asked.manner if asked.manner in manners else "natural"
    strikers, shooters, chargers = manners[manner]
    plan: AssaultPlan = {**_blank(), "manner": manner, "manners": list(manners)}
    for figure in selected:
        if figure not in (*strikers, *shooters, *chargers):
            plan["left_out"][figure.id] = str(assault.why_left_out(field, figure, target))
    for figure in strikers:
        plan["orders"].append({"attack": {"figure": figure.id, "target": target.id}})
        plan["strikes"].append(explain(field, measure(field, figure, target, "melee")))
    _add_shots(field, plan, shooters, target)
    if plan["strikes"]:
        plan["together"] = _together(plan["strikes"], target.health)
    for group in on_one_roll(field, chargers, movement.usual_pace):
        order = Charge(figures=ids(group), target=target.id)
        _add_paths(plan, "charge", order, forecast_charge(field, order))
    if plan["strikes"] or any(it["chance"] for it in plan["paths"].values()):
        plan["wakes"] += provokes(field, target)
    if plan["orders"]:
        plan["order"] = {"assault": asked.model_dump(mode="json", exclude_defaults=True)}
    return plan


def _blank() -> AdvancePlan:
    return {
        "order": None,
        "orders": [],
        "paths": {},
        "strikes": [],
        "together": None,
        "wakes": [],
        "left_out": {},
    }


def _named(field: Battlefield, keys: tuple[str, ...]) -> list[Figure]:
    return [field.on_table(key) for key in dict.fromkeys(keys)]


def _add_paths(plan: AdvancePlan, name: str, order: Move | Charge, forecast: MovePreview) -> None:
    if forecast["why"]:
        plan["left_out"] |= dict.fromkeys(order.movers, forecast["why"])
        return
    given = order.model_dump(mode="json", exclude_defaults=True)
    plan["orders"].append(cast("PlannedOrder", {name: given}))
    plan["paths"] |= forecast["paths"]
    plan["wakes"] += [it for path in forecast["paths"].values() for it in path["wakes"]]


def _add_shots(
    field: Battlefield, plan: AdvancePlan, shooters: list[Figure], target: Figure
) -> None:
    for figure in shooters:
        weapon = missile(field, figure)
        assert weapon
        plan["strikes"].append(explain(field, measure(field, figure, target, weapon)))
    for group in assault.volleys(field, shooters):
        if len(group) > 1:
            plan["orders"].append({"volley": {"figures": list(ids(group)), "target": target.id}})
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
