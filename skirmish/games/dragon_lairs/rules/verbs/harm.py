"""Verbs that roll for a figure: healing, damage, a strike and a contest."""

from dataclasses import replace
from math import prod

from skirmish.effects import Action, Contest, Measure, Weapon
from skirmish.games.dragon_lairs.rules import deeds
from skirmish.games.dragon_lairs.rules.active_effects import Term, facts_of, terms, trait
from skirmish.games.dragon_lairs.rules.attack_modifiers import (
    defence,
    factors_listed,
    listed,
    measure,
    printed,
    total,
)
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.blows import roll_blow, rolled
from skirmish.games.dragon_lairs.rules.events import (
    ContestEvent,
    HarmedEvent,
    HealedEvent,
    RollMade,
)
from skirmish.games.dragon_lairs.rules.formations import in_pincer
from skirmish.games.dragon_lairs.rules.odds import ARMOUR_HOLDS_FROM, damage_dealt, multiplied
from skirmish.games.dragon_lairs.rules.reach import in_reach, missile, why_no_shot
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.triggers import meeting, set_off
from skirmish.games.dragon_lairs.rules.verbs.causes import Cause, dice_of
from skirmish.games.dragon_lairs.rules.wounds import softened, wound
from skirmish.kernel import D20, Step


def heal(field: Battlefield, step: Step, action: Action, cause: Cause, figure: Figure) -> None:
    assert action.heal
    dice = dice_of(field, action.heal, cause)
    faces = step.roll(dice, field.dice_owner(cause.user), cause.source)
    before = figure.health
    figure.health = min(field.profile(figure).health, before + max(0, sum(faces) + dice.plus))
    if figure.health > before:
        deeds.note_healing(field, cause.user, figure)
    step.emit(
        HealedEvent(
            type="healed",
            figure=figure.id,
            source=cause.source,
            dice=str(dice),
            faces=faces,
            amount=figure.health - before,
            health=figure.health,
        )
    )


def damage(field: Battlefield, step: Step, action: Action, cause: Cause, figure: Figure) -> None:
    assert action.damage
    dice = dice_of(field, action.damage, cause)
    if isinstance(action.damage, Measure) and dice.plus <= 0:
        return
    suffered = replace(meeting(field, figure, cause.user), kind=action.kind)
    faces = step.roll(dice, field.dice_owner(cause.user), cause.source)
    bonuses = []
    if cause.spell:
        bonuses = terms(
            field,
            facts_of(field, cause.user),
            "damage",
            replace(suffered, other_tags=field.tags(figure)),
        )
    armour: RollMade | None = None
    armour_holds = False
    if action.armour_roll:
        added = defence(field, facts_of(field, figure), "armour", in_pincer(field, figure), None)
        (die,) = step.roll(D20, field.dice_owner(figure), f"{figure.name}'s armour")
        armour_holds = die + total(added) >= ARMOUR_HOLDS_FROM
        armour = rolled([die], added)
    suffered.damage = damage_dealt(sum(faces) + dice.plus + total(bonuses), False, armour_holds)
    factors = softened(field, step, facts_of(field, figure), cause.user, suffered)
    dealt = multiplied(suffered.damage, prod(each.times for each in factors))
    event = HarmedEvent(
        type="harmed",
        figure=figure.id,
        source=cause.source,
        dice=str(dice),
        faces=faces,
        added=listed(bonuses),
        armour=armour,
        halved=armour_holds,
        dealt=dealt,
        health=max(0, figure.health - dealt),
    )
    if factors:
        event["factors"] = factors_listed(factors)
    step.emit(event)
    deeds.note_attack(field, cause.user, figure)
    wound(field, step, figure, dealt, cause.user, action.kind)
    if figure.health and dealt:
        set_off(field, "wounded", figure, cause.user, replace(suffered, damage=dealt))


def strike(field: Battlefield, step: Step, action: Action, cause: Cause, figure: Figure) -> None:
    user = cause.user
    if user.presence != "standing" or user is figure or trait(field, user, "cannot-act"):
        return
    weapon: Weapon | None
    if action.strike == "melee":
        weapon = "melee" if in_reach(field, user, figure) else None
    else:
        weapon = None if why_no_shot(field, user, figure) else missile(field, user)
    if weapon:
        field.answering = True
        try:
            roll_blow(field, step, measure(field, user, figure, weapon))
        finally:  # A question may stop the step here.
            field.answering = False


def passes(field: Battlefield, step: Step, contest: Contest, cause: Cause, figure: Figure) -> bool:
    """Roll a contest. A tie passes, as it does against an attack (C2)."""
    added = contest_terms(field, figure, contest.roll)
    made = rolled(
        step.roll(D20, field.dice_owner(figure), f"{figure.name} against {cause.source}"), added
    )
    event = ContestEvent(
        type="contest",
        figure=figure.id,
        source=cause.source,
        stat=contest.roll,
        roll=made,
        opposed=None,
        needed=contest.against or 0,
    )
    if contest.against is None:
        theirs = contest_terms(field, cause.user, "attack") if cause.user.id else []
        opposed = rolled(step.roll(D20, field.dice_owner(cause.user), cause.source), theirs)
        event["opposed"], event["needed"] = opposed, opposed["total"]
    step.emit(event)
    return made["total"] >= event["needed"]


def contest_terms(field: Battlefield, figure: Figure, roll: str) -> list[Term]:
    return printed(field.profile(figure), roll) + terms(field, facts_of(field, figure), roll)
