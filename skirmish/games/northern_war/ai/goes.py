"""A chosen go as orders. Each call gives the next one, from the state alone."""

from skirmish.ai.choice import Choice
from skirmish.games.northern_war.ai.manoeuvre import Manoeuvre, Option
from skirmish.games.northern_war.ai.situation import Troop
from skirmish.games.northern_war.ai.supply_train import send_courier
from skirmish.games.northern_war.rules import charges, markers, melee, muskets
from skirmish.geometry.grid import AHEAD, Cell, cell_name, king_steps, shifted


def begin(plan: Manoeuvre, option: Option) -> Choice | None:
    """The first order of an option, or None if it is only to stand."""
    state, troop, course = plan.state, plan.troop, option.course
    name = cell_name(troop.cell)
    if state.options.orders and option.marker != troop.front.order:
        if not markers.can_change(state, troop.side, troop.cell):
            return send_courier(state, troop)
        reason = f"The order {troop.front.order} forbids its best move"
        return Choice({"command": {"cell": name, "order": option.marker}}, reason)
    if option.reloads:
        return Choice({"reload": name}, "Loaded muskets are worth a cell of movement")
    if option.fires and (volley := _volley(troop, option.fires)):
        return volley
    if option.square != troop.square:
        formation, reason = "line", "A line can march, and fires all its dice"
        if option.square:
            formation, reason = "square", "A square has no flank, and halves the dice of horse"
        return Choice({"form": {"cell": name, "formation": formation}}, reason)
    fires, reason = False, plan.aim.reason
    if option.fights:
        foe = plan.now.theirs[shifted(option.at, AHEAD[course.facing])]
        facts_of = (option.at, course.facing)
        fires = not muskets.why_not_volley(state, troop.units, foe.cell, facts_of)
        reason = _why_charge(troop, foe, melee.arc_of(course.facing, foe.front))
    elif option.blows and not option.fires:
        reason = "Its volley will tell more from there"
    elif king_steps(option.at, plan.aim.cell) > king_steps(troop.cell, plan.aim.cell):
        reason = "It is safer there"
    if course.steps:
        steps = [
            it if isinstance(it, str) else cell_name(shifted(troop.cell, it)) for it in course.steps
        ]
        return Choice({"move": {"cell": name, "steps": steps, "volley": fires}}, reason)
    return Choice({"charge": {"cell": name, "volley": fires}}, reason) if option.fights else None


def _why_charge(troop: Troop, foe: Troop, arc: str) -> str:
    if troop.state.is_fortified(foe.cell):
        return "With the ladder it can storm the walls"
    if arc != "front":
        return f"It takes {foe.front.name} in the {arc}, for more dice and no volley in reply"
    return f"It has {troop.bayonets} melee dice against the {foe.bayonets} of {foe.front.name}"


def _volley(troop: Troop, target: Cell) -> Choice | None:
    if muskets.why_not_volley(troop.state, troop.units, target):
        return None
    order = {"volley": {"cell": cell_name(troop.cell), "target": cell_name(target)}}
    return Choice(order, "Its muskets should do the most harm there")


def finish(plan: Manoeuvre) -> Choice | None:
    """After the march: charge if that pays, or else fire and reload."""
    troop = plan.troop
    if plan.close:
        if charge := _charge(plan):
            return charge
        target = plan.target(troop.cell, troop.facing)[1]
        if target and (volley := _volley(troop, target)):
            return volley
    if not muskets.why_not_reload(troop.units, plan.go):
        return Choice({"reload": cell_name(troop.cell)}, "It has a cell of movement to spare")
    return None


def _charge(plan: Manoeuvre) -> Choice | None:
    troop, state = plan.troop, plan.state
    for march, extra in charges.approaches(state, troop.units, plan.go):
        worth, target = plan.charge(march.at, march.facing), shifted(march.at, AHEAD[march.facing])
        if worth is None or (march.steps and (not extra or troop.cell == plan.aim.cell)):
            continue
        foe, facts_of = plan.now.theirs[target], (march.at, march.facing)
        fires = not muskets.why_not_volley(state, troop.units, target, facts_of)
        fire = foe.toll(troop.volley(1), target) * fires
        certain = plan.target(troop.cell, troop.facing)[0] * fires
        if (worth + fire) / (1 + extra) > certain + 0.3 * extra:
            order = {"cell": cell_name(troop.cell), "volley": fires}
            order |= {"by": cell_name(march.at)} if march.steps else {}
            reason = _why_charge(troop, foe, melee.arc_of(march.facing, foe.front))
            return Choice({"charge": order}, reason)
    return None
