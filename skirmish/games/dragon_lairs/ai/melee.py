"""Close combat: whom to strike, and where a rolled move can best charge (F3-F6)."""

from collections.abc import Iterator
from math import acos, dist, radians, sqrt
from typing import NamedTuple

from skirmish.games.dragon_lairs.ai.blocked_lines import is_walled_off
from skirmish.games.dragon_lairs.ai.hazards import toll_at
from skirmish.games.dragon_lairs.ai.paths import is_safe
from skirmish.games.dragon_lairs.ai.peril import perils
from skirmish.games.dragon_lairs.ai.situation import Choice, Situation
from skirmish.games.dragon_lairs.ai.worth import blow, gain
from skirmish.games.dragon_lairs.rules.attack_modifiers import Facts
from skirmish.games.dragon_lairs.rules.combat import why_not_act
from skirmish.games.dragon_lairs.rules.formations import arc_of
from skirmish.games.dragon_lairs.rules.movement import plan_routes, walk_of
from skirmish.games.dragon_lairs.rules.reach import enemies_in_reach
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.geometry import CONTACT, Point, ahead, arc, bearing

_ROUND_A_BASE = (0, 52, -52, 95, -95, 142, -142, 180)
_ROUND_A_MONSTER = tuple(range(0, 360, 15))
_FOES_WEIGHED = 3
_ROUTES_TRIED = 3
_MOST_CORNERS = 12
_A_STEP = 0.04
_IN_HAND = 0.1
_A_PINCER = 1.3
"""A pincer helps every friend's blow too."""


class Opening(NamedTuple):
    points: float
    target: Figure
    spot: Point
    how: str


def marks_in_reach(now: Situation, figure: Figure) -> list[Figure]:
    """Those in contact, and those within its weapon's reach that we mean to fight."""
    touching = now.field.enemies_touching(figure)
    return [
        it
        for it in enemies_in_reach(now.field, figure)
        if not it.neutral and (it in touching or it in now.targets)
    ]


def strike(now: Situation, figure: Figure) -> Choice | None:
    touching = marks_in_reach(now, figure)
    if not touching or why_not_act(now.field, figure):
        return None
    if len(touching) > 1:
        touching.sort(key=lambda each: -blow(now, figure, each, "melee"))
    reason = f"{figure.name} can do most harm to {touching[0].name}"
    return Choice({"attack": {"figure": figure.id, "target": touching[0].id}}, reason)


def charge(now: Situation, figure: Figure) -> Choice | None:
    """The best opening that its roll really reaches. The blow comes once all have moved."""
    assert figure.roll
    field = now.field
    for opening in openings(now, figure)[:_ROUTES_TRIED]:
        if is_walled_off(now, figure, opening.target, opening.spot, figure.roll.allowance):
            continue
        spot = now.spot(figure, opening.spot)
        route = plan_routes(field, [figure], {figure.id: (spot[0], spot[1])})[figure.id]
        walk = walk_of(field, figure, route, figure.roll.allowance)
        at_reach = striking_gap(now, figure) > CONTACT and dist(walk.path[-1], spot) < _IN_HAND
        if walk.met or at_reach:
            reason = f"{figure.name} can reach {opening.target.name} {opening.how}"
            if 2 < len(route) <= _MOST_CORNERS:  # Its corners spare the rules a second search.
                return now.move(figure, route[-1], reason, via=[list(it) for it in route[1:-1]])
            return now.move(figure, opening.spot, reason)
    return None


def openings(now: Situation, figure: Figure) -> list[Opening]:
    """Spots from which to strike an enemy that look within its roll, the best first."""
    found = []
    blows: dict[tuple[str, str], tuple[float, str]] = {}
    for target, spot, length, beside_friend in _free_spots(now, figure):
        side = arc(target.at, target.facing, spot)
        if (target.id, side) not in blows:
            blows[target.id, side] = _charge_worth(now, figure, target, side)
        points, how = blows[target.id, side]
        points += now.temperament.cohesion * beside_friend
        toll = toll_at(now, figure, spot) if now.hazards else 0
        if now.state.lairs:
            toll += perils(now).of_ground(figure, spot)
        if toll:
            if toll >= points:
                continue
            points -= toll
        found.append(Opening(points - _A_STEP * length, target, spot, how))
    return sorted(found, key=lambda each: -each.points)


def has_opening(now: Situation, figure: Figure) -> bool:
    return any(_free_spots(now, figure))


def striking_gap(now: Situation, figure: Figure) -> float:
    """The gap that it strikes from. A long weapon leaves the enemy to come on, at M5's penalty."""
    return max(CONTACT, now.field.profile(figure).melee_weapon.reach - _IN_HAND)


def holds_at_reach(now: Situation, figure: Figure) -> bool:
    """Whether it can strike from where it stands, across a gap."""
    return now.field.profile(figure).melee_weapon.reach > 0 and bool(marks_in_reach(now, figure))


def _free_spots(now: Situation, figure: Figure) -> Iterator[tuple[Figure, Point, float, bool]]:
    """Each spot's target, place and distance, and whether a friend would be beside it."""
    assert figure.roll
    steps, radius = figure.roll.allowance, now.radius(figure)
    marks = [
        it
        for it in now.within(figure, now.targets, steps + striking_gap(now, figure))
        if not it.airborne
    ]
    if not marks:
        return
    marks.sort(key=lambda each: (not now.field.is_keeper(each), now.gap(figure, each)))
    crowd = [
        (it.at, now.radius(it) + radius, it.side == figure.side)
        for it in now.within(figure, now.field.figures.values(), steps + 1)
        if it is not figure and it.presence == "standing" and not it.airborne
    ]
    for target in marks[:_FOES_WEIGHED]:
        reach = radius + now.radius(target) + CONTACT + striking_gap(now, figure)
        near = [it for it in crowd if dist(it[0], target.at) <= it[1] + reach]
        for spot, length in _spots(now, figure, target, steps):
            beside_friend = False
            for at, room, ours in near:
                away = dist(spot, at)
                if away < room:
                    break
                if ours and away <= room + CONTACT:
                    beside_friend = True
            else:
                if is_safe(now, spot):
                    yield target, spot, length, beside_friend


def _charge_worth(now: Situation, figure: Figure, target: Figure, side: str) -> tuple[float, str]:
    held: set[str] = {arc_of(it, target) for it in now.field.enemies_touching(target)}
    if striking_gap(now, figure) == CONTACT:  # Only a figure in contact closes a pincer (F6).
        held.add(side)
    pincer = len(held - {"front"}) > 1
    through = "flank" if side in ("left", "right") else side
    facts = Facts(
        now.facts_of(figure), now.facts_of(target), "melee", CONTACT, through, True, pincer
    )
    if pincer:
        return gain(now, facts) * _A_PINCER, "and close a pincer"
    return gain(now, facts), f"from the {through}"


def _spots(
    now: Situation, figure: Figure, target: Figure, steps: float
) -> Iterator[tuple[Point, float]]:
    """Spots round a target, each with the length of the way there if nothing else is about."""
    ring = now.radius(figure) + now.radius(target) + striking_gap(now, figure) - 0.002
    away, direct = max(dist(figure.at, target.at), ring), bearing(target.at, figure.at)
    in_view = acos(ring / away)
    turns = _ROUND_A_MONSTER if now.radius(target) > 2 else _ROUND_A_BASE
    for degrees in (direct, *(target.facing + each for each in turns)):
        spot = ahead(target.at, degrees, ring)
        beyond = radians(abs((degrees - direct + 180) % 360 - 180)) - in_view
        length = dist(figure.at, spot) if beyond <= 0 else sqrt(away**2 - ring**2) + ring * beyond
        if length <= steps:
            yield spot, length
