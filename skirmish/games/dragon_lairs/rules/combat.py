"""Rolling an attack (C1-C5), and spending a figure's action (T4)."""

from functools import partial

from skirmish.effects import Encounter, Weapon
from skirmish.games.dragon_lairs.rules.actions import resolve
from skirmish.games.dragon_lairs.rules.active_effects import Term, trait
from skirmish.games.dragon_lairs.rules.attack_modifiers import (
    AttackModifiers,
    Facts,
    listed,
    measure,
    modifiers_of,
    total,
)
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.die_shift import harm_of_attack, tempt
from skirmish.games.dragon_lairs.rules.events import AttackEvent, RollMade
from skirmish.games.dragon_lairs.rules.formations import face
from skirmish.games.dragon_lairs.rules.lairs import provoke
from skirmish.games.dragon_lairs.rules.odds import ARMOUR_HOLDS_FROM, damage_dealt
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.triggers import set_off
from skirmish.games.dragon_lairs.rules.wounds import wound
from skirmish.kernel import D20, Refusal, Step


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


def rolled(faces: list[int], added: list[Term], plus: int = 0) -> RollMade:
    """A roll as the log shows it."""
    return {"faces": faces, "added": listed(added), "total": sum(faces) + plus + total(added)}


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
    attacker, target, weapon = facts.attacker.figure, facts.target.figure, facts.weapon
    modifiers = modifiers_of(field, facts)
    faces, damage_faces = _roll_attack(field, step, attacker, target, modifiers)
    attack, evasion = [faces["attack"]], [faces["evasion"]]
    hit = modifiers.hits(faces)
    critical = attack[0] >= modifiers.critical_from
    event = AttackEvent(
        type="attack",
        figure=attacker.id,
        target=target.id,
        weapon=weapon,
        attack=rolled(attack, modifiers.attack),
        evasion=rolled(evasion, modifiers.evasion),
        hit=hit,
        critical=critical,
        dealt=0,
        health=max(0, target.health),
    )
    if hit:
        dice = modifiers.dice
        damage = rolled(damage_faces, modifiers.damage, dice.plus)
        armour = rolled([faces["armour"]], modifiers.armour)
        halved = armour["total"] >= ARMOUR_HOLDS_FROM
        dealt = damage_dealt(damage["total"], critical, halved)
        event |= {"dealt": dealt, "health": max(0, target.health - dealt)}
        event |= {"dice": str(dice), "damage": damage, "armour": armour, "halved": halved}
    step.emit(event)
    if hit:
        _land(field, step, facts, event["dealt"])
    provoke(field, step, attacker, target)
    resolve(field, step)
    return hit


def _roll_attack(
    field: Battlefield, step: Step, attacker: Figure, target: Figure, modifiers: AttackModifiers
) -> tuple[dict[str, int], list[int]]:
    """The d20s by roll, and a hit's damage dice. Fortune sees all that has been rolled (K8)."""
    ours, theirs = field.dice_owner(attacker), field.dice_owner(target)
    faces = {
        "attack": step.roll(D20, ours, f"{attacker.name}'s attack")[0],
        "evasion": step.roll(D20, theirs, f"{target.name}'s evasion")[0],
    }
    damage: list[int] = []

    def roll_any_hit() -> None:
        if "armour" not in faces and modifiers.hits(faces):
            damage.extend(step.roll(modifiers.dice, ours, f"{attacker.name}'s damage"))
            faces["armour"] = step.roll(D20, theirs, f"{target.name}'s armour")[0]

    roll_any_hit()
    if field.state.omens.fortune:
        harm = partial(harm_of_attack, modifiers, damage, target.health)
        tempt(field, step, attacker, target, faces, harm)
        roll_any_hit()
    return faces, damage


def _land(field: Battlefield, step: Step, facts: Facts, damage: int) -> None:
    attacker, target = facts.attacker, facts.target
    between = (facts.distance, facts.weapon, facts.arc, facts.moved and facts.weapon == "melee")
    set_off(field, "hit", attacker.figure, target.figure, Encounter(target.tags, *between))
    wound(field, step, target.figure, damage, attacker.figure)
    if target.figure.health:
        set_off(
            field, "wounded", target.figure, attacker.figure, Encounter(attacker.tags, *between)
        )
