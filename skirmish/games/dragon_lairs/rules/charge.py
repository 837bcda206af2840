"""A charge in one order: a walk to the nearest free spot at an enemy, then the attack (M5)."""

from collections.abc import Iterator
from math import dist

from skirmish.games.dragon_lairs.rules import melee, movement
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield, insist
from skirmish.games.dragon_lairs.rules.combat import why_not_act, why_not_target
from skirmish.games.dragon_lairs.rules.formations import formation
from skirmish.games.dragon_lairs.rules.orders import Charge
from skirmish.games.dragon_lairs.rules.reach import enemies_in_reach
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.travel import roll_move
from skirmish.geometry import CONTACT, Point
from skirmish.kernel import Refusal, Step


def why_not_charge(field: Battlefield, figures: list[Figure], target: Figure) -> Refusal | None:
    if target.airborne:
        return Refusal(f"{target.name} is in the air and touches nobody", "L2")
    return why_not_target(field, figures[0], target) or movement.why_not_together(
        field, figures, movement.usual_pace(figures[0])
    )


def charge_spot(field: Battlefield, figure: Figure, target: Figure) -> Point:
    """The nearest free spot in contact with the target, or with a neighbour if it is beset."""
    radius = field.profile(figure).radius
    for enemy in (target, *field.friends_touching(target)):
        spots = field.table.spots_around(enemy.id, radius, CONTACT, figure.at, (figure.id,))
        if spot := next(spots, None):
            return spot
    return target.at


def charge_spots(
    field: Battlefield, figures: list[Figure], target: Figure
) -> Iterator[tuple[Figure, Point]]:
    """Each charger's spot, found once those before it have moved.

    The nearest charger takes the target, and the rest of a line meet the line opposite.
    """
    first, *rest = sorted(figures, key=lambda each: dist(each.at, target.at))
    yield first, charge_spot(field, first, target)
    for figure in rest:
        mark = min(formation(field, target).values(), key=lambda each: dist(each.at, figure.at))
        yield figure, charge_spot(field, figure, mark)


def charge(field: Battlefield, step: Step, side: str, order: Charge) -> None:
    figures = [field.commanded(side, key) for key in order.movers]
    target = field.on_table(order.target)
    insist(why_not_charge(field, figures, target))
    if not figures[0].roll:
        roll_move(field, step, figures, movement.usual_pace(figures[0]))
    arrivals = []
    for figure, spot in charge_spots(field, figures, target):
        route = movement.plan_routes(field, [figure], {figure.id: spot})[figure.id]
        arrivals += movement.take_route(field, step, figure, route, None)
    movement.finish(field, step, arrivals)
    for figure in figures:
        if figure.presence == "standing" and not why_not_act(field, figure):
            touching = enemies_in_reach(field, figure)
            if touching:
                melee.fight(field, step, figure, target if target in touching else touching[0])
