"""Generated terrain (Y4). Pieces keep their distance, so there is always a way between them."""

from collections.abc import Iterator, Sequence
from math import cos, dist, hypot, pi, sin
from random import Random

from skirmish.games.dragon_lairs.campaign.marches.content import Scatter, TableKind
from skirmish.games.dragon_lairs.rules.content import Codex, Scenario
from skirmish.games.dragon_lairs.rules.content.scenarios import Terrain
from skirmish.games.dragon_lairs.rules.lairs import LAIR_RADIUS
from skirmish.geometry import Point

Box = tuple[Point, Point]
WAY = 7
"""The gap between pieces that block: the widest base that walks can pass."""
_TRIES = 30
_FORD = 12
_RIVER_WIDTH = 4
_WALL_LENGTH = 9


def terrain_for(
    codex: Codex, scenario: Scenario, recipe: TableKind, wall: tuple[str, Box] | None, rng: Random
) -> tuple[Terrain, ...]:
    """The scenario's own, a wall before one zone, and the recipe's wherever there is room."""
    clear: list[Box] = [side.zone for side in scenario.sides.values()]
    clear += [_round(it.at, LAIR_RADIUS + 2) for it in scenario.lairs.values()]
    clear += [_round(it.at, 1) for side in scenario.sides.values() for it in side.baggage]
    if prize := scenario.prize_ground:
        clear.append(_round(prize.at, prize.radius + 3))
    laid = list(scenario.terrain)

    def lay(kind: str, outline: Sequence[Point]) -> bool:
        box, blocks = _bounds(outline), codex.terrain[kind].blocks_bases
        fits = all(_gap(box, it) >= 1.5 * blocks + 0.01 for it in clear) and all(
            _gap(box, _bounds(it.outline))
            >= (WAY if blocks and codex.terrain[it.kind].blocks_bases else 1)
            for it in laid
        )
        if fits:
            laid.append(
                Terrain(kind=kind, outline=tuple((round(x, 1), round(y, 1)) for x, y in outline))
            )
        return fits

    for outline in _wall(scenario, wall[1]) if wall else ():
        lay(wall[0] if wall else "", outline)
    for outline in _river(scenario, rng) if recipe.river else ():
        lay(recipe.river or "", outline)
    for scatter in recipe.scatter:
        for _ in range(rng.randint(*scatter.count)):
            any(lay(scatter.kind, _piece(scenario, scatter, rng)) for _ in range(_TRIES))
    return tuple(laid)


def _round(at: Point, radius: float) -> Box:
    return (at[0] - radius, at[1] - radius), (at[0] + radius, at[1] + radius)


def _bounds(outline: Sequence[Point]) -> Box:
    xs, ys = zip(*outline, strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))


def _gap(one: Box, other: Box) -> float:
    return hypot(*(max(one[0][i] - other[1][i], other[0][i] - one[1][i], 0) for i in (0, 1)))


def _piece(scenario: Scenario, scatter: Scatter, rng: Random) -> list[Point]:
    (width, height), radius = scenario.table, rng.uniform(*scatter.radius)
    radius = min(radius, width / 2, height / 2)
    x, y = rng.uniform(radius, width - radius), rng.uniform(radius, height - radius)
    turn = rng.uniform(0, 2 * pi)
    if scatter.shape == "blob":
        corners = [(radius * rng.uniform(0.7, 1), 2 * pi * at / 9) for at in range(9)]
    else:
        half = rng.uniform(0.55, 0.8) if scatter.shape == "block" else min(0.6, 1 / radius)
        corners = [(radius, it) for it in (-half, half, pi - half, pi + half)]
    return [(x + r * cos(a + turn), y + r * sin(a + turn)) for r, a in corners]


def _river(scenario: Scenario, rng: Random) -> Iterator[list[Point]]:
    """Three reaches from west to east, with a ford between each two."""
    (width, height), phase = scenario.table, rng.uniform(0, 2 * pi)
    fords = [width * rng.uniform(0.22, 0.34), width * rng.uniform(0.66, 0.78)]
    ends = [0, *(it + side * _FORD / 2 for it in fords for side in (-1, 1)), width]
    for west, east in zip(ends[::2], ends[1::2], strict=True):
        xs = [west + (east - west) * at / 4 for at in range(5)]
        middle = [(x, height / 2 + 2.5 * sin(x / 9 + phase)) for x in xs]
        yield [(x, y + side * _RIVER_WIDTH / 2) for side in (-1, 1) for x, y in middle[::-side]]


def _wall(scenario: Scenario, zone: Box) -> Iterator[list[Point]]:
    """Lengths with gates between them, along the edge of a zone that is nearest the middle."""
    (west, south), (east, north) = zone
    middle = (scenario.table[0] / 2, scenario.table[1] / 2)
    across, along = (west + east) / 2, (south + north) / 2
    edges = [(across, south - 3.5), (across, north + 3.5), (west - 3.5, along), (east + 3.5, along)]
    side = min(range(4), key=lambda at: dist(edges[at], middle))
    (x, y), span = edges[side], (east - west if side < 2 else north - south)
    pitch = _WALL_LENGTH + WAY + 0.5
    lengths = max(1, int((span + WAY) // pitch))
    for at in range(lengths):
        shift = (at - (lengths - 1) / 2) * pitch
        corners = [
            (shift + a * _WALL_LENGTH / 2, b * 0.8) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        yield [(x + a, y + b) if side < 2 else (x + b, y + a) for a, b in corners]
