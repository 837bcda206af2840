"""Warnings that a move would offer the enemy a flank, the rear or a pincer (F4 to F6)."""

from itertools import combinations
from math import dist

from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.formations import arc_of, face
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.views.preview_types import Opening, PathForecast
from skirmish.games.dragon_lairs.views.threats import Threat, chance_to_stand, threats_to
from skirmish.geometry import CONTACT, Arc, Point, arc, bearing, either_flank

LEAST_CHANCE = 0.25
"""A longer shot is not warned of, or every move near the enemy would be."""
_NEAREST = 3
"""So many enemies are tried against each figure, since the pointer waits for the answer."""
_GRAVITY = ("flank", "rear", "pincer")

_Approach = tuple[float, Arc, Figure]


def warn_of_openings(
    field: Battlefield, paths: dict[str, PathForecast], facing: float | None = None
) -> None:
    """Give each path its `opening`, and the gravest a peril. The field is changed."""
    movers = [field.figures[key] for key in paths]
    if not movers or (side := movers[0].side) is None:
        return
    for figure in movers:
        _stand_at_end(field, figure, paths[figure.id], facing)
    threats = threats_to(field, side)
    found = [(it, opening) for it in movers if (opening := _opening(field, threats, it))]
    for figure, opening in found:
        paths[figure.id]["opening"] = opening
    if found:
        figure, opening = max(
            found, key=lambda it: (_GRAVITY.index(it[1]["kind"]), it[1]["chance"])
        )
        paths[figure.id].setdefault("perils", []).append(_in_words(field, figure, opening))


def _stand_at_end(
    field: Battlefield, figure: Figure, told: PathForecast, facing: float | None
) -> None:
    """Where its best roll would leave it, facing as the move and any blow would turn it."""
    path: list[Point] = [(x, y) for x, y in told["path" if told["chance"] else "farthest"]]
    field.put(figure, path[-1], figure.airborne)
    if told["odds"] and told["chance"]:
        face(figure, field.figures[told["odds"]["target"]])
    elif facing is not None:
        figure.facing = facing
    elif len(path) > 1 and path[-2] != path[-1]:
        figure.facing = bearing(path[-2], path[-1])


def _opening(field: Battlefield, threats: list[Threat], figure: Figure) -> Opening | None:
    touching = field.enemies_touching(figure)
    ways: list[_Approach] = [(1.0, arc_of(it, figure), it) for it in touching]
    near = [
        it
        for it in threats
        if it.most and field.table.gap(it.figure.id, figure.id) <= it.most + CONTACT
    ]
    near.sort(key=lambda it: field.table.gap(it.figure.id, figure.id) - it.most)
    for threat in near[:_NEAREST]:
        ways += _approaches(field, threat, figure)
    ways = [it for it in ways if it[1] != "front" and it[0] >= LEAST_CHANCE]
    pincers = [
        (one[0] * other[0], [one[2].id, other[2].id])
        for one, other in combinations(ways, 2)
        if one[1] != other[1] and one[2] is not other[2]
    ]
    if pincers and (best := max(pincers))[0] >= LEAST_CHANCE:
        return {"kind": "pincer", "by": best[1], "chance": round(best[0], 12)}
    if not ways:
        return None
    chance, side, enemy = max(ways, key=lambda it: (it[1] == "rear", it[0]))
    kind = either_flank(side)
    assert kind != "front"
    return {"kind": kind, "by": [enemy.id], "chance": chance}


def _approaches(field: Battlefield, threat: Threat, figure: Figure) -> list[_Approach]:
    """Its chance of getting to the nearest free spot in each arc but the front."""
    enemy, radius = threat.figure, field.profile(threat.figure).radius
    nearest: dict[Arc, Point] = {}
    for spot in field.table.spots_around(figure.id, radius, CONTACT, enemy.at, (enemy.id,)):
        if dist(spot, enemy.at) > threat.most + CONTACT:
            break
        nearest.setdefault(arc(figure.at, figure.facing, spot), spot)
    nearest.pop("front", None)
    return [(chance_to_stand(field, threat, spot), side, enemy) for side, spot in nearest.items()]


def _in_words(field: Battlefield, figure: Figure, opening: Opening) -> str:
    enemies = " and ".join(field.figures[key].name for key in opening["by"])
    chance = f"({opening['chance']:.0%})"
    if opening["kind"] == "pincer":
        return f"Offers a pincer on {figure.name} to {enemies} {chance}."
    return f"Offers {figure.name}'s {opening['kind']} to {enemies} {chance}."
