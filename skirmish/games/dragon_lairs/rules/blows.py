"""Rolling one blow or shot, in the order of C5."""

from dataclasses import replace
from functools import partial
from math import prod

from skirmish.effects import Encounter
from skirmish.games.dragon_lairs.rules import deeds
from skirmish.games.dragon_lairs.rules.active_effects import Term
from skirmish.games.dragon_lairs.rules.attack_modifiers import (
    AttackModifiers,
    Facts,
    factors_listed,
    listed,
    modifiers_of,
    total,
)
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.die_shift import harm_of_attack, tempt
from skirmish.games.dragon_lairs.rules.events import AttackEvent, RollMade
from skirmish.games.dragon_lairs.rules.minds.senses import make_noise, provoke
from skirmish.games.dragon_lairs.rules.odds import ARMOUR_HOLDS_FROM, damage_dealt, multiplied
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.triggers import listens, set_off
from skirmish.games.dragon_lairs.rules.wounds import softened, wound
from skirmish.kernel import D20, Step


def rolled(faces: list[int], added: list[Term], plus: int = 0) -> RollMade:
    """A roll as the log shows it."""
    return {"faces": faces, "added": listed(added), "total": sum(faces) + plus + total(added)}


def roll_blow(field: Battlefield, step: Step, facts: Facts) -> bool:
    """Say whether it hit. What it sets off is left for `resolve`."""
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
        factors = softened(
            field, step, facts.target, attacker, _suffered(facts, modifiers.kind, dealt)
        )
        if factors:
            dealt = multiplied(dealt, prod(each.times for each in factors))
            event["factors"] = factors_listed(factors)
        event |= {"dealt": dealt, "health": max(0, target.health - dealt)}
        event |= {"dice": str(dice), "damage": damage, "armour": armour, "halved": halved}
    step.emit(event)
    deeds.note_attack(field, attacker, target)
    if reload := field.profile(attacker).weapon(weapon).reload:
        attacker.loaded_in_round = field.state.round + reload + 1
    _follow_up(field, step, facts, _suffered(facts, modifiers.kind, event["dealt"]), hit)
    provoke(field, step, attacker, target)
    if weapon == "melee":
        make_noise(field, step, attacker, "melee")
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


def _suffered(facts: Facts, kind: str | None, damage: int = 0) -> Encounter:
    charging = facts.moved and facts.weapon == "melee"
    return Encounter(
        facts.attacker.tags, facts.distance, facts.weapon, facts.arc, charging, kind, damage
    )


def _follow_up(
    field: Battlefield, step: Step, facts: Facts, suffered: Encounter, hit: bool
) -> None:
    attacker, target = facts.attacker.figure, facts.target.figure
    if listens(field, attacker, "hit" if hit else "miss"):
        made = replace(suffered, other_tags=facts.target.tags)
        set_off(field, "hit" if hit else "miss", attacker, target, made)
    if hit:
        wound(field, step, target, suffered.damage, attacker, suffered.kind)
    if target.health:
        set_off(field, "attacked", target, attacker, suffered)
        if suffered.damage or not hit:
            set_off(field, "wounded" if hit else "missed", target, attacker, suffered)
