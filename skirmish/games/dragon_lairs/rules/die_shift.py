"""The nine (K8): which d20s it may shift, and what a shift would be worth."""

from collections.abc import Callable, Mapping
from functools import partial

from skirmish.battle.omens import Die, tempt_fortune
from skirmish.games.dragon_lairs.rules.attack_modifiers import AttackModifiers, total
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.odds import ARMOUR_HOLDS_FROM, damage_dealt
from skirmish.games.dragon_lairs.rules.omen_modifiers import POINT
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.kernel import Step

_HEALTH_TO_A_FALL = 10
"""Only for ranking shifts: this much damage counts as much as felling the target."""


def tempt(
    field: Battlefield,
    step: Step,
    attacker: Figure,
    target: Figure,
    faces: dict[str, int],
    harm: Callable[[Mapping[str, int]], float],
) -> None:
    """Offer one shift among `faces`, by roll, and make it there. `harm` is the target's loss."""
    state = field.state
    if state.omens.fortune is None:
        return

    def worth(roll: str, face: int, side: str) -> float:
        ours, theirs = (field.teams[side] == field.teams[it.side] for it in (attacker, target))
        return harm(faces | {roll: face}) * (ours - theirs)

    dice = {}
    for roll, face in faces.items():
        owner = attacker if roll == "attack" else target
        dice[roll] = Die(face, 20, f"{owner.name}'s {roll}", partial(worth, roll))
    state.omens = tempt_fortune(state.omens, list(dice.values()), step, POINT)
    faces.update({roll: die.face for roll, die in dice.items()})


def harm_of_attack(
    modifiers: AttackModifiers, damage: list[int], health: int, faces: Mapping[str, int]
) -> float:
    """What an attack does with these faces. Damage that is not yet rolled counts as its mean."""
    if not modifiers.hits(faces):
        return 0
    dice = modifiers.dice
    rolled = sum(damage) + dice.plus if damage else round(dice.mean)
    holds = "armour" in faces and faces["armour"] + total(modifiers.armour) >= ARMOUR_HOLDS_FROM
    critical = faces["attack"] >= modifiers.critical_from
    dealt = damage_dealt(rolled + total(modifiers.damage), critical, holds)
    return min(dealt, health) / _HEALTH_TO_A_FALL + (dealt >= health)
