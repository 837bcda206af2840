"""When to go for a monster that a rival wants too. Only the last blow counts (L9)."""

from skirmish.games.dragon_lairs.ai.monster_ways import cutting_point
from skirmish.games.dragon_lairs.ai.situation import Situation
from skirmish.games.dragon_lairs.ai.worth import is_hurt, might
from skirmish.games.dragon_lairs.rules import lairs
from skirmish.games.dragon_lairs.rules.state import Figure, Lair
from skirmish.games.dragon_lairs.rules.victory import score

_BIDES_FOR = 1 / 3
"""The share of the battle that it gives a rival to go in."""
_LAST_ROUNDS = 9


def wild_might(now: Situation, lair: Lair) -> float:
    """Of a monster, with its pack and brood."""
    return might(now, [it for it in now.field.standing() if it.kin == lair.id and not it.side])


def is_rival_in(now: Situation, lair: Lair) -> bool:
    return any(it.id in lair.attackers or it.id == lair.quarry for it in now.rival_figures)


def is_biding(now: Situation, lair: Lair) -> bool:
    """Whether to wait, and fight neither the monster nor the rival yet."""
    if not (now.must("slay", lair.id) and now.rival_figures and lairs.is_wild(now.field, lair)):
        return False
    is_early = now.state.round <= _BIDES_FOR * now.state.ground.rounds
    return is_early or (is_rival_in(now, lair) and now.rounds_left > _LAST_ROUNDS)


def is_hunt_on(now: Situation, lair: Lair, host: list[Figure]) -> bool:
    """Rivals that hang back are better beaten on points than handed a rout by the monster."""
    monster = now.field.figures[lair.id]
    if not now.rival_figures or cutting_point(now, monster, monster.at):
        return True
    if 3 * sum(each.id in lair.attackers for each in host) >= len(host):
        return True
    its = wild_might(now, lair)
    if might(now, host) >= now.temperament.dragon_odds * its:
        return True
    if is_hurt(now, monster) and is_rival_in(now, lair):
        return True
    if all(score(now.side) > score(rival) for rival in now.rivals):
        return False
    if now.state.ground.prize_ground or is_biding(now, lair):
        return False
    return its < might(now, now.rival_figures)  # One or the other must be fought.
