"""A figure's profile: its unit's numbers, as its weapons, kit, skills and injuries leave them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from skirmish.effects import Weapon, WeaponKind
from skirmish.games.dragon_lairs.rules.content.armies import Role, Unit
from skirmish.games.dragon_lairs.rules.content.kit import ProfileChange
from skirmish.kernel import Dice

_PLAIN = WeaponKind()
SHORTEST_STRIDE = 0.25


class Change(NamedTuple):
    """What one thing adds to a profile, and its name for the odds' reasons."""

    label: str
    rule: str
    adds: ProfileChange


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    role: Role
    is_monster: bool
    radius: float
    health: int
    attack: int
    evasion: int
    armour: int
    melee: Dice
    bow: Dice | None
    magic: Dice | None
    strikes: int
    stride: float
    fly: Dice | None
    cost: int
    melee_weapon: WeaponKind
    missile_weapon: WeaponKind
    mana: int = 0
    changes: tuple[Change, ...] = ()
    """The numbers above include these."""

    def weapon(self, use: Weapon) -> WeaponKind:
        return self.melee_weapon if use == "melee" else self.missile_weapon


def profile_of(
    unit: Unit, weapons: Iterable[WeaponKind], cost: int, changes: tuple[Change, ...] = ()
) -> Profile:
    """Of several weapons for melee, or for shooting, the last is the one in hand."""
    in_hand = {each.use == "melee": each for each in weapons}
    melee, missile = in_hand.get(True, _PLAIN), in_hand.get(False)
    bow, magic = unit.bow, unit.magic
    if missile:
        dice = missile.dice or getattr(unit, missile.use) or unit.melee
        bow, magic = (dice, None) if missile.use == "bow" else (None, dice)

    def changed(stat: str, printed: float) -> Any:
        return printed + sum(getattr(each.adds, stat) for each in changes)

    return Profile(
        name=unit.name,
        role=unit.role,
        is_monster=unit.is_monster,
        radius=unit.radius,
        health=max(1, changed("health", unit.health)),
        attack=changed("attack", unit.attack),
        evasion=changed("evasion", unit.evasion),
        armour=changed("armour", unit.armour),
        melee=melee.dice or unit.melee,
        bow=bow,
        magic=magic,
        strikes=melee.strikes or unit.strikes,
        stride=max(min(unit.stride, SHORTEST_STRIDE), round(changed("stride", unit.stride), 6)),
        fly=unit.fly,
        cost=cost,
        melee_weapon=melee,
        missile_weapon=missile or _PLAIN,
        mana=max(0, changed("mana", unit.full_mana)),
        changes=changes,
    )
