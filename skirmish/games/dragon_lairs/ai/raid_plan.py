"""Whether to raid a lair, with whom, and from where (L7).

Decoys draw the monster out along one bearing from the lair. Thieves lurk on another, just
outside its prey range, until it is far from home and busy.
"""

from math import dist

from skirmish.games.dragon_lairs.ai.paths import is_safe, wake_ring
from skirmish.games.dragon_lairs.ai.situation import Situation, centre
from skirmish.games.dragon_lairs.ai.worth import might
from skirmish.games.dragon_lairs.rules import lairs
from skirmish.games.dragon_lairs.rules.state import Figure, Lair
from skirmish.geometry import Point, ahead
from skirmish.kernel import Json

LURK_BEYOND = 2.5
_LURE_BEYOND = 6.5
_WIDE_APART = 75
_A_DEGREE = 0.9
"""The steps of walking that one more degree between decoys and thieves is worth."""
_STEPS_A_ROUND = 6.5
_ROUNDS_INSIDE = 4


def review_raid(now: Situation) -> Json | None:
    """Keep the raid in hand while it can work, or else plan the best new one."""
    raid: Json | None = now.plan.get("raid")
    if raid and _can_go_on(now, raid):
        return raid
    hoards = [lair for lair in now.state.lairs.values() if lair.hoard in ("home", "dropped")]
    if not now.soldiers or not hoards:
        return None
    here = centre(now.soldiers)
    hoards.sort(key=lambda it: (not now.must("plunder", it.id), dist(it.at, here) - it.coins / 50))
    return next((raid for lair in hoards if (raid := _plan(now, lair))), None)


def _can_go_on(now: Situation, raid: Json) -> bool:
    lair = now.state.lairs.get(raid["lair"])
    if lair is None or lair.hoard in ("won", "none") or not now.present(raid["thieves"]):
        return False
    return raid["go"] or bool(now.present(raid["decoys"])) or not lairs.is_wild(now.field, lair)


def _plan(now: Situation, lair: Lair) -> Json | None:
    needed, guarded = now.must("plunder", lair.id), lairs.is_wild(now.field, lair)
    if not needed and ((now.side.post.objectives and guarded) or lair.slain_by == now.side.id):
        return None
    thieves, decoys = _party(now, lair, guarded)
    if not thieves:
        return None
    if not needed:
        rounds = dist(centre(thieves), lair.at) / _STEPS_A_ROUND + _ROUNDS_INSIDE * guarded
        rest = might(now, [each for each in now.soldiers if each not in thieves + decoys])
        allies = [
            it for it in now.field.standing() if it.side and it not in now.soldiers + now.foes
        ]
        outmatched = rest + might(now, allies) < now.temperament.raid_odds * might(
            now, now.rival_figures
        )
        if outmatched or rounds > now.rounds_left or (guarded and not decoys):
            return None
    lure, lurk = _posts(now, lair, centre(decoys or thieves), centre(thieves))
    return {
        "lair": lair.id,
        "thieves": [each.id for each in thieves],
        "decoys": [each.id for each in decoys],
        "lure": list(lure),
        "lurk": list(lurk),
        "go": False,
    }


def _party(now: Situation, lair: Lair, guarded: bool) -> tuple[list[Figure], list[Figure]]:
    """Riders steal best (M4). Archers lure best, as they stay its prey however far they run."""
    unit, temperament = now.field.profile, now.temperament
    spare = [it for it in now.soldiers if not it.carries and not now.field.enemies_touching(it)]
    spare = [it for it in spare if unit(it).role != "hero"] or spare
    spare.sort(key=lambda it: (unit(it).role != "cavalry", -it.health, dist(it.at, lair.at)))
    if not guarded:
        return spare[:1], []
    count = max(1, min(temperament.thieves, len(spare) // 2))
    others = sorted(spare[count:], key=lambda it: (not unit(it).bow, unit(it).cost))
    return spare[:count], others[: temperament.decoys]


def _posts(now: Situation, lair: Lair, decoys: Point, thieves: Point) -> tuple[Point, Point]:
    """Where the decoys lure and where the thieves lurk: soon reached, and well apart."""
    ring = wake_ring(now, lair)

    def costs(radius: float, start: Point) -> list[tuple[float, int, Point]]:
        spots = [(it, ahead(lair.at, it, radius)) for it in range(0, 360, 10)]
        return [
            (dist(start, at) + _danger(now, at), degrees, at)
            for degrees, at in spots
            if now.field.table.is_free(at, 1.5, now.field.figures) and is_safe(now, at)
        ]

    lurks = costs(ring + LURK_BEYOND, thieves)
    pairs = [
        (one + other + _A_DEGREE * max(0, _WIDE_APART - abs((a - b + 180) % 360 - 180)), lure, lurk)
        for one, a, lure in costs(ring + _LURE_BEYOND, decoys)
        for other, b, lurk in lurks
    ]
    return min(pairs)[1:] if pairs else (decoys, thieves)


def _danger(now: Situation, at: Point) -> float:
    return max((max(0, 30 - dist(at, each.at)) for each in now.foes), default=0)
