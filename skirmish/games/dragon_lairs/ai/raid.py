"""A raid's moves: decoys draw the monster off, and thieves carry the hoard clear (L4-L7)."""

from math import dist

from skirmish.games.dragon_lairs.ai import engaged_moves
from skirmish.games.dragon_lairs.ai.monster_ways import stays_by_its_hoard
from skirmish.games.dragon_lairs.ai.paths import hunt_ring, wake_ring
from skirmish.games.dragon_lairs.ai.situation import Choice, Situation, centre, job
from skirmish.games.dragon_lairs.rules import bows, lairs
from skirmish.games.dragon_lairs.rules.disengage import why_not_disengage
from skirmish.games.dragon_lairs.rules.hoards import WON_FROM
from skirmish.games.dragon_lairs.rules.minds.prey import chosen_prey
from skirmish.games.dragon_lairs.rules.state import Figure, Lair
from skirmish.geometry import CONTACT, Point, ahead, bearing, path_gap, towards
from skirmish.kernel import Json

_DRAWN_OFF = 17
"""A monster this far from its lair's centre is on its way to being too far (L6)."""
_READY_WITHIN = 14
_LAST_CHANCE = 6
_SURE_WALK = 4
_DECOYS_APART = 5
_RUN_FROM = 14


def is_moment(now: Situation, raid: Json) -> bool:
    """Whether the thieves should go in, or keep going."""
    field, lair = now.field, now.state.lairs[raid["lair"]]
    if not lairs.is_wild(field, lair) or lair.hoard != "home" or now.rounds_left <= _LAST_CHANCE:
        return True
    thieves, monster = now.present(raid["thieves"]), field.figures[lair.id]
    inside = min(dist(each.at, lair.at) for each in thieves) < wake_ring(now, lair) - 5
    if (raid["go"] and inside) or not raid["decoys"] or stays_by_its_hoard(now, lair, _DRAWN_OFF):
        return True
    prey = chosen_prey(field, lair)
    if prey is None or prey in thieves or dist(monster.at, lair.at) < _DRAWN_OFF:
        return False
    here = centre(thieves)
    run = [here, towards(here, lair.at, 10)]
    return now.gap(monster, prey) < path_gap(run, 1.5, monster.at, now.radius(monster))


def carry_off(now: Situation, figure: Figure) -> Choice | None:
    lair = next((it for it in now.state.lairs.values() if it.carrier == figure.id), None)
    if lair is None:
        return None
    reason = f"{figure.name} must get the hoard {WON_FROM} steps clear"
    if not why_not_disengage(now.field, figure):
        now.then(job("carry-off", [figure]))
        return Choice({"disengage": {"figure": figure.id}}, reason)
    if not now.can_move(figure):
        return None
    clear = lairs.LAIR_RADIUS + WON_FROM + now.radius(figure) + 0.5
    outwards, table = bearing(lair.at, figure.at), now.field.table
    exits = [ahead(lair.at, outwards + it, clear) for it in (0, 15, -15, 35, -35, 60, -60, 90, -90)]
    to = next((at for at in exits if table.is_free(at, now.radius(figure) + 0.6)), exits[0])
    return now.move(figure, to, reason, pace=now.pace([figure], dist(figure.at, to) > 1.5))


def steal(now: Situation, figure: Figure) -> Choice | None:
    raid = now.plan["raid"]
    lair = now.state.lairs[raid["lair"]]
    if lair.hoard == "won":
        return None
    if lair.carrier and now.field.are_enemies(figure, now.field.figures[lair.carrier]):
        return engaged_moves.close(now, figure)
    if raid["go"] and not lair.carrier and not why_not_disengage(now.field, figure):
        now.then(job("steal", [figure]))
        return Choice({"disengage": {"figure": figure.id}}, "The hoard matters more than a fight")
    if not now.can_move(figure):
        return None
    if not raid["go"]:
        post = _post(now, figure, "thieves", "lurk")
        return _take_post(now, figure, post, "steal", "waits for the decoys")
    if lair.carrier:
        to = ahead(now.field.figures[lair.carrier].at, bearing(lair.at, figure.at), 5)
        return now.move(figure, to, f"{figure.name} stays near, in case the hoard is dropped")
    edge = lairs.LAIR_RADIUS + now.radius(figure) + CONTACT - 0.05
    to = lair.dropped_at or ahead(lair.at, bearing(lair.at, figure.at), edge)
    reason = f"The way to the hoard is open for {figure.name}"
    if dist(figure.at, lair.at) > wake_ring(now, lair) + _READY_WITHIN:
        return engaged_moves.travel(now, figure, to, "steal", reason)
    # Walking in keeps the forced march for the way out (M4).
    return now.move(figure, to, reason, pace=now.pace([figure], dist(figure.at, to) > _SURE_WALK))


def lure(now: Situation, figure: Figure) -> Choice | None:
    field, raid = now.field, now.plan["raid"]
    lair = now.state.lairs[raid["lair"]]
    if not lairs.is_wild(field, lair):
        return None
    monster, post = field.figures[lair.id], _post(now, figure, "decoys", "lure")
    if figure.id in lair.attackers:
        return _lead_away(now, figure, lair, monster)
    ready = raid["go"] or all(
        dist(each.at, raid["lurk"]) < _READY_WITHIN or field.enemies_touching(each)
        for each in now.present(raid["thieves"])
    )
    placed = ready and dist(figure.at, post) < _READY_WITHIN
    if placed and not bows.why_not_shoot(field, figure, monster):
        order = {"figure": figure.id, "target": monster.id}
        return Choice({"shoot": order}, f"A shot, hit or miss, draws {monster.name} out")
    if not now.can_move(figure):
        return None
    if not placed:
        return _take_post(now, figure, post, "lure", "goes to lure the monster")
    now.then(job("lure", [figure]))
    resting = lairs.behaviour(field, lair) in ("rest", "go-home")
    ring = hunt_ring(now, lair) if resting and not _has_bows(now) else wake_ring(now, lair)
    to = ahead(lair.at, bearing(lair.at, post), ring)
    return now.move(figure, to, f"{figure.name} shows itself to {monster.name}")


def _has_bows(now: Situation) -> bool:
    """Whether a decoy that is still on its way in can shoot."""
    lair = now.state.lairs[now.plan["raid"]["lair"]]
    return any(
        now.field.profile(each).bow and dist(each.at, lair.at) > wake_ring(now, lair) + 1
        for each in now.present(now.plan["raid"]["decoys"])
    )


def _lead_away(now: Situation, figure: Figure, lair: Lair, monster: Figure) -> Choice | None:
    """Stay the nearest prey, and run only when the monster is about to land."""
    if now.gap(figure, monster) > _RUN_FROM or not now.can_move(figure):
        return None
    fan = 35 * (now.plan["raid"]["decoys"].index(figure.id) % 3 - 1)
    to = ahead(figure.at, bearing(lair.at, figure.at) + fan, 10)
    return now.move(figure, to, f"{figure.name} leads {monster.name} farther from its hoard")


def _post(now: Situation, figure: Figure, party: str, post: str) -> Point:
    """Members stand apart, so that one landing cannot catch them all."""
    raid = now.plan["raid"]
    (x, y), lair = raid[post], now.state.lairs[raid["lair"]]
    place, outwards = raid[party].index(figure.id), bearing(lair.at, (x, y))
    if party == "thieves":
        return ahead((x, y), outwards, 3.2 * place)
    return ahead((x, y), outwards + 90, _DECOYS_APART * (place - (len(raid[party]) - 1) / 2))


def _take_post(now: Situation, figure: Figure, post: Point, task: str, why: str) -> Choice | None:
    if dist(figure.at, now.spot(figure, post)) < 1:
        return None
    return engaged_moves.travel(now, figure, post, task, f"{figure.name} {why}")
