"""Rolling an attack (C1-C5), and spending a figure's action (T4)."""

from skirmish.effects import Weapon
from skirmish.games.dragon_lairs.rules.actions import resolve
from skirmish.games.dragon_lairs.rules.active_effects import trait
from skirmish.games.dragon_lairs.rules.attack_modifiers import (
    Facts,
    measure,
)
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.blows import roll_blow
from skirmish.games.dragon_lairs.rules.formations import face
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.kernel import Refusal, Step


def why_not_act(field: Battlefield, figure: Figure) -> Refusal | None:
    if figure.acted:
        return Refusal(f"{figure.name} has no action left this turn", "T4")
    if figure.marched and not trait(field, figure, "march-and-act"):
        return Refusal(f"{figure.name} cannot act after a forced march", "M4")
    if held_by := trait(field, figure, "cannot-act"):
        return Refusal(f"{figure.name} cannot act: {held_by.label}", held_by.rule or None)
    return None


def why_not_target(field: Battlefield, figure: Figure, target: Figure) -> Refusal | None:
    if field.are_enemies(figure, target):
        return None
    rule = "L8" if field.is_keeper(target) else "C1"
    return Refusal(f"{target.name} is not an enemy of {figure.name}", rule)


def spend_action(figure: Figure) -> None:
    """Acting gives up an unused move (T4)."""
    figure.acted = figure.move_spent = True
    figure.roll = None


def strike(
    field: Battlefield,
    step: Step,
    attacker: Figure,
    target: Figure,
    weapon: Weapon,
    turn: bool = True,
) -> bool:
    """Roll one blow or shot, in the order of C5, and say whether it hit."""
    if turn:
        face(attacker, target)
    return roll_strike(field, step, measure(field, attacker, target, weapon))


def roll_strike(field: Battlefield, step: Step, facts: Facts) -> bool:
    """The same, from facts that were measured anywhere."""
    hit = roll_blow(field, step, facts)
    resolve(field, step)
    return hit
