"""A figure's profile: its unit's numbers, as its weapons leave them. Rules read this."""

from collections.abc import Iterable
from dataclasses import dataclass

from skirmish.effects import Weapon, WeaponKind
from skirmish.games.dragon_lairs.rules.content.armies import Role, Unit
from skirmish.kernel import Dice

_PLAIN = WeaponKind()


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

    def weapon(self, use: Weapon) -> WeaponKind:
        return self.melee_weapon if use == "melee" else self.missile_weapon


def profile_of(unit: Unit, weapons: Iterable[WeaponKind], cost: int) -> Profile:
    """Of several weapons for melee, or for shooting, the last is the one in hand."""
    in_hand = {each.use == "melee": each for each in weapons}
    melee, missile = in_hand.get(True, _PLAIN), in_hand.get(False)
    bow, magic = unit.bow, unit.magic
    if missile:
        dice = missile.dice or getattr(unit, missile.use) or unit.melee
        bow, magic = (dice, None) if missile.use == "bow" else (None, dice)
    return Profile(
        name=unit.name,
        role=unit.role,
        is_monster=unit.is_monster,
        radius=unit.radius,
        health=unit.health,
        attack=unit.attack,
        evasion=unit.evasion,
        armour=unit.armour,
        melee=melee.dice or unit.melee,
        bow=bow,
        magic=magic,
        strikes=melee.strikes or unit.strikes,
        stride=unit.stride,
        fly=unit.fly,
        cost=cost,
        melee_weapon=melee,
        missile_weapon=missile or _PLAIN,
    )
