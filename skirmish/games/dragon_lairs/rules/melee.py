"""Melee attacks (C1), a monster's several strikes among them (L4)."""

from skirmish.games.dragon_lairs.rules.battlefield import Battlefield, insist
from skirmish.games.dragon_lairs.rules.bows import meet_charge
from skirmish.games.dragon_lairs.rules.combat import (
    spend_action,
    strike,
    why_not_act,
    why_not_target,
)
from skirmish.games.dragon_lairs.rules.formations import face
from skirmish.games.dragon_lairs.rules.orders import Attack
from skirmish.games.dragon_lairs.rules.reach import enemies_in_reach, in_reach
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.kernel import Refusal, Step


def why_not_attack(field: Battlefield, figure: Figure, target: Figure) -> Refusal | None:
    if objection := why_not_act(field, figure) or why_not_target(field, figure, target):
        return objection
    for each in (figure, target):
        if each.airborne:
            return Refusal(f"{each.name} is in the air and touches nobody", "L2")
    if not in_reach(field, figure, target):
        gap = field.table.gap(figure.id, target.id)
        reach = field.profile(figure).melee_weapon.reach
        needs = f"the weapon reaches {reach:g} over open ground" if reach else "melee needs contact"
        return Refusal(f"{target.name} is {gap:g} steps away, and {needs}", "C1")
    return None


def attack(field: Battlefield, step: Step, side: str, order: Attack) -> None:
    figure, target = field.commanded(side, order.figure), field.on_table(order.target)
    insist(why_not_attack(field, figure, target))
    fight(field, step, figure, target)


def fight(
    field: Battlefield, step: Step, figure: Figure, target: Figure, repeat: bool = True
) -> None:
    """Strike the target, then others in contact. Spare strikes `repeat`, in the same order."""
    spend_action(figure)
    face(figure, target)
    strikes = field.profile(figure).strikes
    victims = [target]
    if strikes > 1:
        touching = {each.id for each in enemies_in_reach(field, figure)} - {target.id}
        victims += [each for each in field.figures.values() if each.id in touching]
    struck = dict.fromkeys((each.id for each in victims), 0)
    for _ in range(strikes):
        left = [
            it
            for it in victims
            if in_reach(field, figure, it)
            and field.are_enemies(figure, it)  # A blow may have made either change sides.
            and (repeat or not struck[it.id])
        ]
        if not left:
            return
        victim = min(left, key=lambda each: struck[each.id])
        if figure.moved and not any(struck.values()):
            meet_charge(field, step, figure, victim)
        struck[victim.id] += 1
        if in_reach(field, figure, victim):
            strike(field, step, figure, victim, "melee", turn=False)
