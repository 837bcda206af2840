"""Which monsters to fight, and orders for one that has defected to us (L8)."""

from math import dist

from skirmish.games.dragon_lairs.ai.monster_ways import holds_a_friend
from skirmish.games.dragon_lairs.ai.race import is_hunt_on, wild_might
from skirmish.games.dragon_lairs.ai.situation import Choice, Situation, centre, job, roll
from skirmish.games.dragon_lairs.ai.worth import might, worth
from skirmish.games.dragon_lairs.rules import lairs
from skirmish.games.dragon_lairs.rules.minds.closing import landing_spot
from skirmish.games.dragon_lairs.rules.minds.prey import chosen_prey
from skirmish.games.dragon_lairs.rules.movement import why_not_stir
from skirmish.games.dragon_lairs.rules.state import Figure, Lair

_NEAR = 45
_UPON_US = 10
_DESPERATE = 0.6
_ROUNDS_TO_SLAY = 7
_LANDINGS_TRIED = 5


def choose_quarry(now: Situation, host: list[Figure]) -> list[str]:
    """The monsters that the main body goes for. It provokes one at a time."""
    if not host:
        return []
    hostile = [
        lair
        for lair in now.state.lairs.values()
        if now.present([lair.id]) and now.field.are_enemies(host[0], now.field.figures[lair.id])
    ]
    hostile.sort(key=lambda lair: dist(now.field.figures[lair.id].at, centre(host)))
    return [lair.id for lair in hostile if _is_worth_fighting(now, lair, host)][:1]


def _is_worth_fighting(now: Situation, lair: Lair, host: list[Figure]) -> bool:
    monster = now.field.figures[lair.id]
    if holds_a_friend(now, lair) and now.gap_to_nearest(monster, host) < _NEAR:
        return True
    if now.must("slay", lair.id) and is_hunt_on(now, lair, host):
        return True
    if now.side.id in lair.patrons:
        return False
    ours, its = might(now, host), wild_might(now, lair)
    if not lairs.is_wild(now.field, lair):  # It will soon leave, so only if it is nearly dead.
        return ours > 2 * its and now.gap_to_nearest(monster, host) < _UPON_US
    if now.objective("escape"):
        return False
    if lairs.behaviour(now.field, lair) == "hunt" and chosen_prey(now.field, lair) in host:
        marked = any(each.id in lair.attackers for each in host)
        if now.gap_to_nearest(monster, host) < _UPON_US and (marked or ours > _DESPERATE * its):
            return True
    spare = ours - might(now, now.rival_figures)
    near = now.temperament.dragon_odds < 0 or dist(monster.at, centre(host)) < _NEAR
    in_reach = near and now.rounds_left >= _ROUNDS_TO_SLAY
    return in_reach and spare >= now.temperament.dragon_odds * its


def command(now: Situation, monster: Figure) -> Choice | None:
    """Bring it down where its strikes reach the most."""
    field = now.field
    if not now.foes or field.enemies_touching(monster) or why_not_stir(field, monster):
        return None
    unit = field.profile(monster)
    if not monster.roll:
        now.then(job("command", [monster]))
        return roll([monster], "fly" if unit.fly else "walk", f"{monster.name} fights for us")
    steps = monster.roll.allowance - unit.stride * (monster.roll.pace == "fly")
    foes = sorted(now.foes, key=lambda each: dist(each.at, monster.at))
    landings = []
    for foe in foes[:_LANDINGS_TRIED]:
        spot = landing_spot(field, monster, foe)
        struck = [it for it in foes if dist(it.at, spot) - now.radius(it) - unit.radius <= 0.5]
        points = sum(worth(now, each) for each in struck[: unit.strikes])
        landings.append((points * (dist(spot, monster.at) <= steps), spot, foe))
    _, spot, foe = max(landings, key=lambda each: each[0])
    return now.move(monster, spot, f"{monster.name} goes for {foe.name}")
