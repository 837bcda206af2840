"""Whom a figure's weapons can reach from where it stands (C1, B1, B3, B6)."""

from skirmish.effects import Weapon
from skirmish.games.dragon_lairs.rules.active_effects import hidden_beyond, powers, sight
from skirmish.games.dragon_lairs.rules.attack_modifiers import bands_of
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.formations import sight_blocker
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.kernel import Refusal

MAGIC_RANGE = 25


def missile(field: Battlefield, figure: Figure) -> Weapon | None:
    unit = field.profile(figure)
    return "bow" if unit.bow else "magic" if unit.magic else None


def shooting_range(field: Battlefield, figure: Figure) -> float:
    return min(_weapon_range(field, figure), sight(field, figure))


def _weapon_range(field: Battlefield, figure: Figure) -> float:
    if bands := bands_of(field.profile(figure), missile(field, figure) or "magic"):
        return bands[-1][0]
    given = [each.modifier.magic_range for each in powers(field, figure)]
    return max([each for each in given if each], default=MAGIC_RANGE)


def why_no_shot(field: Battlefield, figure: Figure, target: Figure) -> Refusal | None:
    """What stops a shot from where the two stand, whoever's turn it is."""
    weapon = missile(field, figure)
    if weapon is None:
        return Refusal(f"{figure.name} has nothing to shoot with", "B1")
    if figure.loaded_in_round > field.state.round:
        return Refusal(f"{figure.name} is reloading until round {figure.loaded_in_round}")
    if field.enemies_touching(figure):
        return Refusal(f"{figure.name} is in contact with an enemy and cannot shoot", "B3")
    gap, reach = field.table.gap(figure.id, target.id), shooting_range(field, figure)
    if gap > reach:
        message = f"{target.name} is {gap:g} steps away, and the shot reaches {reach:g}"
        return Refusal(message, "B1" if weapon == "bow" else "B6")
    if gap > (near := hidden_beyond(field, target)):
        return Refusal(f"{target.name} is hidden from beyond {near:g} steps", "B3")
    if blocker := sight_blocker(field, figure, target):
        return Refusal(f"{blocker} hides {target.name} from {figure.name}", "B3")
    return None


def in_contact(field: Battlefield, one: Figure, other: Figure) -> bool:
    return one.presence == "standing" and other.id in field.table.touching(one.id)


def in_reach(field: Battlefield, figure: Figure, target: Figure) -> bool:
    """Whether it can strike in melee: in contact, or across its weapon's reach."""
    if in_contact(field, figure, target):
        return True
    reach = field.profile(figure).melee_weapon.reach
    return (
        reach > 0
        and figure.presence == target.presence == "standing"
        and not (figure.airborne or target.airborne)
        and field.table.gap(figure.id, target.id) <= reach
        and not field.table.sight_blocker(figure.id, target.id, bases=False)
    )


def enemies_in_reach(field: Battlefield, figure: Figure) -> list[Figure]:
    if not field.profile(figure).melee_weapon.reach:
        return field.enemies_touching(figure)
    return [each for each in field.enemies(figure) if in_reach(field, figure, each)]
