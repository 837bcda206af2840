"""A race to slay a monster. Only the last blow counts (L9), so every earlier one helps the rival.

`hard` therefore fights the rival, follows it in when it goes for the monster, and turns on the
monster once that could fall within a round.
"""

from typing import Literal

from skirmish.games.dragon_lairs.ai.monster_ways import cutting_point, holds_a_friend
from skirmish.games.dragon_lairs.ai.race import is_rival_in
from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.games.dragon_lairs.ai.worth import shots_a_turn
from skirmish.games.dragon_lairs.rules import lairs
from skirmish.games.dragon_lairs.rules.reach import shooting_range
from skirmish.games.dragon_lairs.rules.state import Figure, Lair

Stance = Literal["duel", "follow", "finish"]

_OUR_TURNS = 1.5
_THEIR_TURNS = 1.5
"""The turns of each side's damage that a monster may have left when we turn on it."""
_A_CHARGE = 10
_PAST_ARMOUR = 0.75
_SHOTS_LANDED = 0.7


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
    ours, theirs = (_damage(now, it, monster) for it in (now.soldiers, now.rival_figures))
    rival_is_in = is_rival_in(now, lair)
    if monster.health <= _OUR_TURNS * ours + _THEIR_TURNS * theirs * rival_is_in:
        return "finish"
    if rival_is_in:
        return "follow"
    return None if lairs.pack_of(now.field, lair) else "duel"


def _damage(now: Situation, figures: list[Figure], monster: Figure) -> float:
    """Roughly what some figures could do to a monster in one turn."""
    field, total = now.field, 0.0
    for figure in figures:
        unit, gap = field.profile(figure), now.gap(figure, monster)
        touching = field.enemies_touching(figure)
        if touching and monster not in touching:
            continue
        damage = unit.melee.mean * unit.strikes * min(1, max(0, 1.1 - gap / _A_CHARGE))
        if not touching and shots_a_turn(unit) and gap <= shooting_range(field, figure):
            damage = max(damage, _SHOTS_LANDED * shots_a_turn(unit))
        edge = unit.attack - field.profile(monster).evasion
        total += damage * _PAST_ARMOUR * min(1, max(0.05, 0.5 + edge / 20))
    return total
