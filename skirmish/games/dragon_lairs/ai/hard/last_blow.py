"""A race to slay a monster. Only the last blow counts (L9), so every earlier one helps the rival.

`hard` therefore fights the rival, follows it in when it goes for the monster, and turns on the
monster once that could fall within a round.
"""

from typing import Literal

from skirmish.effects import Weapon
from skirmish.games.dragon_lairs.ai.monster_ways import cutting_point, holds_a_friend
from skirmish.games.dragon_lairs.ai.race import is_rival_in, wild_might
from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.games.dragon_lairs.ai.worth import might
from skirmish.games.dragon_lairs.rules import lairs
from skirmish.games.dragon_lairs.rules.attack_modifiers import measure, modifiers_of
from skirmish.games.dragon_lairs.rules.reach import missile, shooting_range
from skirmish.games.dragon_lairs.rules.state import Figure, Lair

Stance = Literal["duel", "follow", "finish"]

_WITHIN_A_TURN = 1.25
"""We turn on a monster whose health is at most this many turns of either side's damage."""
_SURE_ODDS = 1.4
"""A side with this many times a monster's might will go for it at once."""
_A_CHARGE = 11
_IN_SIGHT = 0.9


class Unhurried(Situation):
    """The table as it looks to a side that is in no hurry to slay anything."""

    def must(self, goal: str, lair: str) -> bool:
        return goal != "slay" and super().must(goal, lair)


def raced_for(now: Situation) -> Lair | None:
    """The lair whose monster both we and a rival would win by slaying, unless it is making off."""
    if not (now.rival_figures and any(now.objective("slay", it) for it in now.rivals)):
        return None
    for monster in now.present(now.state.lairs):
        lair = now.state.lairs[monster.id]
        if now.must("slay", lair.id) and lairs.is_wild(now.field, lair):
            is_urgent = cutting_point(now, monster, monster.at) or holds_a_friend(now, lair)
            return None if is_urgent else lair
    return None


def stance_in(now: Situation, lair: Lair) -> Stance | None:
    """None if it had better wait, since crossing to the rival would bring a pack down on it."""
    monster = now.field.figures[lair.id]
    armies = now.soldiers, now.rival_figures
    if monster.health <= _WITHIN_A_TURN * max(_damage(now, it, monster) for it in armies):
        return "finish"
    we_can, they_can = (might(now, it) >= _SURE_ODDS * wild_might(now, lair) for it in armies)
    if they_can or is_rival_in(now, lair):
        return "follow"
    if we_can:
        return "finish"
    return None if lairs.pack_of(now.field, lair) else "duel"


def is_spared(now: Situation, figure: Figure) -> bool:
    """Whether it is a monster that a wound would only soften for the rival."""
    return now.plan.get("stance") == "follow" and figure.id in now.plan["quarry"]


def _damage(now: Situation, figures: list[Figure], monster: Figure) -> float:
    """Roughly what some figures could do to a monster in one turn."""
    field, total = now.field, 0.0
    for figure in figures:
        unit, gap = field.profile(figure), now.gap(figure, monster)
        touching, damage = field.enemies_touching(figure), 0.0
        if gap < _A_CHARGE and not monster.airborne and (monster in touching or not touching):
            arrives = 1 if touching else 1 - gap / _A_CHARGE
            damage = arrives * unit.strikes * _mean(now, figure, monster, "melee")
        weapon = missile(field, figure)
        if weapon and not touching and gap < shooting_range(field, figure):
            shots = _IN_SIGHT * (unit.missile_weapon.strikes or 1)
            damage = max(damage, shots * _mean(now, figure, monster, weapon))
        total += damage
    return total


def _mean(now: Situation, figure: Figure, monster: Figure, weapon: Weapon) -> float:
    return modifiers_of(now.field, measure(now.field, figure, monster, weapon)).odds.mean
